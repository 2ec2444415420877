"""fastforest, with full bags and fully grown trees. It still picks each split from a sample."""

import os

import fastforest
import numpy as np

from bench.data.dataset import Array
from bench.job import Job
from bench.libraries.adapter import Adapter


class Fastforest(Adapter):
    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self.require_plain_job()
        self.require(job.train.weights is None)
        os.environ["RAYON_NUM_THREADS"] = str(job.threads)

    def fit(self) -> object:
        kind = fastforest.FastForest if self.is_regression else fastforest.FastForestClassifier
        self.forest = kind(
            n_trees=self.job.count("n_estimators"),
            max_features=self.job.count("max_features") / self.job.train.n_features,
            min_node_size=2,
            bootstrap_fraction=1.0,
            bootstrap_max=None,
            replacement=True,
            oob=self.job.settings["oob_score"],
            seed=self.job.count("random_state"),
        )
        return self.forest.fit(self.job.train.x, self.y)

    def predict_rows(self, x: Array) -> Array:
        return np.asarray(self.forest.predict(x))
