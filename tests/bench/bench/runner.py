"""Runs each job in a process of its own, so that libraries share no memory and no threads."""

import argparse
import multiprocessing
import os
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from importlib import metadata

from bench import capi
from bench.job import FAILED, Job, Outcome
from bench.libraries import r
from bench.measure import run_here

RFOREST, SCIKIT_LEARN, ONEDAL, SHAP = "rforest", "scikit-learn", "oneDAL", "shap"
RANGER, RANDOM_FOREST, MISS_FOREST = "ranger", "randomForest", "missForest"

PYTHON_ADAPTERS = {
    RFOREST: "bench.libraries.rforest.Rforest",
    SCIKIT_LEARN: "bench.libraries.scikit_learn.ScikitLearn",
    ONEDAL: "bench.libraries.onedal.OneDal",
    SHAP: "bench.libraries.shap.Shap",
}


def add_threads_option(parser: argparse.ArgumentParser) -> None:
    cores = len(os.sched_getaffinity(0))
    parser.add_argument("--threads", type=int, default=cores, help="default: every core")


def add_options(parser: argparse.ArgumentParser, libraries: Sequence[str], seconds: float) -> None:
    add_threads_option(parser)
    parser.add_argument(
        "--libraries", nargs="+", choices=libraries, default=libraries, help="time only these"
    )
    parser.add_argument(
        "--seconds",
        type=float,
        default=seconds,
        help="repeat an operation for this long and take its best time (default: %(default)s)",
    )


def versioned(library: str) -> str:
    if library == RFOREST:
        return f"{library} {capi.function('version')().decode()}"
    if library in PYTHON_ADAPTERS:
        package = "scikit-learn-intelex" if library == ONEDAL else library
        return f"{library} {metadata.version(package)}"
    return f"{library} {r.version(library)}"


class Runner:
    """Goes on after a library fails, and remembers that one did."""

    def __init__(self) -> None:
        self.exit_status = 0
        self._context = multiprocessing.get_context("forkserver")
        self._context.set_forkserver_preload(["bench.measure", "sklearn.ensemble"])

    def run(self, library: str, job: Job) -> Outcome:
        try:
            outcome = self._run_apart(library, job)
        except Exception as error:
            print(f"{job.train.name}, {library}: {error!r}", file=sys.stderr)
            self.exit_status = 1
            return Outcome(excuse=FAILED)
        times = ", ".join(f"{name} {each.seconds:.3g} s" for name, each in outcome.timings.items())
        print(f"{job.train.name}, {library}: {outcome.excuse or times}", file=sys.stderr)
        return outcome

    def _run_apart(self, library: str, job: Job) -> Outcome:
        if library not in PYTHON_ADAPTERS:
            return r.run_in_r(library, job)
        with ProcessPoolExecutor(1, self._context) as process:
            return process.submit(run_here, PYTHON_ADAPTERS[library], job).result()
