"""Compares how two trees partition their training rows.

Even on tie-free data, different splits of a small node can gain exactly the same, and each library
picks among them at random. So the trees are walked together from the root. Where they part, both
splits are scored afresh from the rows: equal scores are a tie, and anything else a disagreement.
"""

from dataclasses import dataclass, field
from typing import Self

import numpy as np

from bench.data.dataset import Array, Dataset

TIE_TOLERANCE = 1e-9  # as a share of the node's own loss


@dataclass(frozen=True)
class Node:
    rows: frozenset[int]
    children: tuple["Node", ...] = ()

    @classmethod
    def from_arrays(cls, left: Array, right: Array, leaf_of_row: Array, node: int = 0) -> Self:
        """A leaf's `left` is negative or NaN."""
        if not left[node] >= 0:
            return cls(frozenset(np.flatnonzero(leaf_of_row == node).tolist()))
        one, other = (
            cls.from_arrays(left, right, leaf_of_row, int(side[node])) for side in (left, right)
        )
        return cls(one.rows | other.rows, (one, other))


@dataclass(frozen=True)
class Criterion:
    name: str
    data: Dataset

    def impurity(self, node: Node) -> float:
        y, weights = self.data.y[list(node.rows), 0], self._weights(node)
        if self.name == "squared_error":
            return float(np.average((y - np.average(y, weights=weights)) ** 2, weights=weights))
        shares = np.bincount(y.astype(int), weights) / weights.sum()
        shares = shares[shares > 0]
        return float(shares @ (1 - shares if self.name == "gini" else -np.log2(shares)))

    def loss(self, *nodes: Node) -> float:
        return sum(self.impurity(node) * float(self._weights(node).sum()) for node in nodes)

    def pruned(self, node: Node, impurity: float) -> Node:
        """Makes a leaf of each node that is at most this impure."""
        if self.impurity(node) <= impurity:
            return Node(node.rows)
        return Node(node.rows, tuple(self.pruned(child, impurity) for child in node.children))

    def _weights(self, node: Node) -> Array:
        weights = self.data.weights
        return np.ones(len(node.rows)) if weights is None else weights[list(node.rows)]


@dataclass
class Comparison:
    n_equal_splits: int = 0
    n_ties: int = 0
    disagreements: list[str] = field(default_factory=list)

    def walk(self, ours: Node, theirs: Node, criterion: Criterion, depth: int = 0) -> None:
        """The two nodes hold the same rows."""
        counterparts = {child.rows: child for child in theirs.children}
        if counterparts.keys() == {child.rows for child in ours.children}:
            self.n_equal_splits += bool(counterparts)
            for child in ours.children:
                self.walk(child, counterparts[child.rows], criterion, depth + 1)
        elif ours.children and theirs.children and _tied(ours, theirs, criterion):
            self.n_ties += 1
        else:
            self.disagreements.append(
                f"at depth {depth}, in a node of {len(ours.rows)} rows, rforest "
                f"{_describe(ours, criterion)} and scikit-learn {_describe(theirs, criterion)}"
            )


def _tied(ours: Node, theirs: Node, criterion: Criterion) -> bool:
    difference = criterion.loss(*ours.children) - criterion.loss(*theirs.children)
    return abs(difference) <= TIE_TOLERANCE * criterion.loss(ours)


def _describe(node: Node, criterion: Criterion) -> str:
    if not node.children:
        return "stops"
    sizes = " + ".join(str(len(child.rows)) for child in node.children)
    return f"splits {sizes}, gaining {criterion.loss(node) - criterion.loss(*node.children):.12g}"
