"""The large sets that need no folder."""

import gzip
import subprocess
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from sklearn import datasets

from bench.data.dataset import Array, Dataset
from bench.places import ROOT

FASHION_MNIST = Path("/usr/share/datasets/fashion-mnist")


def fashion_mnist(name: str) -> Dataset:
    """Xiao, Rasul and Vollgraf's images, with their own split."""
    subprocess.run([ROOT / "cmake" / "install-packages", "dataset-fashion-mnist"], check=True)

    def read(kind: str, header_bytes: int) -> Array:
        paths = [FASHION_MNIST / f"{part}-{kind}-ubyte.gz" for part in ("train", "t10k")]
        cells = b"".join(gzip.decompress(path.read_bytes())[header_bytes:] for path in paths)
        return np.frombuffer(cells, np.uint8).reshape(70_000, -1)

    x, y = read("images-idx3", 16), read("labels-idx1", 8)
    return Dataset(name, "classification", x, y.astype(np.float64), training_share=6 / 7)


def classification(name: str, n_rows: int) -> Dataset:
    x, y = datasets.make_classification(n_rows, 28, n_informative=14, random_state=0)
    return Dataset(name, "classification", x, y.reshape(-1, 1).astype(np.float64))


def friedman(name: str, n_rows: int) -> Dataset:
    x, y = datasets.make_friedman1(n_rows, 20, noise=1.0, random_state=0)
    return Dataset(name, "regression", x, y.reshape(-1, 1))


LARGE_SETS: dict[str, Callable[[str], Dataset]] = {
    "fashion-mnist": fashion_mnist,
    "classification-1M": partial(classification, n_rows=1_250_000),
    "friedman-500k": partial(friedman, n_rows=625_000),
}
