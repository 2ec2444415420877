"""Check that one exact tree partitions tie-free data as scikit-learn's does."""

import argparse
import itertools
from ctypes import c_size_t
from dataclasses import replace

import numpy as np
from sklearn import tree

from bench import capi, report
from bench.capi import Forest, HostRows, Table
from bench.data import synthetic
from bench.data.dataset import Dataset
from bench.job import Settings
from bench.libraries import RFOREST, SCIKIT_LEARN
from bench.partitions import Comparison, Criterion, Node

CRITERIA = ("gini", "entropy", "squared_error")

# Thresholds are unround, so that no node of a few rows sits exactly on one.
STOPPING_RULES: tuple[Settings, ...] = (
    {},
    {"max_depth": 5},
    {"max_leaf_nodes": 20},
    {"min_samples_split": 25},
    {"min_samples_split": 0.0437},
    {"min_samples_leaf": 7},
    {"min_samples_leaf": 0.0137},
    {"min_weight_fraction_leaf": 0.0137},
    {"min_impurity_decrease": 0.00371},
    {"min_impurity_split": 0.4137},
)
ONE_EXACT_TREE: Settings = {
    "n_estimators": 1,
    "split_search": "exact",
    "bootstrap": False,
    "max_features": "all",
    "oob_score": False,
    "random_state": 0,
}


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rows", type=int, default=2_000, help="default: %(default)s")
    parser.add_argument("--seeds", type=int, default=3, help="sets a case (default: %(default)s)")


def run(options: argparse.Namespace) -> int:
    report.print_setup((RFOREST, SCIKIT_LEARN), threads=1)
    rows, disagreements = [], []
    for name, rule, weighted in itertools.product(CRITERIA, STOPPING_RULES, (False, True)):
        found = Comparison()
        for seed in range(options.seeds):
            criterion = Criterion(name, _tie_free(name, options.rows, seed, weighted=weighted))
            found.walk(_rforest_tree(criterion, rule), _reference_tree(criterion, rule), criterion)
        rule_text = " ".join(f"{key}={value}" for key, value in rule.items()) or "none"
        case = [name, rule_text, "yes" if weighted else "no"]
        rows.append(
            [*case, *map(str, (found.n_equal_splits, found.n_ties, len(found.disagreements)))]
        )
        disagreements += [f"- {', '.join(case)}: {text}" for text in found.disagreements[:3]]
    headers = ["criterion", "stopping rule", "weights", "equal splits", "ties", "disagreements"]
    report.print_table("One exact tree beside scikit-learn's", headers, rows)
    if disagreements:
        print("\nThe first disagreements of each case:\n", *disagreements, sep="\n")
    return int(bool(disagreements))


def _tie_free(criterion: str, n_rows: int, seed: int, *, weighted: bool) -> Dataset:
    """x is ranks, because scikit-learn takes values within 1e-7 of each other for equal. Weights
    add up without rounding, because rounding makes it split nodes that are already pure."""
    random = np.random.default_rng(seed)
    regression = criterion == "squared_error"
    pool = synthetic.regression(n_rows * 10) if regression else synthetic.classes(n_rows * 10, 3)
    data = pool.take(random.choice(pool.n_rows, n_rows, replace=False))
    ranks = data.x[:, :6].argsort(axis=0).argsort(axis=0).astype(np.float32)
    weights = random.integers(200, 5_000, n_rows) / 1024
    return replace(data, x=ranks, weights=weights if weighted else None)


def _rforest_tree(criterion: Criterion, rule: Settings) -> Node:
    forest = Forest.create(
        criterion.data.task, ONE_EXACT_TREE | rule | {"criterion": criterion.name}
    )
    rows = HostRows(criterion.data)
    capi.call("fit", forest, rows.x(), rows.y(), None)
    nodes = Table("tree_nodes", forest, c_size_t(0)).columns()
    leaves = Table("apply", forest, rows.x(), None).copy()
    return Node.from_arrays(nodes["left"], nodes["right"], leaves[:, 0])


def _reference_tree(criterion: Criterion, rule: Settings) -> Node:
    """scikit-learn no longer has min_impurity_split, so that is applied by pruning its tree."""
    data, settings = criterion.data, dict(rule)
    least_impurity = settings.pop("min_impurity_split", None)
    kind = tree.DecisionTreeRegressor if data.task == "regression" else tree.DecisionTreeClassifier
    model = kind(criterion=criterion.name, random_state=0, **settings)
    nodes = model.fit(data.x, data.y[:, 0], sample_weight=data.weights).tree_
    root = Node.from_arrays(nodes.children_left, nodes.children_right, model.apply(data.x))
    return criterion.pruned(root, least_impurity) if isinstance(least_impurity, float) else root
