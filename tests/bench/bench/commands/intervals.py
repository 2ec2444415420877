"""Measure the coverage of intervals, and compare quantiles and their times with ranger's."""

import argparse

import numpy as np

from bench import report, runner
from bench.data import folder
from bench.data.dataset import Array, Dataset
from bench.job import COVERAGE, QUANTILES, Job, Outcome, equal_settings
from bench.libraries import RANGER, RFOREST
from bench.runner import Runner

TIMED = ("fit", "predict_quantiles")


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Only sets with one regression output are run."
    folder.add_options(parser)
    runner.add_threads_option(parser)
    runner.add_libraries_option(parser, (RFOREST, RANGER))
    runner.add_seconds_option(parser, 0.3)


def run(options: argparse.Namespace) -> int:
    sets = [folder.read(name, options) for name in folder.names(options)]
    sets = [data for data in sets if data.task == "regression" and data.n_outputs == 1]
    if not sets:
        raise SystemExit("none of the chosen sets has one regression output")
    report.print_setup(options.libraries, options.threads)

    processes, rows = Runner(), []
    for data in sets:
        train, test = data.as_type("float32").split()
        settings = equal_settings(data) | {"quantiles": True}
        outcomes = {}
        for library in options.libraries:
            operations = (*TIMED, "predict_interval") if library == RFOREST else TIMED
            job = Job(train, test, settings, options.threads, operations, options.seconds)
            outcomes[library] = processes.run(library, job)
        rows += _rows(test, {name: each for name, each in outcomes.items() if not each.excuse})

    figures = [
        f"{COVERAGE:.0%} interval covers",
        "its mean width",
        "pinball loss",
        "fit",
        "predict",
    ]
    report.print_table(
        f"Intervals, and the quantiles {QUANTILES}, on held-out rows",
        ["data", "library", *figures, "loss against ranger's", "ranger / rforest, both times"],
        rows,
    )
    return processes.exit_status


def _rows(test: Dataset, outcomes: dict[str, Outcome]) -> list[list[str]]:
    losses = {name: _pinball_loss(test.y, _quantiles(each)) for name, each in outcomes.items()}
    times = {
        name: [each.timings[step].seconds for step in TIMED] for name, each in outcomes.items()
    }
    rows = []
    for library, outcome in outcomes.items():
        # ranger's interval is its outer quantiles.
        bounds = outcome.values.get("predict_interval", _quantiles(outcome))
        lower, y, upper = bounds[:, 0], test.y[:, 0], bounds[:, -1]
        covered = np.mean((lower <= y) & (y <= upper))
        row = [test.name, library, f"{covered:.1%}", f"{np.mean(upper - lower):.5g}"]
        row += [f"{losses[library]:.5g}", *map(report.duration, times[library])]
        if library == RFOREST and RANGER in outcomes:
            speedup = report.speedup({name: sum(each) for name, each in times.items()})
            row += [f"{losses[RFOREST] / losses[RANGER] - 1:+.1%}", report.ratio(speedup)]
        else:
            row += [report.ABSENT] * 2
        rows.append(row)
    return rows


def _quantiles(outcome: Outcome) -> Array:
    return outcome.values["predict_quantiles"].reshape(-1, len(QUANTILES))


def _pinball_loss(y: Array, quantiles: Array) -> float:
    excess, probabilities = y - quantiles, np.array(QUANTILES)
    return float(np.mean(np.maximum(probabilities * excess, (probabilities - 1) * excess)))
