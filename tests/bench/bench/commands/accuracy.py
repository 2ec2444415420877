"""Compare held-out scores with scikit-learn's, over seeds and folds."""

import argparse
import math
import sys
from collections.abc import Iterator
from functools import partial

import numpy as np

from bench import report, runner
from bench.cache import cached_score
from bench.data import folder
from bench.data.dataset import Array, Dataset
from bench.job import Job, equal_settings
from bench.libraries import RFOREST, SCIKIT_LEARN
from bench.libraries.rforest import Rforest
from bench.libraries.scikit_learn import ScikitLearn

N_FOLDS = 5
ROWS_NEEDING_ONE_REPEAT = 100_000
LEAST_PREDICTIONS = 16_000  # keeps a tiny set's standard error near 0.0015


def add_options(parser: argparse.ArgumentParser) -> None:
    folder.add_options(parser)
    runner.add_threads_option(parser)
    parser.add_argument(
        "--repeats",
        type=int,
        help=f"of {N_FOLDS}-fold cross-validation (default: more, the smaller the set)",
    )


def run(options: argparse.Namespace) -> int:
    names = folder.names(options)
    report.print_setup((RFOREST, SCIKIT_LEARN), options.threads)
    rows, means, errors = [], [], []
    for name in names:
        data = folder.read(name, options).as_type("float32")
        scores = np.array([_scores(job) for job in _jobs(data, options)])
        means.append(scores.mean(axis=0))
        errors.append(np.std(scores[:, 0] - scores[:, 1], ddof=1) / math.sqrt(len(scores)))
        rows.append([name, data.describe(), str(len(scores)), *_cells(means[-1], errors[-1])])
        print(*rows[-1], sep="  ", file=sys.stderr)
    rows.append(["mean", "", "", *_cells(np.mean(means, axis=0), math.hypot(*errors) / len(names))])
    report.print_table(
        "Held-out accuracy or R², averaged over seeds and folds",
        ["data", "rows", "fits", RFOREST, SCIKIT_LEARN, "difference", "its standard error"],
        rows,
    )
    return 0


def _jobs(data: Dataset, options: argparse.Namespace) -> Iterator[Job]:
    for repeat in range(options.repeats or _enough_repeats(data.n_rows)):
        folds = np.random.default_rng(repeat).permutation(data.n_rows) % N_FOLDS
        for fold in range(N_FOLDS):
            settings = equal_settings(data, seed=repeat * N_FOLDS + fold) | {"oob_score": False}
            yield Job(data.take(folds != fold), data.take(folds == fold), settings, options.threads)


def _enough_repeats(n_rows: int) -> int:
    by_size = round(math.sqrt(ROWS_NEEDING_ONE_REPEAT / n_rows))
    return max(by_size, math.ceil(LEAST_PREDICTIONS / n_rows))


def _scores(job: Job) -> tuple[float, float]:
    peer = cached_score(SCIKIT_LEARN, job, partial(_score, ScikitLearn, job))
    return _score(Rforest, job), peer


def _score(adapter: type[Rforest | ScikitLearn], job: Job) -> float:
    library = adapter(job)
    library.fit()
    return job.test.score(library.predict())


def _cells(scores: Array, error: float) -> list[str]:
    ours, theirs = scores
    return [f"{ours:.4f}", f"{theirs:.4f}", f"{ours - theirs:+.4f}", f"{error:.4f}"]
