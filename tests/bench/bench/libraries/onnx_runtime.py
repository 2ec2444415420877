"""ONNX Runtime, on scikit-learn's forest as skl2onnx converts it."""

from pathlib import Path

import numpy as np
import onnxruntime
import skl2onnx

from bench.cache import cached_model
from bench.data.dataset import Array
from bench.job import Job
from bench.libraries import ONNX_RUNTIME
from bench.libraries.adapter import Adapter
from bench.libraries.scikit_learn import ScikitLearn


class OnnxRuntime(Adapter):
    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self.require(job.train.x.dtype == np.float32)
        self.require(self.is_regression or job.train.n_outputs == 1)

    def fit(self) -> object:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = self.job.threads
        options.log_severity_level = 3  # errors only
        model = cached_model(ONNX_RUNTIME, self.job, self._convert, suffix=".onnx")
        self.session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        self.first_output = [self.session.get_outputs()[0].name]
        return self.session

    def predict_rows(self, x: Array) -> Array:
        return np.asarray(self.session.run(self.first_output, {"X": x})[0])

    def _convert(self, path: Path) -> None:
        options = None if self.is_regression else {"zipmap": False}
        model = skl2onnx.to_onnx(ScikitLearn(self.job).fit(), self.job.train.x[:1], options=options)
        path.write_bytes(model.SerializeToString())
