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
        self.require(not job.settings["oob_score"])

    def fit(self) -> object:
        kind = snapml.RandomForestRegressor if self.is_regression else snapml.RandomForestClassifier
        self.forest = kind(
            n_estimators=self.job.count("n_estimators"),
            max_features=self.job.count("max_features"),
            random_state=self.job.count("random_state"),
            compress_trees=True,
            n_jobs=self.job.threads,
        )
        return self.forest.fit(self.job.train.x, self.y, sample_weight=self.job.train.weights)

    def predict_rows(self, x: Array) -> Array:
        return np.asarray(self.forest.predict(x))
