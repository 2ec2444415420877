"""Runs a job on a library that Python can call. The R and Java workers do likewise."""

import ctypes
import importlib
import re
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

import numpy as np

from bench.job import SCORED_OPERATIONS, UNSUPPORTED, Job, Outcome, Timing, UnsupportedError

Result = TypeVar("Result")


def run_here(adapter_path: str, job: Job) -> Outcome:
    """Imports the adapter only now, so that no process holds two libraries' copies of oneTBB."""
    module, _, name = adapter_path.rpartition(".")
    adapter = getattr(importlib.import_module(module), name)
    outcome = Outcome()
    try:
        adapter(job.warm_up()).warm_up()
        library = adapter(job)
        for operation in job.operations:
            method, *counts = operation.split(":")
            run = partial(getattr(library, method), *map(int, counts))
            outcome.timings[operation], result = measure(run, job.seconds)
            if operation in SCORED_OPERATIONS:
                outcome.values[operation] = np.asarray(result)
            del result  # so that freeing it does not count towards the next operation
    except UnsupportedError:
        return Outcome(excuse=UNSUPPORTED)
    return outcome


def measure(operation: Callable[[], Result], seconds: float) -> tuple[Timing, Result]:
    before = _resident_bytes()
    Path("/proc/self/clear_refs").write_text("5")  # Lowers the peak to the present size.
    times, result = _timed(operation)
    peak, kept = _status_bytes("VmHWM") - before, _resident_bytes() - before
    runs, spent = [times], times[0]
    while spent < seconds:
        # The earlier result stays alive until the clock has stopped, so freeing it is not timed.
        times, result = _timed(operation)
        runs.append(times)
        spent += times[0]
    return Timing(*min(runs), peak, kept), result


def _timed(operation: Callable[[], Result]) -> tuple[tuple[float, float], Result]:
    """Gives the time on the clock and on the processors."""
    cpu_start, start = time.process_time(), time.perf_counter()
    result = operation()
    return (time.perf_counter() - start, time.process_time() - cpu_start), result


def _resident_bytes() -> int:
    ctypes.CDLL(None).malloc_trim(0)
    return _status_bytes("VmRSS")


def _status_bytes(field: str) -> int:
    [kibibytes] = re.findall(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(kibibytes) * 1024
