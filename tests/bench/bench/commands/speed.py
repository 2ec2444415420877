"""Time fit and predict beside scikit-learn, oneDAL and ranger."""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from bench import report, runner
from bench.data import folder
from bench.data.dataset import Dataset
from bench.data.large import LARGE_SETS
from bench.job import NOT_RUN, Job, Outcome, equal_settings
from bench.runner import ONEDAL, RANGER, RFOREST, SCIKIT_LEARN, Runner


@dataclass(frozen=True)
class Result:
    name: str
    description: str
    outcomes: dict[str, Outcome]
    scores: dict[str, float]

    def seconds(self, operation: str) -> dict[str, float]:
        timed = {library: each for library, each in self.outcomes.items() if not each.excuse}
        return {library: each.timings[operation].seconds for library, each in timed.items()}

    def cells(self, figure: Callable[[str], str]) -> list[str]:
        return [each.excuse or figure(library) for library, each in self.outcomes.items()]

    def times(self, operation: str) -> list[str]:
        seconds = self.seconds(operation)
        return self.cells(lambda library: report.significant(seconds[library]))

    def score(self, library: str) -> str:
        return f"{self.scores[library]:.4f}"

    def memory(self, library: str) -> str:
        return report.megabytes(self.outcomes[library].timings["fit"].peak_bytes)


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        f"Sets that need no folder: {', '.join(LARGE_SETS)}. The last runs only if named, and "
        "ranger, which takes minutes on a generated set, runs only on one that is named."
    )
    folder.add_options(parser, required=False)
    runner.add_options(parser, (RFOREST, SCIKIT_LEARN, ONEDAL, RANGER), seconds=1.0)
    parser.add_argument("--folder-only", action="store_true", help="leave out the large sets")
    parser.add_argument("--no-oob", action="store_true", help="no out-of-bag figures, for anyone")
    parser.add_argument("--trees", type=int, help="default: 100, or 20 for a generated set")
    parser.add_argument(
        "--dtype",
        choices=("float32", "float64"),
        default="float32",
        help="of x; R holds the same values as doubles (default: %(default)s)",
    )


def run(options: argparse.Namespace) -> int:
    report.print_setup(options.libraries, options.threads)
    print(f"Input: {options.dtype}. Out-of-bag figures: {'off' if options.no_oob else 'on'}.")
    processes = Runner()
    results = [_run_set(data, n_trees, options, processes) for data, n_trees in _sets(options)]
    if not results:
        raise SystemExit("no set is chosen: give --data, or drop --folder-only")

    libraries = list(results[0].outcomes)
    _print_times("Fit", "fit", results, libraries)
    _print_times("Predict the held-out rows", "predict", results, libraries)
    report.print_table(
        "Held-out accuracy or R²",
        ["data", "training rows", *libraries],
        [[each.name, each.description, *each.cells(each.score)] for each in results],
    )
    report.print_table(
        "Peak memory that the fit adds to its process, MB",
        ["data", *libraries],
        [[each.name, *each.cells(each.memory)] for each in results],
    )
    return processes.exit_status


def _sets(options: argparse.Namespace) -> Iterator[tuple[Dataset, int]]:
    for name in folder.names(options, LARGE_SETS):
        yield folder.read(name, options).as_type(options.dtype), options.trees or 100
    for name, large in LARGE_SETS.items():
        if name in options.sets or not (options.sets or options.folder_only or large.only_if_named):
            yield large.make(name).as_type(options.dtype), options.trees or large.n_trees


def _run_set(data: Dataset, n_trees: int, options: argparse.Namespace, processes: Runner) -> Result:
    train, test = data.split()
    settings = equal_settings(data, n_trees) | {"oob_score": not options.no_oob}
    job = Job(train, test, settings, options.threads, seconds=options.seconds)
    slow = data.name in LARGE_SETS and LARGE_SETS[data.name].slow_for_ranger
    skipped = [RANGER] if slow and not options.sets else []
    outcomes = {
        library: Outcome(excuse=NOT_RUN) if library in skipped else processes.run(library, job)
        for library in options.libraries
    }
    scores = {
        library: test.score(outcome.values["predict"])
        for library, outcome in outcomes.items()
        if not outcome.excuse
    }
    return Result(data.name, f"{train.describe()}, {n_trees} trees", outcomes, scores)


def _print_times(title: str, operation: str, results: list[Result], libraries: list[str]) -> None:
    seconds = [each.seconds(operation) for each in results]
    speedups = [report.speedup(each) for each in seconds]
    rows = [
        [each.name, *each.times(operation), report.ratio(speedup)]
        for each, speedup in zip(results, speedups, strict=True)
    ]
    means = [_mean_time(library, seconds) for library in libraries]
    rows.append(["geometric mean", *means, report.ratio(report.geometric_mean(speedups))])
    report.print_table(f"{title}, seconds", ["data", *libraries, "fastest peer / rforest"], rows)


def _mean_time(library: str, seconds: list[dict[str, float]]) -> str:
    """Absent for a library that skipped a set, since its mean would not be comparable."""
    mean = report.geometric_mean(each.get(library) for each in seconds)
    complete = all(library in each for each in seconds)
    return report.significant(mean) if mean is not None and complete else report.ABSENT
