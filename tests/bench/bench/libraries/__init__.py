"""One adapter a library. Each has a method for every operation that the library offers."""

import math
from dataclasses import dataclass
from typing import Literal

RFOREST, SCIKIT_LEARN, ONEDAL, RANGER = "rforest", "scikit-learn", "oneDAL", "ranger"
YDF, SNAP_ML, FASTFOREST, SMILE = "YDF", "Snap ML", "fastforest", "Smile"
ONNX_RUNTIME, TL2CGEN = "ONNX Runtime", "TL2cgen"
SHAP, RANDOM_FOREST, MISS_FOREST = "shap", "randomForest", "missForest"

TRAINERS = (RFOREST, SCIKIT_LEARN, ONEDAL, RANGER, YDF, SNAP_ML, FASTFOREST, SMILE)
PREDICTORS = (ONNX_RUNTIME, TL2CGEN)  # They are given scikit-learn's forest.


@dataclass(frozen=True)
class Library:
    language: Literal["Python", "R", "Java"]
    package: str
    adapter: str = ""  # in Python, a class in this folder
    # In a race, a slow library takes on more training rows than this only if it is asked to.
    most_rows: float = math.inf
    takes_gaps: bool = True


LIBRARIES = {
    RFOREST: Library("Python", "", "rforest.Rforest"),
    SCIKIT_LEARN: Library("Python", "scikit-learn", "scikit_learn.ScikitLearn", 100_000),
    ONEDAL: Library("Python", "scikit-learn-intelex", "onedal.OneDal", takes_gaps=False),
    RANGER: Library("R", "ranger", most_rows=20_000),
    YDF: Library("Python", "ydf", "ydf.Ydf", 20_000),
    SNAP_ML: Library("Python", "snapml", "snap_ml.SnapMl", takes_gaps=False),
    FASTFOREST: Library("Python", "fastforest", "fastforest.Fastforest", 500_000, takes_gaps=False),
    SMILE: Library("Java", "smile-core", most_rows=20_000, takes_gaps=False),
    ONNX_RUNTIME: Library(
        "Python", "onnxruntime", "onnx_runtime.OnnxRuntime", 20_000, takes_gaps=False
    ),
    TL2CGEN: Library("Python", "tl2cgen", "tl2cgen.Tl2cgen", 1_000),
    SHAP: Library("Python", "shap", "shap.Shap"),
    RANDOM_FOREST: Library("R", "randomForest"),
    MISS_FOREST: Library("R", "missForest"),
}
