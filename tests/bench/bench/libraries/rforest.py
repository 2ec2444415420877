"""rforest. Each operation builds its tables, makes its call and copies the result out."""

from ctypes import c_size_t, c_void_p

import numpy as np

from bench import capi
from bench.capi import Bytes, Forest, HostRows, Table
from bench.data.dataset import Array
from bench.job import ROWS_PREDICTED_SINGLY, Job

FIRST = c_size_t(0)
N_NEAREST = c_size_t(10)
N_DIMENSIONS = c_size_t(2)


class Rforest:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.train = HostRows(job.train)
        self.test = HostRows(job.test)

    def fit(self) -> object:
        self.forest = self._unfitted()
        capi.call("fit", self.forest, self.train.x(), self.train.y(), None)
        return self.forest

    def tune(self) -> Array:
        middle = self.job.settings["max_features"]
        assert isinstance(middle, int)
        values = capi.strings([str(count) for count in (middle // 2, middle, middle * 2)])
        choice = values, c_size_t(len(values)), None
        return self._unfitted_result("tune_max_features", self.train.x(), self.train.y(), *choice)

    def predict(self) -> Array:
        return self._result("predict", self.test.x(), None)

    def predict_singly(self) -> None:
        rows = self.job.test.x[:ROWS_PREDICTED_SINGLY].astype(np.float64)
        out = np.empty(self.job.test.n_outputs)
        rest = c_size_t(1), c_size_t(rows.shape[1]), capi.address(out), c_size_t(out.size)
        first = rows.ctypes.data
        for row in range(first, first + rows.nbytes, rows.strides[0]):
            capi.call("predict_into", self.forest, capi.VALUES, c_void_p(row), *rest)

    def predict_proba(self) -> Array:
        return self._result("predict_proba", self.test.x(), None)

    def predict_log_proba(self) -> Array:
        return self._result("predict_log_proba", self.test.x(), None)

    def decision_function(self) -> Array:
        return self._result("decision_function", self.test.x(), None)

    def predict_trees(self) -> Array:
        return self._result("predict_trees", self.test.x(), None)

    def apply(self) -> Array:
        return self._result("apply", self.test.x(), None)

    def score(self) -> Array:
        return self._result("score", self.test.x(), self.test.y(), None)

    def get_params(self) -> Array:
        return self._result("get_params")

    def tree_nodes(self) -> Array:
        return self._result("tree_nodes", FIRST)

    def tree_graphviz(self) -> bytes:
        whole = c_size_t(0)
        return Bytes("tree_graphviz", self.forest, FIRST, whole).copy()

    def fit_oob_predict(self) -> Array:
        self.fit()
        return self._result("oob_predict_proba", self.train.x(), self.train.y(), None)

    def fit_oob_confusion(self) -> Array:
        self.fit()
        return self._result("oob_confusion", FIRST)

    def fit_oob_curve(self) -> Array:
        self.fit()
        return self._result("oob_curve")

    def fit_oob_proximity(self) -> Array:
        self.fit()
        return self._result("oob_proximity", self.train.x(), self.train.y(), None)

    def impurity_importance(self) -> Array:
        return self._result("importance", b"impurity", None, None, None)

    def permutation_importance(self) -> Array:
        return self._result("importance", b"permutation", self.train.x(), self.train.y(), None)

    def corrected_importance(self) -> Array:
        return self._result("importance", b"corrected", self.train.x(), self.train.y(), None)

    def proximity(self) -> Array:
        return self._result("proximity", self.train.x(), None, None)

    def proximity_between(self) -> Array:
        return self._result("proximity", self.test.x(), self.train.x(), None)

    def nearest(self) -> Array:
        return self._result("nearest", self.train.x(), None, N_NEAREST, None)

    def outliers(self) -> Array:
        return self._result("outliers", self.train.x(), self.train.y(), None)

    def scaling(self) -> Array:
        return self._result("scaling", self.train.x(), N_DIMENSIONS, None)

    def impute(self) -> Array:
        """Given y only where its peer is: rfImpute needs it, and missForest does not take it."""
        y = self.train.y() if self.job.settings["impute_method"] == "proximity" else None
        return self._unfitted_result("impute", self.train.x(), y)

    def impute_from(self) -> Array:
        return self._unfitted_result("impute_from", self.test.x(), self.train.x(), self.train.y())

    def save(self) -> bytes:
        self.saved = Bytes("save_bytes", self.forest).copy()
        return self.saved

    def load(self) -> Forest:
        return Forest("load_bytes", self.saved, c_size_t(len(self.saved)))

    def _unfitted(self) -> Forest:
        return Forest.create(self.job.train.task, self.job.settings | {"n_jobs": self.job.threads})

    def _result(self, name: str, *arguments: object) -> Array:
        return Table(name, self.forest, *arguments).copy()

    def _unfitted_result(self, name: str, *arguments: object) -> Array:
        return Table(name, self._unfitted(), *arguments, None).copy()
