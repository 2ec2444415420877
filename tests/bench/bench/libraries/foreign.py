"""The peers in R and Java: installs them, and hands jobs to their workers through files."""

import functools
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

from bench.data.dataset import Array, Dataset
from bench.job import N_BATCHES, QUANTILES, SCORED_OPERATIONS, UNSUPPORTED, Job, Outcome, Timing
from bench.libraries import Library
from bench.places import BENCH, HOME, ROOT

HERE = Path(__file__).parent
Command = list[str | Path]


def version(library: Library) -> str:
    if library.language == "Java":
        [jar] = _jars().glob(f"{library.package}-*.jar")
        return jar.stem.removeprefix(f"{library.package}-")
    command = [*_rscript(), "-e", f"cat(format(packageVersion('{library.package}')))"]
    return subprocess.check_output(command, text=True)


def run_foreign(library: Library, job: Job) -> Outcome:
    if job.train.n_outputs > 1 or not _can(library, job):
        return Outcome(excuse=UNSUPPORTED)
    is_java = library.language == "Java"
    worker = _java_worker(job.threads) if is_java else [*_rscript(), HERE / "worker.R"]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        request = {
            "package": library.package,
            "operations": job.operations,
            "scored_operations": SCORED_OPERATIONS,
            "seconds": job.seconds,
            "job": _write_job(job, folder / "job"),
            "warm_up": _write_job(job.warm_up(), folder / "warm_up"),
        }
        (folder / "request.json").write_text(json.dumps(request))
        subprocess.run([*worker, folder], check=True, stdout=subprocess.DEVNULL)
        timings = json.loads((folder / "timings.json").read_text())
        return Outcome(
            {operation: Timing(**timing) for operation, timing in timings.items()},
            {each: np.fromfile(folder / each) for each in timings if each in SCORED_OPERATIONS},
        )


def _can(library: Library, job: Job) -> bool:
    if library.language == "Java":
        return job.train.weights is None
    return job.settings.get("criterion") != "entropy"


@functools.cache
def _conda_programs(name: str) -> Path:
    """Where the programs of NAME-packages.txt are. Installs them if need be."""
    wanted, prefix = BENCH / f"{name}-packages.txt", HOME / name
    installed = prefix / "installed.txt"
    if not installed.exists() or installed.read_text() != wanted.read_text():
        if not shutil.which("micromamba"):
            raise SystemExit(
                "The R and Java peers need conda-forge, but micromamba is not on the PATH. "
                "Install it, or leave those peers out with --libraries."
            )
        print(f"Installing with micromamba into {prefix}: {wanted}", file=sys.stderr)
        action = "install" if prefix.exists() else "create"
        options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge"]
        command = ["micromamba", action, *options, "--prefix", str(prefix), "--file", str(wanted)]
        subprocess.run(command, check=True, stdout=sys.stderr)
        shutil.copyfile(wanted, installed)
    return prefix / "bin"


def _rscript() -> Command:
    return [
        "env",
        "-u",
        "R_LIBS",
        "R_LIBS_USER=NULL",
        _conda_programs("r") / "Rscript",
        "--vanilla",
    ]


@functools.cache
def _jars() -> Path:
    """Smile and what it needs, with the compiled worker beside them."""
    wanted, folder = [HERE / "pom.xml", HERE / "Worker.java"], HOME / "smile"
    installed, sources = folder / "installed.txt", "".join(path.read_text() for path in wanted)
    if not installed.exists() or installed.read_text() != sources:
        shutil.rmtree(folder, ignore_errors=True)
        print(f"Installing with Maven into {folder}: {wanted[0]}", file=sys.stderr)
        fetch = ["dependency:copy-dependencies", f"-DoutputDirectory={folder}"]
        javac = _conda_programs("java") / "javac"
        steps: list[Command] = [
            [ROOT / "cmake" / "install-packages", "maven"],
            ["mvn", "--quiet", "--batch-mode", "--file", wanted[0], *fetch],
            [javac, "-Xlint:all", "-Werror", "-cp", folder / "*", "-d", folder, wanted[1]],
        ]
        for step in steps:
            subprocess.run(step, check=True, stdout=sys.stderr)
        installed.write_text(sources)
    return folder


def _java_worker(threads: int) -> Command:
    pool = f"-Djava.util.concurrent.ForkJoinPool.common.parallelism={threads - 1}"
    options = [pool, "-XX:+UseParallelGC", "-Dslf4j.internal.verbosity=ERROR"]
    return [_conda_programs("java") / "java", *options, "-cp", f"{_jars()}:{_jars()}/*", "Worker"]


def _write_job(job: Job, folder: Path) -> dict[str, object]:
    return {
        "train": _write_rows(job.train, folder / "train"),
        "test": _write_rows(job.test, folder / "test"),
        "settings": job.settings,
        "threads": job.threads,
        "quantiles": QUANTILES,
        "n_batches": N_BATCHES,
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
