"""TL2cgen, which compiles scikit-learn's forest to machine code."""

import shutil
import tempfile
from pathlib import Path

import numpy as np
import tl2cgen
import treelite

from bench.cache import cached_model
from bench.data.dataset import Array
from bench.libraries import TL2CGEN
from bench.libraries.adapter import Adapter
from bench.libraries.scikit_learn import ScikitLearn


class Tl2cgen(Adapter):
    def fit(self) -> object:
        library = cached_model(TL2CGEN, self.job, self._compile, suffix=".so")
        self.predictor = tl2cgen.Predictor(library, nthread=self.job.threads)
        return self.predictor

    def predict_rows(self, x: Array) -> Array:
        values = np.asarray(self.predictor.predict(tl2cgen.DMatrix(x)))  # by row, output and class
        return values if self.is_regression else np.asarray(values.argmax(axis=2))

    def _compile(self, path: Path) -> None:
        model = treelite.sklearn.import_model(ScikitLearn(self.job).fit())
        with tempfile.TemporaryDirectory() as folder:
            library = Path(folder) / "forest.so"
            tl2cgen.export_lib(model, "gcc", library, {"parallel_comp": model.num_tree})
            shutil.move(library, path)
