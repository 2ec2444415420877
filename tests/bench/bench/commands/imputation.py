"""Hide cells, and compare the fills and their times with rfImpute's and missForest's."""

import argparse
import statistics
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


def add_options(parser: argparse.ArgumentParser) -> None:
    folder.add_options(parser)
    runner.add_threads_option(parser)
    parser.add_argument(
        "--rows", type=int, default=5_000, help="of each set (default: %(default)s)"
    )
    parser.add_argument("--seeds", type=int, default=3, help="ways to hide (default: %(default)s)")
    parser.add_argument(
        "--no-peer-times", action="store_true", help="run a peer only for errors not yet cached"
    )
    parser.add_argument(
        "--memory",
        nargs="*",
        choices=PEERS,
        default=["proximity"],
        help="methods whose memory to measure on generated rows (default: proximity)",
    )
    parser.add_argument("--memory-rows", type=int, default=1_000_000, help="default: %(default)s")


def run(options: argparse.Namespace) -> int:
    names = folder.names(options)
    report.print_setup((RFOREST, *PEERS.values()), options.threads)
    processes = Runner()
    sets = [folder.read(name, options).take(slice(options.rows)) for name in names]
    report.print_table(
        f"Imputing {HIDDEN_SHARE:.0%} of the cells with 100 trees; RMSE in standard deviations",
        ["data", "method", "peer", "RMSE", "peer's", "change", "time", "peer's", "peer / rforest"],
        [_compare(data, method, options, processes) for data in sets for method in PEERS],
    )
    if options.memory:
        report.print_table(
            f"Imputing {options.memory_rows:,} × {synthetic.N_FEATURES} doubles",
            ["method", "time", "input, MB", "peak memory beyond the input, MB"],
            [_measure_memory(method, options, processes) for method in options.memory],
        )
    return processes.exit_status


def _job(whole: Dataset, method: str, seed: int, threads: int) -> Job:
    """Its test rows are the truth. Every setting but the number of trees is the library's own."""
    settings: Settings = {"n_estimators": 100, "impute_method": method, "random_state": seed}
    return Job(whole.with_gaps(HIDDEN_SHARE, seed), whole, settings, threads, ("impute",))


def _compare(
    data: Dataset, method: str, options: argparse.Namespace, processes: Runner
) -> list[str]:
    peer = PEERS[method]
    seconds: dict[str, list[float]] = {RFOREST: [], peer: []}

    def impute(library: str, job: Job) -> float:
        outcome = processes.run_or_stop(library, job)
        error = _scaled_rmse(job, outcome)
        seconds[library].append(outcome.timings["impute"].seconds)
        return error

    jobs = [_job(data, method, seed, options.threads) for seed in range(options.seeds)]
    theirs = statistics.mean(cached_score(peer, job, partial(impute, peer, job)) for job in jobs)
    if not seconds[peer] and not options.no_peer_times:
        impute(peer, jobs[0])
    ours = statistics.mean(impute(RFOREST, job) for job in jobs)

    medians = {library: statistics.median(times) for library, times in seconds.items() if times}
    return [
        *(data.name, method, peer),
        *(f"{ours:.4f}", f"{theirs:.4f}", f"{ours / theirs - 1:+.1%}"),
        *(report.duration(medians[each]) if each in medians else report.ABSENT for each in seconds),
        report.ratio(report.speedup(medians)),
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
    job = _job(
        synthetic.classes(options.memory_rows).as_type("float64"), method, 0, options.threads
    )
    outcome = processes.run_or_stop(RFOREST, replace(job, test=job.test.take(slice(1))))
    timing = outcome.timings["impute"]
    sizes = job.train.x.nbytes + job.train.y.nbytes, timing.peak_bytes
    return [method, report.duration(timing.seconds), *map(report.megabytes, sizes)]
