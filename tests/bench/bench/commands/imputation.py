"""Hide cells, and compare the fills and their times with rfImpute's and missForest's."""

import argparse
import statistics
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from bench import report, runner
from bench.cache import cached_score
from bench.data import folder, synthetic
from bench.data.dataset import Dataset
from bench.job import Job, Outcome, Settings
from bench.libraries import MISS_FOREST, RANDOM_FOREST, RFOREST
from bench.runner import Runner

PEERS = {"proximity": RANDOM_FOREST, "predictive": MISS_FOREST}
HIDDEN_SHARE = 0.2
# rforest and missForest run until the fills settle, but rfImpute always stops after five rounds.
VARIANTS: dict[str, dict[str, Settings]] = {
    "proximity": {"proximity": {}, "proximity, 5 rounds": {"impute_max_iter": 5}},
    "predictive": {"predictive": {}},
}


def add_options(parser: argparse.ArgumentParser) -> None:
    folder.add_options(parser)
    runner.add_threads_option(parser)
    parser.add_argument(
        "--rows", type=int, default=5_000, help="of each set (default: %(default)s)"
    )
    parser.add_argument("--seeds", type=int, default=2, help="ways to hide (default: %(default)s)")
    parser.add_argument(
        "--no-peer-times", action="store_true", help="run a peer only for errors not yet cached"
    )
    parser.add_argument(
        "--memory-rows",
        type=int,
        default=1_000_000,
        help="generated to measure memory on, or 0 to leave that out (default: %(default)s)",
    )


def run(options: argparse.Namespace) -> int:
    names = folder.names(options)
    report.print_setup((RFOREST, *PEERS.values()), options.threads)
    processes = Runner()
    sets = [folder.read(name, options).take(slice(options.rows)) for name in names]
    report.print_table(
        f"Imputing {HIDDEN_SHARE:.0%} of the cells with 100 trees; RMSE in standard deviations",
        ["data", "method", "peer", "RMSE", "peer's", "change", "time", "peer's", "peer / rforest"],
        [
            row
            for data in sets
            for method in PEERS
            for row in _compare(data, method, options, processes)
        ],
    )
    if options.memory_rows:
        report.print_table(
            f"Imputing {options.memory_rows:,} × {synthetic.N_FEATURES} doubles",
            ["method", "input, MB", "peak memory beyond the input, MB"],
            [_measure_memory(method, options, processes) for method in PEERS],
        )
    return processes.exit_status


def _job(whole: Dataset, method: str, seed: int, threads: int) -> Job:
    """Its test rows are the truth. Every setting but the number of trees is the library's own."""
    settings: Settings = {"n_estimators": 100, "impute_method": method, "random_state": seed}
    return Job(whole.with_gaps(HIDDEN_SHARE, seed), whole, settings, threads, ("impute",))


def _compare(
    data: Dataset, method: str, options: argparse.Namespace, processes: Runner
) -> Iterator[list[str]]:
    peer = PEERS[method]
    seconds: dict[str, list[float]] = {RFOREST: [], peer: []}

    def impute(library: str, job: Job) -> float:
        outcome = processes.run_or_stop(library, job)
        seconds[library].append(outcome.seconds("impute"))
        return _scaled_rmse(job, outcome)

    jobs = [_job(data, method, seed, options.threads) for seed in range(options.seeds)]
    theirs = statistics.mean(cached_score(peer, job, partial(impute, peer, job)) for job in jobs)
    if not seconds[peer] and not options.no_peer_times:
        impute(peer, jobs[0])

    for name, settings in VARIANTS[method].items():
        seconds[RFOREST].clear()
        ours = statistics.mean(impute(RFOREST, job.with_settings(settings)) for job in jobs)
        means = {library: statistics.mean(times) for library, times in seconds.items() if times}
        yield [
            *(data.name, name, peer),
            *(f"{ours:.4f}", f"{theirs:.4f}", f"{ours / theirs - 1:+.1%}"),
            *(report.duration(means[each]) if each in means else report.ABSENT for each in seconds),
            report.ratio(report.speedup(means)),
        ]


def _scaled_rmse(job: Job, outcome: Outcome) -> float:
    """Over the hidden numeric cells whose truth is known."""
    given, truth, filled = (
        cells[:, : job.train.n_numeric]
        for cells in (job.train.x, job.test.x, outcome.values["impute"].reshape(job.train.x.shape))
    )
    spread = np.nanstd(truth, axis=0)
    scored = np.isnan(given) & ~np.isnan(truth) & (spread > 0)
    errors = (filled - truth) / np.where(spread > 0, spread, 1)
    return float(np.sqrt(np.mean(errors[scored] ** 2)))


def _measure_memory(method: str, options: argparse.Namespace, processes: Runner) -> list[str]:
    whole = synthetic.classes(options.memory_rows).as_type("float64")
    job = replace(_job(whole, method, 0, options.threads), test=whole.take(slice(1)))
    # Memory grows with the threads at work, but not with further trees or rounds.
    brief = job.with_settings({"n_estimators": options.threads, "impute_max_iter": 1})
    timing = processes.run_or_stop(RFOREST, brief).timings["impute"]
    return [method, *map(report.megabytes, (whole.x.nbytes + whole.y.nbytes, timing.peak_bytes))]
