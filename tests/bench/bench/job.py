"""What a library is asked to do, and what comes back."""

import math
from dataclasses import dataclass, field, replace
from typing import Self

from bench.data.dataset import Array, Dataset

# Under rforest's parameter names, which are scikit-learn's where it has them.
Settings = dict[str, bool | int | float | str | dict[str, float]]

ROWS_PREDICTED_SINGLY = 200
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
    """Operations to run in order. Each is repeated until it has taken `seconds` in all."""

    train: Dataset
    test: Dataset
    settings: Settings
    threads: int
    operations: tuple[str, ...] = ("fit", "predict")
    seconds: float = 0.0

    def count(self, name: str) -> int:
        value = self.settings[name]
        assert isinstance(value, int)
        return value

    def warm_up(self) -> Self:
        """A small job whose fit loads the library's code and starts its threads."""
        few = self.train.take(slice(WARM_UP_ROWS))
        settings: Settings = {"n_estimators": WARM_UP_TREES, "max_features": 1, "random_state": 0}
        return replace(self, train=few, test=few, settings=settings | {"oob_score": False})


@dataclass(frozen=True)
class Timing:
    """The best time of an operation, and the most memory that its first run added."""

    seconds: float
    peak_bytes: int


@dataclass
class Outcome:
    """A job's timings by operation, or else a word on why there are none."""

    timings: dict[str, Timing] = field(default_factory=dict)
    values: dict[str, Array] = field(default_factory=dict)  # of the SCORED_OPERATIONS
    excuse: str = ""


SCORED_OPERATIONS = ("predict", "predict_quantiles", "predict_interval", "impute")
UNSUPPORTED = "unsupported"
FAILED = "failed"
NOT_RUN = "not run"


class UnsupportedError(Exception):
    """The library cannot do this job."""
