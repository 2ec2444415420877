"""Measure how a fit's time and memory grow from a million rows to ten million."""

import argparse

from bench import report, runner
from bench.data import large
from bench.job import Job, equal_settings
from bench.libraries import RFOREST
from bench.runner import Runner


def add_options(parser: argparse.ArgumentParser) -> None:
    runner.add_threads_option(parser)
    parser.add_argument("--rows", type=int, default=10_000_000, help="default: %(default)s")
    parser.add_argument("--trees", type=int, default=10, help="default: %(default)s")


def run(options: argparse.Namespace) -> int:
    report.print_setup([RFOREST], options.threads)
    whole = large.classification("generated", options.rows).as_type("float32")
    settings = equal_settings(whole, options.trees)
    processes, rows, times = Runner(), [], []
    for n_rows in (options.rows // 10, options.rows):
        data = whole.take(slice(n_rows))
        job = Job(data, data.take(slice(1)), settings, options.threads, ("fit", "save", "load"))
        timings = processes.run_or_stop(RFOREST, job).timings
        fit, model = timings["fit"], timings["load"].kept_bytes
        times.append(fit.seconds / options.trees)
        working = fit.peak_bytes - model
        rows.append(
            [
                *(data.describe(), report.duration(times[-1]), report.ratio(times[-1] / times[0])),
                *map(report.megabytes, (data.x.nbytes, model, working)),
                report.ratio(working / data.x.nbytes),
            ]
        )
    memory = ["x, MB", "model, MB", "working memory, MB", "working memory / x"]
    report.print_table(
        f"A fit of {options.trees} trees on float32 rows, with out-of-bag figures",
        ["training rows", "time a tree", "growth", *memory],
        rows,
    )
    return processes.exit_status
