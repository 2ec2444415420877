"""IBM's Snap ML. Compressed trees add little to its fit, and make it predict much faster."""

import numpy as np
import snapml

from bench.data.dataset import Array
from bench.job import Job
from bench.libraries.adapter import Adapter


class SnapMl(Adapter):
    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self.require_plain_job()
        self.require(not job.settings["oob_score"] and not job.train.has_gaps())

    def fit(self) -> object:
        kind = snapml.RandomForestRegressor if self.is_regression else snapml.RandomForestClassifier
        names = "n_estimators", "max_features", "random_state"
        self.forest = kind(
            **{name: self.job.count(name) for name in names},
            compress_trees=True,
            n_jobs=self.job.threads,
        )
        return self.forest.fit(self.job.train.x, self.y, sample_weight=self.job.train.weights)

    def predict_rows(self, x: Array) -> Array:
        return np.asarray(self.forest.predict(x))
