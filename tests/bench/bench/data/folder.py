"""A folder of gzipped CSV files, and the options that say how to read them."""

import argparse
from collections.abc import Collection, Iterable
from pathlib import Path

import numpy as np
import pandas as pd

from bench.data.dataset import Array, Dataset, Task

SUFFIX = ".csv.gz"
MOST_INFERRED_CLASSES = 100


def add_options(parser: argparse.ArgumentParser, *, required: bool = True) -> None:
    group = parser.add_argument_group(
        "data",
        "Each file has a header, and its target last. An empty cell is a gap and a text column is "
        "categorical. A target is taken for classes if it is text, has two values, or is written "
        f"as at most {MOST_INFERRED_CLASSES} different integers.",
    )
    group.add_argument(
        "--data", type=Path, required=required, metavar="FOLDER", help=f"holds NAME{SUFFIX} files"
    )
    for option, metavar, parse, meaning in (
        ("--sets", "NAME", str, "run only these"),
        ("--outputs", "NAME=N", _output_count, "the last N columns of this file are targets"),
        ("--classification", "NAME", str, "these targets are classes"),
        ("--regression", "NAME", str, "these targets are quantities"),
    ):
        group.add_argument(
            option,
            type=parse,
            nargs="+",
            action="extend",
            default=[],
            metavar=metavar,
            help=meaning,
        )


def names(options: argparse.Namespace, others: Collection[str] = ()) -> list[str]:
    """The chosen files. `others` are further sets that the options may name."""
    found = []
    if options.data:
        found = sorted(path.name.removesuffix(SUFFIX) for path in options.data.glob("*" + SUFFIX))
        if not found:
            raise SystemExit(f"there is no *{SUFFIX} file in {options.data}")
    _require_known(options.sets, [*found, *others])
    _require_known([*dict(options.outputs), *options.classification, *options.regression], found)
    return [name for name in found if not options.sets or name in options.sets]


def read(name: str, options: argparse.Namespace) -> Dataset:
    path = options.data / (name + SUFFIX)
    frame = pd.read_csv(path, keep_default_na=False, na_values=[""], low_memory=False)
    n_outputs = dict(options.outputs).get(name, 1)
    if n_outputs >= frame.shape[1]:
        raise SystemExit(f"{path} has {frame.shape[1]} columns: too few for {n_outputs} outputs")
    features, targets = frame.iloc[:, :-n_outputs], frame.iloc[:, -n_outputs:]
    if targets.isna().any(axis=None):
        raise SystemExit(f"{path} has gaps in its target")

    numbers = features.select_dtypes("number").to_numpy(np.float64)
    codes = [_codes(column) for _, column in features.select_dtypes(exclude="number").items()]
    task = _task(name, targets, options)
    y = targets if task == "regression" else targets.apply(_codes)
    dataset = Dataset(
        name,
        task,
        np.column_stack([numbers, *codes]),
        y.to_numpy(np.float64),
        n_levels=tuple(int(column.max()) + 1 for column in codes),
    )
    return dataset.take(np.random.default_rng(0).permutation(dataset.n_rows))


def _task(name: str, targets: pd.DataFrame, options: argparse.Namespace) -> Task:
    if name in options.regression:
        return "regression"
    if name in options.classification or all(_holds_classes(y) for _, y in targets.items()):
        return "classification"
    return "regression"


def _holds_classes(target: pd.Series) -> bool:
    if pd.api.types.is_float_dtype(target):
        return bool(target.nunique() <= 2)
    return not pd.api.types.is_integer_dtype(target) or target.nunique() <= MOST_INFERRED_CLASSES


def _codes(column: pd.Series) -> Array:
    return np.asarray(pd.factorize(column, sort=True)[0])


def _output_count(text: str) -> tuple[str, int]:
    name, _, count = text.rpartition("=")
    if not name or not count.isdecimal() or int(count) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not NAME=N with a positive N")
    return name, int(count)


def _require_known(wanted: Iterable[str], known: list[str]) -> None:
    for name in wanted:
        if name not in known:
            raise SystemExit(f"there is no set {name!r}; there are: {', '.join(known) or 'none'}")
