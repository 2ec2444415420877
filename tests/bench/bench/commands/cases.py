"""Time the fit of special kinds of data and settings, beside every peer that supports them."""

import argparse
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from bench import race, report, runner
from bench.data import synthetic
from bench.data.dataset import Dataset
from bench.job import Job, Settings, equal_settings
from bench.libraries import TRAINERS
from bench.runner import Runner


@dataclass(frozen=True)
class Case:
    data: Callable[[int], Dataset]
    settings: Settings = field(default_factory=dict)
    n_rows: int = 10_000  # to train on


LEAST_HELD_OUT = 1_000
CASES = {
    "entropy": Case(synthetic.classes, {"criterion": "entropy"}),
    "gaps": Case(synthetic.gaps),
    "categorical": Case(synthetic.categorical),
    "weights": Case(synthetic.weighted),
    "100-classes": Case(synthetic.many_classes),
    "class-outputs": Case(synthetic.several_labels),
    "regression-outputs": Case(synthetic.several_quantities),
    "wide": Case(synthetic.wide, n_rows=102),
    "tiny": Case(synthetic.classes, n_rows=150),
}


def add_options(parser: argparse.ArgumentParser) -> None:
    race.add_options(parser, TRAINERS)
    runner.add_threads_option(parser)
    parser.add_argument("--only", nargs="+", choices=CASES, default=CASES, help="run only these")
    parser.add_argument("--trees", type=int, default=100, help="default: %(default)s")


def run(options: argparse.Namespace) -> int:
    report.print_setup(options.libraries, options.threads)
    print("Generated rows. Out-of-bag figures: off.", race.LEGEND)
    processes, races = Runner(), []
    for name in options.only:
        case = CASES[name]
        n_all = case.n_rows + max(case.n_rows, LEAST_HELD_OUT)
        data = replace(case.data(n_all), name=name, training_share=case.n_rows / n_all)
        settings = equal_settings(data, options.trees) | {"oob_score": False} | case.settings
        job = Job(*data.split(), settings, options.threads, seconds=options.seconds)
        races.append(race.run(job, options, processes))
    race.print_times("Fit", "fit", races, mean=False)
    race.print_scores(races)
    return processes.exit_status
