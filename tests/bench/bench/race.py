"""One job on many libraries, compared where they are equally accurate."""

import argparse
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from bench import report, runner
from bench.job import NOT_RUN, UNSUPPORTED, Job, Outcome
from bench.libraries import LIBRARIES, PREDICTORS, RFOREST, TRAINERS
from bench.runner import Runner

LEAST_MARGIN = 0.005
MOST_GAPS_FILLED = 0.01
LEGEND = (
    "A time in brackets does not count, as that peer's held-out score is too low. A dash marks a "
    "peer that cannot do the job with its own code, and a blank one that was not run."
)


@dataclass(frozen=True)
class Entry:
    """One library's figures, or else a word on why there are none."""

    seconds: dict[str, float]
    score: float = math.nan
    fit_bytes: float = math.nan
    excuse: str = ""


@dataclass(frozen=True)
class Race:
    name: str
    description: str
    n_held_out: int
    entries: dict[str, Entry]

    def counts(self, library: str) -> bool:
        """Whether it is as accurate as rforest or as the best peer, within a margin.

        On few held-out rows the margin is the greatest standard error that an accuracy can have.
        """
        scores = {name: each.score for name, each in self.entries.items() if not each.excuse}
        own = scores.pop(RFOREST, math.inf)
        bar = min(own, max(scores.values(), default=own))
        margin = max(LEAST_MARGIN, 0.5 / math.sqrt(self.n_held_out))
        return library == RFOREST or self.entries[library].score >= bar - margin

    def seconds(self, operation: str) -> dict[str, float]:
        """Of the libraries that count."""
        return {
            library: each.seconds[operation]
            for library, each in self.entries.items()
            if operation in each.seconds and self.counts(library)
        }

    def speedup(self, operation: str) -> float | None:
        return report.speedup(self.seconds(operation))

    def cells(self, libraries: Sequence[str], figure: Callable[[Entry], str]) -> list[str]:
        entries = [self.entries.get(each, Entry({}, excuse=NOT_RUN)) for each in libraries]
        return [report.excuse(each.excuse) if each.excuse else figure(each) for each in entries]

    def time_cells(self, libraries: Sequence[str], operation: str, unit: float = 1) -> list[str]:
        cells = self.cells(
            libraries, lambda each: report.significant(each.seconds[operation] / unit)
        )
        discounted = {name for name, each in self.entries.items() if not each.excuse}
        discounted -= self.seconds(operation).keys()
        return [
            f"({cell})" if library in discounted else cell
            for library, cell in zip(libraries, cells, strict=True)
        ]


def add_options(parser: argparse.ArgumentParser, libraries: Sequence[str]) -> None:
    runner.add_libraries_option(parser, libraries)
    runner.add_seconds_option(parser, 0.3)
    parser.add_argument(
        "--slow-peers", action="store_true", help="run every library on every set, however large"
    )


def run(job: Job, options: argparse.Namespace, processes: Runner) -> Race:
    """The job's operations begin with "fit" and "predict"."""
    gapless = _without_gaps(job)

    def enter(library: str) -> Entry:
        if job.train.n_rows > LIBRARIES[library].most_rows and not options.slow_peers:
            return Entry({}, excuse=NOT_RUN)
        own_job = job if LIBRARIES[library].takes_gaps else gapless
        outcome = processes.run(library, own_job) if own_job else Outcome(excuse=UNSUPPORTED)
        if outcome.excuse:
            return Entry({}, excuse=outcome.excuse)
        timed = job.operations[1:] if library in PREDICTORS else job.operations
        seconds = {operation: outcome.seconds(operation) for operation in timed}
        score = job.test.score(outcome.values["predict"])
        return Entry(seconds, score, outcome.timings["fit"].peak_bytes)

    description = f"{job.train.describe()}, {job.count('n_estimators')} trees"
    entries = {library: enter(library) for library in options.libraries}
    return Race(job.train.name, description, job.test.n_rows, entries)


def _without_gaps(job: Job) -> Job | None:
    """A few gaps keep no peer out: it is given medians in their place, and that is not timed."""
    share = max(job.train.share_of_gaps(), job.test.share_of_gaps())
    if share == 0:
        return job
    if share > MOST_GAPS_FILLED:
        return None
    medians = np.nanmedian(job.train.x, axis=0)
    return replace(job, train=job.train.filled(medians), test=job.test.filled(medians))


def entrants(races: Sequence[Race], among: Sequence[str] = TRAINERS + PREDICTORS) -> list[str]:
    """The libraries that ran in any of the races."""
    ran = {name for race in races for name, each in race.entries.items() if each.excuse != NOT_RUN}
    return [library for library in among if library in ran]


def print_times(title: str, operation: str, races: Sequence[Race], *, mean: bool = True) -> None:
    libraries = entrants(races, TRAINERS) if operation == "fit" else entrants(races)
    rows = [
        [race.name, *race.time_cells(libraries, operation), report.ratio(race.speedup(operation))]
        for race in races
    ]
    if mean:
        speedup = report.geometric_mean(race.speedup(operation) for race in races)
        rows.append(["geometric mean", *[""] * len(libraries), report.ratio(speedup)])
    report.print_table(f"{title}, seconds", ["data", *libraries, "fastest peer / rforest"], rows)


def print_scores(races: Sequence[Race]) -> None:
    libraries = entrants(races)
    rows = [
        [race.name, race.description, *race.cells(libraries, lambda each: f"{each.score:.4f}")]
        for race in races
    ]
    report.print_table("Held-out accuracy or R²", ["data", "training rows", *libraries], rows)
