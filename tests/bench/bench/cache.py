"""Peers' scores, kept on disk: unlike times, they do not depend on the machine's load."""

import hashlib
import json
from collections.abc import Callable

import numpy as np

from bench.job import Job
from bench.places import HOME


def cached_score(peer_version: str, job: Job, compute: Callable[[], float]) -> float:
    digest = hashlib.sha256()
    description = [peer_version, job.operations, job.settings, job.train.task, job.train.n_levels]
    digest.update(json.dumps(description, sort_keys=True).encode())
    for array in (job.train.x, job.train.y, job.test.x, job.test.y):
        digest.update(str(array.shape).encode())
        digest.update(np.ascontiguousarray(array).data)

    path = HOME / "scores" / digest.hexdigest()
    if not path.exists():
        score = compute()
        path.parent.mkdir(exist_ok=True)
        path.write_text(repr(score))
    return float(path.read_text())
