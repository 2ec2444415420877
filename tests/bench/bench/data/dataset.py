"""Rows in the one form that every library's adapter starts from."""

from dataclasses import dataclass, replace
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Task = Literal["classification", "regression", "unsupervised"]

MISSING_LEVEL = -1


@dataclass(frozen=True)
class Dataset:
    """Rows in random order.

    x is row-major: the numeric columns, with NaN for a gap, and then one column of codes for each
    entry of `n_levels`. It may instead be a SciPy CSR array of numbers. y has a column an output,
    with classes counted from 0.
    """

    name: str
    task: Task
    x: Array
    y: Array
    n_levels: tuple[int, ...] = ()
    weights: Array | None = None
    groups: Array | None = None
    training_share: float = 0.8

    @property
    def n_rows(self) -> int:
        return len(self.y)

    @property
    def n_features(self) -> int:
        return int(self.x.shape[1])

    @property
    def n_numeric(self) -> int:
        return self.n_features - len(self.n_levels)

    @property
    def n_outputs(self) -> int:
        return int(self.y.shape[1])

    def take(self, rows: Array | slice) -> Self:
        return replace(
            self,
            x=self.x[rows],
            y=self.y[rows],
            weights=None if self.weights is None else self.weights[rows],
            groups=None if self.groups is None else self.groups[rows],
        )

    def split(self) -> tuple[Self, Self]:
        """The training rows and the held-out rows."""
        cut = round(self.training_share * self.n_rows)
        return self.take(slice(cut)), self.take(slice(cut, None))

    def as_type(self, dtype: str) -> Self:
        return replace(self, x=np.ascontiguousarray(self.x, dtype=dtype))

    def share_of_gaps(self) -> float:
        """Of missing numbers. To the peers, a missing level is one more code."""
        return float(np.isnan(self.x).mean())

    def filled(self, values: Array) -> Self:
        """`values` has one for each column."""
        return replace(self, x=np.where(np.isnan(self.x), values, self.x))

    def with_gaps(self, share: float, seed: int = 0) -> Self:
        """Hides each cell of x with the given probability."""
        hidden = np.random.default_rng(seed).random(self.x.shape, dtype=np.float32) < share
        gap = np.full(self.n_features, MISSING_LEVEL, dtype=self.x.dtype)
        gap[: self.n_numeric] = np.nan
        return replace(self, x=np.where(hidden, gap, self.x))

    def score(self, predicted: Array) -> float:
        """Accuracy or R², averaged over the outputs."""
        predicted = predicted.reshape(self.y.shape)
        if self.task == "regression":
            return float(np.mean(1 - np.mean((predicted - self.y) ** 2, axis=0) / self.y.var(0)))
        return float(np.mean(predicted == self.y))

    def describe(self) -> str:
        return f"{self.n_rows:,} × {self.n_features:,}, {self.describe_target()}"

    def describe_target(self) -> str:
        target = f"{len(np.unique(self.y))} classes" if self.task == "classification" else self.task
        return f"{target}, {self.n_outputs} outputs" if self.n_outputs > 1 else target
