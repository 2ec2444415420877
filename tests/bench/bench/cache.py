"""Peers' scores and converted models, kept on disk: unlike times, they do not depend on load."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from bench.job import Job
from bench.places import HOME
from bench.runner import versioned


def _cached_file(peer: str, job: Job, write: Callable[[Path], object], suffix: str = "") -> Path:
    digest = hashlib.sha256()
    description = [versioned(peer), job.settings, job.train.task, job.train.n_levels]
    digest.update(json.dumps(description, sort_keys=True).encode())
    for array in (job.train.x, job.train.y, job.train.weights, job.test.x, job.test.y):
        if array is not None:
            digest.update(str(array.shape).encode())
            digest.update(array.tobytes())

    path = HOME / "cache" / (digest.hexdigest() + suffix)
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        unfinished = path.with_suffix(".part")
        write(unfinished)
        unfinished.rename(path)
    return path


def cached_score(peer: str, job: Job, compute: Callable[[], float]) -> float:
    path = _cached_file(peer, job, lambda path: path.write_text(repr(compute())))
    return float(path.read_text())


def cached_model(peer: str, job: Job, write: Callable[[Path], object], suffix: str) -> Path:
    return _cached_file(peer, replace(job, test=job.test.take(slice(0))), write, suffix)
