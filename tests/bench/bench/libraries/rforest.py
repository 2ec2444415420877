"""rforest. Each operation builds its tables, makes its call and copies the result out."""

from ctypes import c_double, c_size_t, c_void_p

import numpy as np

from bench import capi
from bench.capi import Bytes, Forest, HostRows, Table
from bench.data.dataset import MISSING_LEVEL, Array
from bench.job import COVERAGE, GRID_POINTS, N_BATCHES, QUANTILES, ROWS_EXPLAINED, Job, Settings

FIRST = c_size_t(0)
N_NEAREST = c_size_t(10)
N_DIMENSIONS = c_size_t(2)


class Rforest:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.train = HostRows(job.train)
        self.test = HostRows(job.test)
        self.explained = HostRows(job.test.take(slice(ROWS_EXPLAINED)))
        if any(operation.startswith("predict_batches") for operation in job.operations):
            self.served = self._served_rows()
        if job.avx2_only:
            capi.limit_to_avx2()

    def warm_up(self) -> None:
        self.fit()
        self.predict()

    def fit(self) -> object:
        self.forest = self._unfitted()
        capi.call("fit", self.forest, self.train.x(), self.train.y(), None)
        return self.forest

    def fit_and_grow(self) -> Forest:
        forest = self._half(0)
        capi.call("grow", forest, self.train.x(), self.train.y(), self._half_size(), None)
        return forest

    def fit_and_merge(self) -> Forest:
        forest = self._half(0)
        capi.call("merge", forest, self._half(1))
        capi.call("compute_oob", forest, self.train.x(), self.train.y(), None)
        return forest

    def fit_stumps(self) -> Forest:
        """Hardly more than coding the rows."""
        stumps: Settings = {"n_estimators": self.job.threads, "max_depth": 1, "max_features": 1}
        forest = self._unfitted(stumps | {"oob_score": False})
        capi.call("fit", forest, self.train.x(), self.train.y(), None)
        return forest

    def compute_oob(self) -> None:
        capi.call("compute_oob", self.forest, self.train.x(), self.train.y(), None)

    def tune(self) -> Array:
        middle = self.job.count("max_features")
        values = capi.strings([str(count) for count in (middle // 2, middle, middle * 2)])
        choice = values, c_size_t(len(values)), None
        return self._unfitted_result("tune_max_features", self.train.x(), self.train.y(), *choice)

    def predict(self) -> Array:
        return self._result("predict", self.test.x(), None)

    def predict_batches(self, size: int) -> None:
        rows = self.served
        out = np.empty(size * self.job.test.n_outputs)
        rest = c_size_t(size), c_size_t(rows.shape[1]), capi.address(out), c_size_t(out.size)
        start, step = rows.ctypes.data, size * rows.strides[0]
        for batch in range(start, start + N_BATCHES[size] * step, step):
            capi.call("predict_into", self.forest, capi.VALUES, c_void_p(batch), *rest)

    def predict_proba(self) -> Array:
        return self._result("predict_proba", self.test.x(), None)

    def predict_log_proba(self) -> Array:
        return self._result("predict_log_proba", self.test.x(), None)

    def decision_function(self) -> Array:
        return self._result("decision_function", self.test.x(), None)

    def predict_trees(self) -> Array:
        return self._result("predict_trees", self.test.x(), None)

    def predict_quantiles(self) -> Array:
        probabilities = (c_double * len(QUANTILES))(*QUANTILES), c_size_t(len(QUANTILES))
        return self._result("predict_quantiles", self.test.x(), *probabilities, None)

    def predict_interval(self) -> Array:
        return self._result("predict_interval", self.test.x(), c_double(COVERAGE), None)

    def predict_set(self) -> Array:
        return self._result("predict_set", self.test.x(), c_double(COVERAGE), None)

    def shap(self) -> Array:
        return self._result("shap", self.explained.x(), None)

    def dependence_on_one(self) -> Array:
        return self._dependence(1)

    def dependence_on_two(self) -> Array:
        return self._dependence(2)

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

    def save(self) -> Bytes:
        self.saved = Bytes("save_bytes", self.forest)
        return self.saved

    def load(self) -> Forest:
        data = c_void_p(capi.function("bytes_data")(self.saved))
        return Forest("load_bytes", data, c_size_t(self.count_saved_bytes()))

    def count_nodes(self) -> int:
        trees = map(c_size_t, range(self.job.count("n_estimators")))
        return sum(Table("tree_nodes", self.forest, tree).shape()[0] for tree in trees)

    def count_saved_bytes(self) -> int:
        return int(capi.function("bytes_size")(self.saved))

    def _served_rows(self) -> Array:
        rows = self.job.test.x.astype(np.float64)
        codes = rows[:, self.job.test.n_numeric :]
        codes[codes == MISSING_LEVEL] = np.nan
        return rows

    def _unfitted(self, changes: Settings | None = None) -> Forest:
        settings = self.job.settings | {"n_jobs": self.job.threads} | (changes or {})
        return Forest.create(self.job.train.task, settings)

    def _half_size(self) -> c_size_t:
        return c_size_t(self.job.count("n_estimators") // 2)

    def _half(self, which: int) -> Forest:
        forest, size = self._unfitted(), self._half_size()
        first = c_size_t(which * size.value)
        capi.call("fit_range", forest, self.train.x(), self.train.y(), first, size, None)
        return forest

    def _dependence(self, n_features: int) -> Array:
        features = (c_size_t * n_features)(*range(n_features)), c_size_t(n_features)
        n_points = c_size_t(GRID_POINTS[n_features])
        return self._result("partial_dependence", self.test.x(), *features, n_points, None)

    def _result(self, name: str, *arguments: object) -> Array:
        return Table(name, self.forest, *arguments).copy()

    def _unfitted_result(self, name: str, *arguments: object) -> Array:
        return Table(name, self._unfitted(), *arguments, None).copy()
