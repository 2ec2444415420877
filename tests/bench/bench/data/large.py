"""The large sets that need no folder."""

import gzip
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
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


def classification(name: str, n_training_rows: int) -> Dataset:
    n_rows = n_training_rows * 5 // 4
    x, y = datasets.make_classification(n_rows, 28, n_informative=14, random_state=0)
    return Dataset(name, "classification", x, y.reshape(-1, 1).astype(np.float64))


def friedman(name: str, n_training_rows: int) -> Dataset:
    x, y = datasets.make_friedman1(n_training_rows * 5 // 4, 20, noise=1.0, random_state=0)
    return Dataset(name, "regression", x, y.reshape(-1, 1))


@dataclass(frozen=True)
class LargeSet:
    make: Callable[[str], Dataset]
    n_trees: int
    only_if_named: bool = False
    slow_for_ranger: bool = False


LARGE_SETS = {
    "fashion-mnist": LargeSet(fashion_mnist, 100),
    "classification-1M": LargeSet(
        partial(classification, n_training_rows=1_000_000), 20, slow_for_ranger=True
    ),
    "friedman-500k": LargeSet(partial(friedman, n_training_rows=500_000), 20, slow_for_ranger=True),
    "classification-10M": LargeSet(
        partial(classification, n_training_rows=10_000_000), 20, only_if_named=True
    ),
}
