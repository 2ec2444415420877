"""Time the prediction of one row, and of small batches, on one thread."""

import argparse
from dataclasses import replace

import numpy as np

from bench import race, report
from bench.data import sets
from bench.job import N_BATCHES, Job, equal_settings
from bench.libraries import ONNX_RUNTIME, PREDICTORS, RANGER, RFOREST, TRAINERS
from bench.race import Race
from bench.runner import Runner

OPERATIONS = {size: f"predict_batches:{size}" for size in N_BATCHES}
ROWS_NEEDED = max(size * count for size, count in N_BATCHES.items())


def add_options(parser: argparse.ArgumentParser) -> None:
    sets.add_options(parser)
    race.add_options(parser, TRAINERS + PREDICTORS)
    # ranger converts its whole forest at each call, which takes tens of milliseconds.
    parser.set_defaults(libraries=[each for each in TRAINERS + PREDICTORS if each != RANGER])


def run(options: argparse.Namespace) -> int:
    report.print_setup(options.libraries, threads=1)
    print("Each call gets other rows, and all but Smile are called from Python.", race.LEGEND)
    processes, races = Runner(), []
    for data, n_trees in sets.chosen(options):
        train, test = data.split()
        repeated = test.take(np.arange(max(test.n_rows, ROWS_NEEDED)) % test.n_rows)
        settings = equal_settings(data, n_trees) | {"oob_score": False}
        operations = "fit", "predict", *OPERATIONS.values()
        job = Job(train, repeated, settings, 1, operations, options.seconds)
        races.append(replace(race.run(job, options, processes), n_held_out=test.n_rows))

    libraries = race.entrants(races)
    report.print_table(
        "One call, µs",
        ["data", "rows", *libraries, "fastest peer / rforest", f"{ONNX_RUNTIME} / rforest"],
        [_row(each, size, libraries) for each in races for size in N_BATCHES],
    )
    return processes.exit_status


def _row(result: Race, size: int, libraries: list[str]) -> list[str]:
    operation = OPERATIONS[size]
    seconds = result.seconds(operation)
    pair = {library: seconds[library] for library in seconds.keys() & {RFOREST, ONNX_RUNTIME}}
    return [
        *(result.name, f"{size:,}"),
        *result.time_cells(libraries, operation, unit=N_BATCHES[size] * 1e-6),
        *(report.ratio(report.speedup(times)) for times in (seconds, pair)),
    ]
