"""Measure a model's size, and time saving and loading it, beside scikit-learn's pickle."""

import argparse

from bench import report, runner
from bench.data import sets
from bench.job import Job, Outcome, equal_settings
from bench.libraries import RFOREST, SCIKIT_LEARN
from bench.runner import Runner

OPERATIONS = "fit", "save", "load", "count_nodes", "count_saved_bytes"


def add_options(parser: argparse.ArgumentParser) -> None:
    sets.add_options(parser)
    runner.add_threads_option(parser)
    runner.add_libraries_option(parser, (RFOREST, SCIKIT_LEARN))
    runner.add_seconds_option(parser, 0.3)


def run(options: argparse.Namespace) -> int:
    report.print_setup(options.libraries, options.threads)
    processes, rows = Runner(), []
    for data, n_trees in sets.chosen(options):
        settings = equal_settings(data, n_trees) | {"oob_score": False}
        job = Job(*data.split(), settings, options.threads, OPERATIONS, options.seconds)
        for library in options.libraries:
            cells = _cells(processes.run_or_stop(library, job))
            rows.append([data.name, data.describe_target(), library, *cells])
    figures = ["nodes", "bytes a node, saved", "in memory", "save", "load"]
    report.print_table(
        "Models, saved to memory and loaded from it", ["data", "target", "library", *figures], rows
    )
    return processes.exit_status


def _cells(outcome: Outcome) -> list[str]:
    n_nodes = int(outcome.values["count_nodes"])
    sizes = float(outcome.values["count_saved_bytes"]), outcome.timings["load"].kept_bytes
    return [
        f"{n_nodes:,}",
        *(f"{size / n_nodes:.1f}" for size in sizes),
        *(report.duration(outcome.seconds(operation)) for operation in ("save", "load")),
    ]
