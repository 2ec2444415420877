"""Time permutation importance beside the time that it adds to a fit of ranger's."""

import argparse

from bench import report, runner
from bench.data import sets
from bench.job import Job, equal_settings
from bench.libraries import RANGER, RFOREST
from bench.runner import Runner

OPERATION = "permutation_importance"


def add_options(parser: argparse.ArgumentParser) -> None:
    sets.add_options(parser)
    runner.add_threads_option(parser)
    runner.add_seconds_option(parser, 1.0)


def run(options: argparse.Namespace) -> int:
    report.print_setup((RFOREST, RANGER), options.threads)
    processes, rows = Runner(), []
    for data, n_trees in sets.chosen(options):
        if data.n_outputs > 1:
            continue
        settings = equal_settings(data, n_trees)
        job = Job(*data.split(), settings, options.threads, ("fit", OPERATION), options.seconds)
        seconds = {
            library: processes.run_or_stop(library, job).seconds(OPERATION)
            for library in (RFOREST, RANGER)
        }
        figures = *map(report.duration, seconds.values()), report.ratio(report.speedup(seconds))
        rows.append([data.name, str(n_trees), *figures])
    headers = ["data", "trees", RFOREST, RANGER, "ranger / rforest"]
    report.print_table("Permutation importance, beyond the fit", headers, rows)
    return processes.exit_status
