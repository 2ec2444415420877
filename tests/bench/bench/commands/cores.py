"""Measure what threads, AVX-512 and the out-of-bag figures each do to a fit."""

import argparse
from dataclasses import replace

from bench import report, runner
from bench.data import sets
from bench.job import Job, Timing, equal_settings
from bench.libraries import RFOREST
from bench.runner import Runner

MANY_CORES = 32
PHASES = {"coding": "fit_stumps", "out-of-bag pass": "compute_oob"}


def add_options(parser: argparse.ArgumentParser) -> None:
    sets.add_options(parser)
    runner.add_seconds_option(parser, 1.0)


def run(options: argparse.Namespace) -> int:
    report.print_setup([RFOREST], threads=2)
    processes, fits, phases = Runner(), [], []
    for data, n_trees in sets.chosen(options):
        train, test = data.split()
        with_oob = equal_settings(data, n_trees)
        plain = with_oob | {"oob_score": False}
        job = Job(train, test.take(slice(1)), plain, 2, ("fit",), options.seconds)
        variants = [
            job,
            replace(job, threads=1),
            replace(job, avx2_only=True),
            replace(job, settings=with_oob, operations=("fit", *PHASES.values())),
        ]
        outcomes = [processes.run_or_stop(RFOREST, variant) for variant in variants]
        two, one, avx2, oob = (outcome.seconds("fit") for outcome in outcomes)
        avx2_cell = report.ratio(avx2 / two if "avx512f" in report.vector_sets() else None)
        figures = [report.ratio(one / two), avx2_cell, f"{oob / two - 1:+.0%}"]
        fits.append([data.name, str(n_trees), report.duration(two), *figures])
        timings = [outcomes[-1].timings[operation] for operation in PHASES.values()]
        phases.append([data.name, *_serial_cells(timings, outcomes[-1].timings["fit"], n_trees)])

    headers = ["one thread / two", "AVX2 / AVX-512", "out-of-bag figures add"]
    report.print_table("A fit on two threads", ["data", "trees", "time", *headers], fits)
    headers = [text for phase in PHASES for text in (phase, "of which serial")]
    report.print_table(
        "Serial time, during which one of two threads is idle",
        ["data", *headers, "serial share of 100 trees", f"Amdahl's bound at {MANY_CORES} cores"],
        phases,
    )
    return processes.exit_status


def _serial_cells(phases: list[Timing], fit: Timing, n_trees: int) -> list[str]:
    """Coding is done once, and the rest of a fit's work grows with its trees."""
    serial = [max(2 * each.seconds - each.cpu_seconds, 0) for each in phases]
    coding = phases[0].cpu_seconds
    share = sum(serial) / (coding + (fit.cpu_seconds - coding) * 100 / n_trees)
    times = [
        time for each, part in zip(phases, serial, strict=True) for time in (each.seconds, part)
    ]
    bound = 1 / (share + (1 - share) / MANY_CORES)
    return [*map(report.duration, times), f"{share:.2%}", report.ratio(bound)]
