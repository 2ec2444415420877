"""What a library is asked to do, and what comes back."""

import math
from dataclasses import dataclass, field, replace
from typing import Self

from bench.data.dataset import Array, Dataset

# Under rforest's parameter names, which are scikit-learn's where it has them.
Settings = dict[str, bool | int | float | str | dict[str, float]]

N_BATCHES = {1: 200, 10: 100, 100: 20, 1000: 3}  # predicted one after another, by their size
ROWS_EXPLAINED = 100
QUANTILES = (0.05, 0.5, 0.95)
COVERAGE = 0.9
GRID_POINTS = {1: 20, 2: 6}  # a feature, by the number of features in a partial dependence

WARM_UP_ROWS = 300
WARM_UP_TREES = 4


def equal_settings(data: Dataset, n_trees: int = 100, seed: int = 0) -> Settings:
    """rforest's defaults, spelled out so that every library gets the same."""
    n_drawn = data.n_features // 3 if data.task == "regression" else math.isqrt(data.n_features)
    return {
        "n_estimators": n_trees,
        "max_features": max(n_drawn, 1),
        "oob_score": True,
        "random_state": seed,
    }


@dataclass(frozen=True)
class Job:
    """Operations to run in order. Each is repeated until it has taken `seconds` in all.

    An operation is the name of an adapter's method, and may give it a count: "predict_batches:10".
    """

    train: Dataset
    test: Dataset
    settings: Settings
    threads: int
    operations: tuple[str, ...] = ("fit", "predict")
    seconds: float = 0.0
    avx2_only: bool = False

    def count(self, name: str) -> int:
        value = self.settings[name]
        assert isinstance(value, int)
        return value

    def with_settings(self, changes: Settings) -> Self:
        return replace(self, settings=self.settings | changes)

    def batches(self, size: int) -> list[Array]:
        return [self.test.x[i * size : (i + 1) * size] for i in range(N_BATCHES[size])]

    def warm_up(self) -> Self:
        """A small job whose fit loads the library's code and starts its threads."""
        few = self.train.take(slice(WARM_UP_ROWS))
        settings: Settings = {"n_estimators": WARM_UP_TREES, "max_features": 1, "random_state": 0}
        return replace(self, train=few, test=few, settings=settings | {"oob_score": False})


@dataclass(frozen=True)
class Timing:
    """An operation's best run, and the memory that its first run added to the process."""

    seconds: float
    cpu_seconds: float = math.nan  # of all threads
    peak_bytes: float = math.nan
    kept_bytes: float = math.nan  # while its result lives


@dataclass
class Outcome:
    """A job's timings by operation, or else a word on why there are none."""

    timings: dict[str, Timing] = field(default_factory=dict)
    values: dict[str, Array] = field(default_factory=dict)  # of the SCORED_OPERATIONS
    excuse: str = ""

    def seconds(self, operation: str) -> float:
        return self.timings[operation].seconds


SCORED_OPERATIONS = (
    *("predict", "predict_quantiles", "predict_interval", "impute"),
    *("count_nodes", "count_saved_bytes"),
)
UNSUPPORTED = "unsupported"
FAILED = "failed"
NOT_RUN = "not run"


class UnsupportedError(Exception):
    """The library cannot do this job."""
