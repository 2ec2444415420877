"""Generated rows of any size, in a variant for each kind of data that a forest handles."""

from dataclasses import replace

import numpy as np
from scipy import sparse

from bench.data.dataset import Array, Dataset

N_FEATURES = 20
N_OUTPUTS = 5
N_WIDE_FEATURES = 12_600
N_SPARSE_FEATURES = 20_000


def regression(n_rows: int, n_outputs: int = 1) -> Dataset:
    """Each output is a noisy, curved function of five columns."""
    random = np.random.default_rng(0)
    x = random.standard_normal((n_rows, N_FEATURES), dtype=np.float32)
    # Neighbouring columns correlate, which gives imputation something to use.
    x[:, 1:] += x[:, :-1]

    def output(first: int) -> Array:
        a, b, c, d, e = x[:, first : first + 5].T
        return np.asarray(a + b * c / 2 + 2 * np.sin(d) + np.abs(e) + random.normal(size=n_rows))

    y = np.column_stack([output(first) for first in range(n_outputs)])
    return Dataset(f"{n_rows:,} generated rows", "regression", x, y)


def classes(n_rows: int, n_classes: int = 2, n_outputs: int = 1) -> Dataset:
    return _cut(regression(n_rows, n_outputs), np.arange(1, n_classes) / n_classes)


def many_classes(n_rows: int) -> Dataset:
    return classes(n_rows, n_classes=100)


def imbalanced(n_rows: int) -> Dataset:
    return _cut(regression(n_rows), np.array([0.9]))


def several_quantities(n_rows: int) -> Dataset:
    return regression(n_rows, N_OUTPUTS)


def several_labels(n_rows: int) -> Dataset:
    return classes(n_rows, n_outputs=N_OUTPUTS)


def gaps(n_rows: int) -> Dataset:
    return classes(n_rows).with_gaps(0.2)


def categorical(n_rows: int) -> Dataset:
    """Half of the columns, the telling ones among them, become 30 levels in no useful order."""
    data, n_columns, n_levels = classes(n_rows), N_FEATURES // 2, 30
    ranks = data.x[:, :n_columns].argsort(axis=0).argsort(axis=0)
    codes = np.random.default_rng(0).permutation(n_levels)[ranks * n_levels // n_rows]
    x = np.column_stack([data.x[:, n_columns:], codes]).astype(np.float32)
    return replace(data, x=x, n_levels=(n_levels,) * n_columns)


def weighted(n_rows: int) -> Dataset:
    return replace(classes(n_rows), weights=np.random.default_rng(1).lognormal(size=n_rows))


def grouped(n_rows: int) -> Dataset:
    return replace(classes(n_rows), groups=np.arange(n_rows, dtype=np.int32) // 5)


def unlabelled(n_rows: int) -> Dataset:
    return replace(classes(n_rows), task="unsupervised")


def wide(n_rows: int) -> Dataset:
    """As with genes, a hundredth of the columns differ a little between two classes."""
    x = np.random.default_rng(0).standard_normal((n_rows, N_WIDE_FEATURES), dtype=np.float32)
    y = (np.arange(n_rows) % 2).astype(np.float64)[:, None]
    x[:, ::100] += y
    return Dataset(f"{n_rows:,} wide rows", "classification", x, y)


def deep(n_rows: int) -> Dataset:
    """Each column marks a few rows, so that trees peel them off a level at a time."""
    random = np.random.default_rng(0)
    x = (random.random((n_rows, 200)) < 0.05).astype(np.float32)
    return Dataset("generated, deep", "regression", x, x @ random.normal(size=(200, 1)))


def thinly_filled(n_rows: int) -> Dataset:
    """0.1% of the cells are filled, and a twentieth of the columns tell the class."""
    random = np.random.default_rng(0)
    shape = n_rows, N_SPARSE_FEATURES
    x = sparse.random_array(shape, density=0.001, format="csr", dtype=np.float32, rng=random)
    effects = random.normal(size=N_SPARSE_FEATURES) * (random.random(N_SPARSE_FEATURES) < 0.05)
    y = x @ effects + random.normal(scale=0.1, size=n_rows)
    return _cut(Dataset(f"{n_rows:,} sparse rows", "regression", x, y[:, None]), np.array([0.5]))


def _cut(data: Dataset, quantiles: Array) -> Dataset:
    y = np.column_stack([np.digitize(y, np.quantile(y, quantiles)) for y in data.y.T])
    return replace(data, task="classification", y=y.astype(np.float64))
