"""scikit-learn's forests."""

import pickle
import warnings
from typing import Any

import numpy as np
from sklearn import ensemble, tree

from bench.data.dataset import Array
from bench.job import ROWS_PREDICTED_SINGLY, Job

warnings.filterwarnings("ignore", "Some inputs do not have OOB scores")


class ScikitLearn:
    forests: Any = ensemble

    def __init__(self, job: Job) -> None:
        self.job = job
        y = job.train.y if job.train.task == "regression" else job.train.y.astype(np.int64)
        self.y = y.ravel() if job.train.n_outputs == 1 else y
        # Its search is always exact.
        self.settings = {key: value for key, value in job.settings.items() if key != "split_search"}

    def fit(self) -> object:
        train = self.job.train
        regression = train.task == "regression"
        kind = "RandomForestRegressor" if regression else "RandomForestClassifier"
        self.forest = getattr(self.forests, kind)(n_jobs=self.job.threads, **self.settings)
        return self.forest.fit(train.x, self.y, sample_weight=train.weights)

    def predict(self) -> Array:
        return np.asarray(self.forest.predict(self.job.test.x))

    def predict_singly(self) -> object:
        self.forest.n_jobs = 1
        rows = self.job.test.x[:ROWS_PREDICTED_SINGLY, np.newaxis]
        predictions = [self.forest.predict(row) for row in rows]
        self.forest.n_jobs = self.job.threads
        return predictions

    def predict_proba(self) -> object:
        return self.forest.predict_proba(self.job.test.x)

    def predict_log_proba(self) -> object:
        with np.errstate(divide="ignore"):
            return self.forest.predict_log_proba(self.job.test.x)

    def predict_trees(self) -> object:
        return np.column_stack([each.predict(self.job.test.x) for each in self.forest.estimators_])

    def apply(self) -> object:
        return self.forest.apply(self.job.test.x)

    def score(self) -> object:
        return self.forest.score(self.job.test.x, self.job.test.y.ravel())

    def get_params(self) -> object:
        return self.forest.get_params()

    def tree_graphviz(self) -> object:
        return tree.export_graphviz(self.forest.estimators_[0])

    def fit_oob_predict(self) -> object:
        self.fit()
        return self.forest.oob_decision_function_

    def impurity_importance(self) -> object:
        return self.forest.feature_importances_

    def save(self) -> object:
        self.saved = pickle.dumps(self.forest, pickle.HIGHEST_PROTOCOL)
        return self.saved

    def load(self) -> object:
        return pickle.loads(self.saved)
