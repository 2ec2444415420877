"""The shap package, explaining scikit-learn's forests."""

import shap

from bench.job import ROWS_EXPLAINED
from bench.libraries.scikit_learn import ScikitLearn


class Shap(ScikitLearn):
    def shap(self) -> object:
        rows = self.job.test.x[:ROWS_EXPLAINED]
        return shap.TreeExplainer(self.forest).shap_values(rows, check_additivity=False)
