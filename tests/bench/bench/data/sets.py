"""The choice among a folder's sets and the large ones."""

import argparse
from collections.abc import Iterator

from bench.data import folder
from bench.data.dataset import Dataset
from bench.data.large import LARGE_SETS

N_TREES = 100
N_TREES_ON_LARGE_SETS = 20


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.epilog = f"Large sets, which need no folder: {', '.join(LARGE_SETS)}."
    folder.add_options(parser, required=False)
    parser.add_argument("--folder-only", action="store_true", help="leave out the large sets")
    parser.add_argument(
        "--trees", type=int, help=f"default: {N_TREES}, or {N_TREES_ON_LARGE_SETS} on a large set"
    )
    parser.add_argument(
        "--dtype",
        choices=("float32", "float64"),
        default="float32",
        help="of x; R and Java hold the same values as doubles (default: %(default)s)",
    )


def chosen(options: argparse.Namespace) -> Iterator[tuple[Dataset, int]]:
    """Each set with its number of trees."""
    if options.folder_only and not options.data:
        raise SystemExit("no set is chosen: give --data, or drop --folder-only")
    for name in folder.names(options, LARGE_SETS):
        yield folder.read(name, options).as_type(options.dtype), options.trees or N_TREES
    for name, make in LARGE_SETS.items():
        if name in options.sets or not (options.sets or options.folder_only):
            yield make(name).as_type(options.dtype), options.trees or N_TREES_ON_LARGE_SETS
