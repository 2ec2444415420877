"""oneDAL, through scikit-learn-intelex."""

import logging

from sklearnex import ensemble

from bench.job import UnsupportedError
from bench.libraries.scikit_learn import ScikitLearn


def _refuse_fallback(record: logging.LogRecord) -> bool:
    """The package logs which path it takes, and says no more when that is scikit-learn's."""
    if "fallback to original Scikit-learn" in record.getMessage():
        raise UnsupportedError
    return False


_logger = logging.getLogger("sklearnex")
_logger.setLevel(logging.INFO)
_logger.addFilter(_refuse_fallback)


class OneDal(ScikitLearn):
    forests = ensemble

    def fit(self) -> object:
        forest = super().fit()
        if not hasattr(forest, "_onedal_estimator"):
            raise UnsupportedError
        return forest
