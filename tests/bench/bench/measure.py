"""Runs a job on a library that Python can call. libraries/worker.R does the same in R."""

import importlib
import math
import re
import time
from collections.abc import Callable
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
        warming = adapter(job.warm_up())
        warming.fit()
        warming.predict()
        library = adapter(job)
        for operation in job.operations:
            outcome.timings[operation], result = measure(getattr(library, operation), job.seconds)
            if operation in SCORED_OPERATIONS:
                outcome.values[operation] = np.asarray(result)
    except UnsupportedError:
        return Outcome(excuse=UNSUPPORTED)
    return outcome


def measure(operation: Callable[[], Result], seconds: float) -> tuple[Timing, Result]:
    Path("/proc/self/clear_refs").write_text("5")  # Lowers the peak to the present size.
    before = _peak_bytes()
    best, spent, peak = math.inf, 0.0, None
    while peak is None or spent < seconds:
        # The earlier result stays alive until the clock has stopped, so freeing it is not timed.
        elapsed, result = _timed(operation)
        best, spent = min(best, elapsed), spent + elapsed
        if peak is None:
            peak = _peak_bytes() - before
    return Timing(best, peak), result


def _timed(operation: Callable[[], Result]) -> tuple[float, Result]:
    start = time.perf_counter()
    result = operation()
    return time.perf_counter() - start, result


def _peak_bytes() -> int:
    [kibibytes] = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(kibibytes) * 1024
