"""Peers' scores and converted models, kept on disk: unlike times, they do not depend on load."""

import hashlib
import json
from collections.abc import Callable
from pathlib import Path

import numpy as np

from bench.job import Job
from bench.places import HOME
from bench.runner import versioned


def cached_file(peer: str, job: Job, write: Callable[[Path], object], suffix: str = "") -> Path:
    digest = hashlib.sha256()
    description = [versioned(peer), job.settings, job.train.task, job.train.n_levels]
    digest.update(json.dumps(description, sort_keys=True).encode())
    for array in (job.train.x, job.train.y, job.train.weights, job.test.x, job.test.y):
        if array is not None:
            digest.update(str(array.shape).encode())
            digest.update(np.ascontiguousarray(array).data)

    path = HOME / "cache" / (digest.hexdigest() + suffix)
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        unfinished = path.with_suffix(".part")
        write(unfinished)
        unfinished.rename(path)
    return path


def cached_score(peer: str, job: Job, compute: Callable[[], float]) -> float:
    return float(cached_file(peer, job, lambda path: path.write_text(repr(compute()))).read_text())
