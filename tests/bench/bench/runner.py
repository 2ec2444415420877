"""Runs each job in a process of its own, so that libraries share no memory and no threads."""

import argparse
import functools
import multiprocessing
import os
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from importlib import metadata

from bench import capi
from bench.job import FAILED, Job, Outcome
from bench.libraries import LIBRARIES, RFOREST, foreign
from bench.measure import run_here


def add_threads_option(parser: argparse.ArgumentParser) -> None:
    cores = len(os.sched_getaffinity(0))
    parser.add_argument("--threads", type=int, default=cores, help="default: every core")


def add_seconds_option(parser: argparse.ArgumentParser, seconds: float) -> None:
    parser.add_argument(
        "--seconds",
        type=float,
        default=seconds,
        help="repeat an operation for this long and take its best time (default: %(default)s)",
    )


def add_libraries_option(parser: argparse.ArgumentParser, libraries: Sequence[str]) -> None:
    parser.add_argument(
        "--libraries", nargs="+", choices=libraries, default=libraries, help="time only these"
    )


@functools.cache
def versioned(name: str) -> str:
    library = LIBRARIES[name]
    if name == RFOREST:
        return f"{name} {capi.function('version')().decode()}"
    if library.language == "Python":
        return f"{name} {metadata.version(library.package)}"
    return f"{name} {foreign.version(library)}"


class Runner:
    """Goes on after a library fails, and remembers that one did."""

    def __init__(self) -> None:
        self.exit_status = 0
        self._context = multiprocessing.get_context("forkserver")
        self._context.set_forkserver_preload(["bench.measure", "pandas", "sklearn.ensemble"])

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

    def run_or_stop(self, library: str, job: Job) -> Outcome:
        outcome = self.run(library, job)
        if outcome.excuse:
            raise SystemExit(f"cannot go on without {library} on {job.train.name}")
        return outcome

    def _run_apart(self, name: str, job: Job) -> Outcome:
        library = LIBRARIES[name]
        if library.language != "Python":
            return foreign.run_foreign(library, job)
        # What a library prints goes with the progress, not with the tables.
        streams = sys.stderr.fileno(), sys.stdout.fileno()
        with ProcessPoolExecutor(1, self._context, os.dup2, streams) as process:
            return process.submit(run_here, f"bench.libraries.{library.adapter}", job).result()
