"""Time every feature at a small and a large size, beside the peers that have it."""

import argparse
from collections import defaultdict

from bench import report, runner
from bench.commands.feature_table import FEATURES, Feature
from bench.job import Job, Outcome, equal_settings
from bench.libraries import RFOREST
from bench.runner import Runner

LIBRARIES = (RFOREST, *dict.fromkeys(peer for feature in FEATURES for peer in feature.peers))

# By feature name and row count, then by library.
Outcomes = dict[tuple[str, int], dict[str, Outcome]]


def add_options(parser: argparse.ArgumentParser) -> None:
    runner.add_threads_option(parser)
    runner.add_libraries_option(parser, LIBRARIES)
    runner.add_seconds_option(parser, 0.1)
    parser.add_argument(
        "--only", nargs="+", default=[""], metavar="TEXT", help="features whose names hold one"
    )
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies every row count")


def run(options: argparse.Namespace) -> int:
    chosen = [each for each in FEATURES if any(text in each.name for text in options.only)]
    if not chosen:
        raise SystemExit("no feature matches; there are: " + "; ".join(f.name for f in FEATURES))
    report.print_setup(options.libraries, options.threads)

    processes = Runner()
    outcomes: Outcomes = defaultdict(dict)
    for library in options.libraries:
        for batch in _batches([each for each in chosen if library in (RFOREST, *each.peers)]):
            for n_rows in _sizes(batch[0], options):
                outcome = processes.run(library, _job(batch, n_rows, options))
                for feature in batch:
                    outcomes[feature.name, n_rows][library] = outcome

    rows = [
        [feature.name, f"{n_rows:,}", *_cells(feature, outcomes[feature.name, n_rows])]
        for feature in chosen
        for n_rows in _sizes(feature, options)
    ]
    headers = ["feature", "training rows", RFOREST, "peers", "fastest peer / rforest"]
    report.print_table("Features, with 100 trees on 20 generated columns", headers, rows)
    return processes.exit_status


def _sizes(feature: Feature, options: argparse.Namespace) -> list[int]:
    return [round(n_rows * options.scale) for n_rows in feature.sizes]


def _batches(features: list[Feature]) -> list[list[Feature]]:
    """Features that can use one fitted forest."""
    batches = defaultdict(list)
    for each in features:
        batches[each.data, repr(each.settings), each.sizes].append(each)
    return list(batches.values())


def _job(batch: list[Feature], n_rows: int, options: argparse.Namespace) -> Job:
    train, test = batch[0].data(n_rows * 5 // 4).split()
    operations = dict.fromkeys(step for each in batch for step in _steps(each))
    settings = equal_settings(train) | batch[0].settings
    return Job(train, test, settings, options.threads, tuple(operations), options.seconds)


def _steps(feature: Feature) -> list[str]:
    """The feature's operation, after those whose results it needs."""
    fit = [] if feature.operation.startswith(("fit", "tune", "impute")) else ["fit"]
    save = ["save"] if feature.operation == "load" else []
    return [*fit, *save, feature.operation]


def _cost(feature: Feature, outcome: Outcome) -> str:
    timing = outcome.timings[feature.operation]
    memory = f" ({report.megabytes(timing.peak_bytes)} MB)" if feature.shows_memory else ""
    return report.duration(timing.seconds) + memory


def _cells(feature: Feature, outcomes: dict[str, Outcome]) -> list[str]:
    seconds = {
        library: outcome.timings[feature.operation].seconds
        for library, outcome in outcomes.items()
        if not outcome.excuse
    }
    texts = {library: each.excuse or _cost(feature, each) for library, each in outcomes.items()}
    own = texts.pop(RFOREST, report.ABSENT)
    peers = ", ".join(f"{library} {text}" for library, text in texts.items())
    return [own, peers or report.ABSENT, report.ratio(report.speedup(seconds))]
