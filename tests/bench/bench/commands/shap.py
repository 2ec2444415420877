"""Check SHAP values against the shap package's on the same trees, and time both on one thread."""

import argparse
import importlib
from ctypes import c_size_t
from dataclasses import replace

import numpy as np

from bench import capi, report
from bench.capi import Forest, HostRows, Table
from bench.data import folder, synthetic
from bench.data.dataset import Array, Dataset
from bench.job import equal_settings
from bench.libraries import RFOREST, SHAP
from bench.measure import measure

TOLERANCE = 1e-6  # as a share of the largest prediction
SECONDS = 0.3
DEEP_ROWS = 1_000


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Text columns become numbers here, since the package has no splits on levels."
    folder.add_options(parser)
    parser.add_argument("--trees", type=int, default=10, help="default: %(default)s")
    parser.add_argument("--rows", type=int, default=200, help="to explain (default: %(default)s)")


def run(options: argparse.Namespace) -> int:
    names = folder.names(options)
    report.print_setup((RFOREST, SHAP), threads=1)
    sets = [*(folder.read(name, options) for name in names), synthetic.deep(DEEP_ROWS)]
    rows, passed = zip(*(_compare(data, options) for data in sets), strict=True)
    figures = [
        "largest difference",
        "largest error of a sum",
        "shap's",
        RFOREST,
        SHAP,
        "shap / rforest",
    ]
    report.print_table(
        f"SHAP values from {options.trees} trees; errors as shares of the largest prediction",
        ["data", "training rows", "depth", "rows explained", *figures],
        rows,
    )
    return int(not all(passed))


def _compare(data: Dataset, options: argparse.Namespace) -> tuple[list[str], bool]:
    train, test = replace(data, n_levels=()).as_type("float64").split()
    training, explained = HostRows(train), HostRows(test.take(slice(options.rows)))
    x = explained.data.x
    settings = equal_settings(data, options.trees) | {"oob_score": False, "n_jobs": 1}
    forest = Forest.create(data.task, settings)
    capi.call("fit", forest, training.x(), training.y(), None)

    trees = [_tree_for_shap(forest, index, options.trees) for index in range(options.trees)]
    explainer = importlib.import_module("shap").TreeExplainer({"trees": trees})  # a slow import
    our_timing, ours = measure(lambda: Table("shap", forest, explained.x(), None).copy(), SECONDS)
    their_timing, theirs = measure(
        lambda: explainer.shap_values(x, check_additivity=False), SECONDS
    )

    # By row, then class or output, then feature, with the base value last.
    ours = ours.reshape(len(x), -1, data.n_features + 1)
    expected = np.empty_like(ours)
    expected[:, :, :-1] = theirs.reshape(len(x), data.n_features, -1).transpose(0, 2, 1)
    expected[:, :, -1] = explainer.expected_value
    predict = "predict" if data.task == "regression" else "predict_proba"
    predicted = Table(predict, forest, explained.x(), None).copy()
    errors = [
        float(np.abs(error).max() / np.abs(predicted).max())
        for error in (ours - expected, *(each.sum(axis=2) - predicted for each in (ours, expected)))
    ]
    # On paths of many features shap loses its precision, which shows in its own sums.
    difference, our_error, their_error = errors
    passed = our_error <= TOLERANCE and (difference <= TOLERANCE or their_error > TOLERANCE)

    seconds = {RFOREST: our_timing.seconds, SHAP: their_timing.seconds}
    return [
        *(data.name, train.describe(), str(explainer.model.max_depth), str(len(x))),
        *(f"{error:.1e}" for error in errors),
        *map(report.duration, seconds.values()),
        report.ratio(report.speedup(seconds)),
    ], passed


def _tree_for_shap(forest: Forest, index: int, n_trees: int) -> dict[str, Array]:
    table = Table("tree_nodes", forest, c_size_t(index))
    nodes = table.columns()
    left, right, feature = (
        np.nan_to_num(nodes[name], nan=-1).astype(np.int32) for name in ("left", "right", "feature")
    )
    names = table.levels(list(nodes).index("feature"))  # "x3" for the unnamed column 3
    positions = np.array([*(int(name.removeprefix("x")) for name in names), -1])
    values = np.column_stack([cells for name, cells in nodes.items() if name.startswith("value")])
    return {
        "children_left": left,
        "children_right": right,
        "children_default": np.where(nodes["missing_left"] == 1, left, right),
        "features": positions[feature],
        "thresholds": nodes["threshold"],
        "values": values / n_trees,
        "node_sample_weight": nodes["weight"],
    }
