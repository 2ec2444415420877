"""What the adapters of Python's libraries share."""

import abc

import numpy as np

from bench.data.dataset import Array
from bench.job import Job, UnsupportedError, equal_settings


class Adapter(abc.ABC):
    def __init__(self, job: Job) -> None:
        self.job = job
        self.is_regression = job.train.task == "regression"
        y = job.train.y if self.is_regression else job.train.y.astype(np.int64)
        self.y = y.ravel() if job.train.n_outputs == 1 else y

    @abc.abstractmethod
    def fit(self) -> object: ...

    @abc.abstractmethod
    def predict_rows(self, x: Array) -> Array: ...

    def warm_up(self) -> None:
        self.fit()
        self.predict()

    def predict(self) -> Array:
        return self.predict_rows(self.job.test.x)

    def predict_batches(self, size: int) -> None:
        for batch in self.job.batches(size):
            self.predict_rows(batch)

    def require(self, condition: bool) -> None:
        if not condition:
            raise UnsupportedError

    def require_plain_job(self) -> None:
        """One output, and no settings but those that every library is given."""
        self.require(self.job.train.n_outputs == 1)
        self.require(self.job.settings.keys() <= equal_settings(self.job.train).keys())
