"""scikit-learn's forests."""

import pickle
import warnings
from typing import Any

import numpy as np
from sklearn import ensemble, inspection, tree

from bench.data.dataset import Array
from bench.job import GRID_POINTS, Job
from bench.libraries.adapter import Adapter

warnings.filterwarnings("ignore", "Some inputs do not have OOB scores")


class ScikitLearn(Adapter):
    forests: Any = ensemble

    def __init__(self, job: Job) -> None:
        super().__init__(job)
        kind = "RandomForestRegressor" if self.is_regression else "RandomForestClassifier"
        self.kind = getattr(self.forests, kind)
        self.settings: dict[str, object] = {**job.settings, "n_jobs": job.threads}
        self.settings.pop("split_search", None)  # Its search is always exact.
        if isinstance(signs := job.settings.get("monotonic_cst"), dict):
            columns = range(job.train.n_features)
            self.settings["monotonic_cst"] = [signs.get(f"x{column}", 0) for column in columns]

    def fit(self) -> object:
        self.forest = self.kind(**self.settings)
        return self.forest.fit(self.job.train.x, self.y, sample_weight=self.job.train.weights)

    def fit_and_grow(self) -> object:
        forest, n_trees = (
            self.kind(**self.settings, warm_start=True),
            self.job.count("n_estimators"),
        )
        for size in (n_trees // 2, n_trees):
            forest.set_params(n_estimators=size).fit(self.job.train.x, self.y)
        return forest

    def predict_rows(self, x: Array) -> Array:
        return np.asarray(self.forest.predict(x))

    def predict_proba(self) -> object:
        return self.forest.predict_proba(self.job.test.x)

    def predict_log_proba(self) -> object:
        with np.errstate(divide="ignore"):
            return self.forest.predict_log_proba(self.job.test.x)

    def predict_trees(self) -> object:
        return np.column_stack([each.predict(self.job.test.x) for each in self.forest.estimators_])

    def dependence_on_one(self) -> object:
        return self._dependence(1)

    def dependence_on_two(self) -> object:
        return self._dependence(2)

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

    def count_nodes(self) -> int:
        return sum(each.tree_.node_count for each in self.forest.estimators_)

    def count_saved_bytes(self) -> int:
        return len(self.saved)

    def _dependence(self, n_features: int) -> object:
        features, n_points = list(range(n_features)), GRID_POINTS[n_features]
        return inspection.partial_dependence(
            self.forest, self.job.test.x, features, grid_resolution=n_points, method="brute"
        )
