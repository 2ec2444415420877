"""Figures as Markdown."""

import math
import re
import statistics
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np
from tabulate import tabulate

from bench.job import NOT_RUN, UNSUPPORTED
from bench.libraries import RFOREST
from bench.runner import versioned

ABSENT = "-"
CPU_INFO = Path("/proc/cpuinfo")


def print_table(title: str, headers: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    alignment = ["left"] + ["right"] * (len(headers) - 1)
    table = tabulate(rows, headers, "pipe", disable_numparse=True, colalign=alignment)
    print(f"\n### {title}\n\n{table}", flush=True)


def cpu_model() -> str:
    return next(iter(re.findall(r"model name\s*: (.*)", CPU_INFO.read_text())), "unnamed CPU")


def vector_sets() -> list[str]:
    flags = CPU_INFO.read_text().split()
    return [name for name in ("avx2", "avx512f", "asimd", "sve") if name in flags]


def print_setup(libraries: Iterable[str], threads: int) -> None:
    vectors, versions = ", ".join(vector_sets()), ", ".join(map(versioned, libraries))
    print(f"{cpu_model()} ({vectors}); threads: {threads}. {versions}.", flush=True)


def excuse(word: str) -> str:
    return {UNSUPPORTED: ABSENT, NOT_RUN: ""}.get(word, word)


def significant(value: float) -> str:
    return np.format_float_positional(value, 3, unique=False, fractional=False, trim="-")


def duration(seconds: float) -> str:
    for unit, length in (("s", 1.0), ("ms", 1e-3)):
        if seconds >= length:
            return f"{significant(seconds / length)} {unit}"
    return f"{significant(seconds / 1e-6)} µs"


def megabytes(n_bytes: float) -> str:
    return ABSENT if math.isnan(n_bytes) else f"{n_bytes / 1e6:,.0f}"


def speedup(seconds: Mapping[str, float]) -> float | None:
    """The fastest peer's time over rforest's, where there are both."""
    peers = [time for library, time in seconds.items() if library != RFOREST]
    return min(peers) / seconds[RFOREST] if peers and RFOREST in seconds else None


def ratio(value: float | None) -> str:
    return ABSENT if value is None else f"{significant(value)}×"


def geometric_mean(values: Iterable[float | None]) -> float | None:
    present = [value for value in values if value is not None]
    return statistics.geometric_mean(present) if present else None
