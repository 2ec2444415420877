"""Yggdrasil Decision Forests. It has no Gini criterion, and always splits classes by entropy."""

import numpy as np
import ydf

from bench.data.dataset import Array
from bench.job import Job
from bench.libraries.adapter import Adapter

ydf.verbose(0)


class Ydf(Adapter):
    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self.require(job.train.n_outputs == 1)

    def fit(self) -> object:
        train = self.job.train
        weights = {} if train.weights is None else {"weights": train.weights}
        learner = ydf.RandomForestLearner(
            label="y",
            weights="weights" if weights else None,
            task=ydf.Task.REGRESSION if self.is_regression else ydf.Task.CLASSIFICATION,
            num_trees=self.job.count("n_estimators"),
            num_candidate_attributes=self.job.count("max_features"),
            max_depth=-1,
            min_examples=1,
            compute_oob_performances=self.job.settings["oob_score"],
            random_seed=self.job.count("random_state"),
            num_threads=self.job.threads,
        )
        self.forest = learner.train({"x": train.x, "y": self.y, **weights})
        if not self.is_regression:
            self.classes = np.array(self.forest.label_classes(), dtype=int)
        return self.forest

    def predict_rows(self, x: Array) -> Array:
        values = np.asarray(self.forest.predict({"x": x}, num_threads=self.job.threads))
        if self.is_regression:
            return values
        best = values.argmax(axis=1) if values.ndim == 2 else (values > 0.5).astype(int)
        return np.asarray(self.classes[best])
