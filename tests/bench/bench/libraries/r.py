"""The peers that live in R: installs them, and hands jobs to worker.R through files."""

import functools
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

from bench.data.dataset import Array, Dataset
from bench.job import QUANTILES, SCORED_OPERATIONS, UNSUPPORTED, Job, Outcome, Timing
from bench.places import BENCH, HOME

WORKER = Path(__file__).with_name("worker.R")


@functools.cache
def rscript() -> list[str | Path]:
    """The command that runs R with the pinned packages, which it installs if need be."""
    wanted, prefix = BENCH / "r-packages.txt", HOME / "r"
    installed = prefix / "installed.txt"
    if not installed.exists() or installed.read_text() != wanted.read_text():
        if not shutil.which("micromamba"):
            raise SystemExit(
                "The R peers come from conda-forge, but micromamba is not on the PATH. "
                "Install it, or leave those peers out with --libraries."
            )
        print(f"Installing with micromamba into {prefix}: {wanted}", file=sys.stderr)
        action = "install" if prefix.exists() else "create"
        options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge"]
        command = ["micromamba", action, *options, "--prefix", str(prefix), "--file", str(wanted)]
        subprocess.run(command, check=True, stdout=sys.stderr)
        shutil.copyfile(wanted, installed)
    return ["env", "-u", "R_LIBS", "R_LIBS_USER=NULL", prefix / "bin" / "Rscript", "--vanilla"]


@functools.cache
def version(package: str) -> str:
    command = [*rscript(), "-e", f"cat(format(packageVersion('{package}')))"]
    return subprocess.check_output(command, text=True)


def run_in_r(package: str, job: Job) -> Outcome:
    if job.train.n_outputs > 1:
        return Outcome(excuse=UNSUPPORTED)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        request = {
            "package": package,
            "operations": job.operations,
            "scored_operations": SCORED_OPERATIONS,
            "seconds": job.seconds,
            "job": _write_job(job, folder / "job"),
            "warm_up": _write_job(job.warm_up(), folder / "warm_up"),
        }
        (folder / "request.json").write_text(json.dumps(request))
        subprocess.run([*rscript(), WORKER, folder], check=True, stdout=subprocess.DEVNULL)
        timings = json.loads((folder / "timings.json").read_text())
        return Outcome(
            {operation: Timing(**timing) for operation, timing in timings.items()},
            {each: np.fromfile(folder / each) for each in timings if each in SCORED_OPERATIONS},
        )


def _write_job(job: Job, folder: Path) -> dict[str, object]:
    return {
        "train": _write_rows(job.train, folder / "train"),
        "test": _write_rows(job.test, folder / "test"),
        "settings": job.settings,
        "threads": job.threads,
        "quantiles": QUANTILES,
    }


def _write_rows(data: Dataset, folder: Path) -> dict[str, object]:
    folder.mkdir(parents=True)
    arrays: dict[str, Array | None] = {"x": data.x, "y": data.y, "weights": data.weights}
    for name, array in arrays.items():
        if array is not None:
            np.ascontiguousarray(array, dtype=np.float64).tofile(folder / name)
    return {
        "folder": str(folder),
        "task": data.task,
        "n_features": data.n_features,
        "n_numeric": data.n_numeric,
    }
