"""Times each binding beside C, on the same data with the same seed.

Usage: compare.py WORK_FOLDER LANGUAGE...

Each language has a launcher, with-LANGUAGE, that takes two commands:

    build FOLDER
    run FOLDER DATA N_ROWS N_COLUMNS THREADS REPEATS

DATA is little-endian doubles: x row by row, then y, which is 0 or 1. A run fits 100 trees with
seed 1, and prints four lines of a name and a number. Each time is the least of REPEATS, in seconds.

    fit      making a forest and fitting it
    predict  the probabilities of all rows
    row      the probabilities of one row, as the mean over the first 2,000. This is the least
             of 30 passes (in R, 3), because the first few find the model outside the caches.
    check    the sum, in row order, of the probabilities of class 1
"""

import random
import subprocess
import sys
from array import array
from pathlib import Path
from typing import NamedTuple

Figures = dict[str, float]

NAMES = {"c": "C", "r": "R", "go": "Go", "java": "Java"}
ROUNDS = 3  # The languages take turns, so that a slow spell of the machine does not hit just one.


class Size(NamedTuple):
    n_rows: int
    n_columns: int
    repeats: int


SIZES = [Size(2_000, 10, repeats=50), Size(50_000, 20, repeats=5)]


def write_data(path: Path, size: Size) -> None:
    stream = random.Random(1)
    x = array("d", (stream.gauss(0, 1) for _ in range(size.n_rows * size.n_columns)))
    starts = range(0, len(x), size.n_columns)
    y = array("d", (x[i] * x[i + 1] + x[i + 2] > stream.gauss(0, 0.5) for i in starts))
    path.write_bytes((x + y).tobytes())


def launch(work: Path, language: str, command: str, *arguments: object) -> str:
    launcher = Path(__file__).with_name(f"with-{language}")
    words = [str(word) for word in (launcher, command, work / language, *arguments)]
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, text=True).stdout


def measure(work: Path, languages: list[str], size: Size, threads: int) -> dict[str, Figures]:
    """Gives each language's least figures, and C's on column-major data if R is among them."""
    programs: dict[str, tuple[str, list[str]]]  # the launcher and its extra arguments
    programs = {language: (language, []) for language in ["c", *languages]}
    if "r" in languages:
        programs["c-by-column"] = ("c", ["column-major"])
    arguments = (work / "data", size.n_rows, size.n_columns, threads, size.repeats)
    least: dict[str, Figures] = {name: {} for name in programs}
    for _ in range(ROUNDS):
        for name, (language, extra) in programs.items():
            for line in launch(work, language, "run", *arguments, *extra).splitlines():
                figure, number = line.split()
                least[name][figure] = min(float(number), least[name].get(figure, float("inf")))
            if least[name]["check"] != least["c"]["check"]:
                sys.exit(f"{name} and C predict differently: {least[name]}, {least['c']}")
    return least


def cells(language: str, least: dict[str, Figures]) -> list[str]:
    """Gives C's times, or a binding's against C's."""
    own = least[language]
    row = f"{own['row'] * 1e6:.1f} µs"
    if language == "c":
        return [f"{own['fit'] * 1e3:.1f} ms", f"{own['predict'] * 1e3:.2f} ms", row]
    c = least["c-by-column" if language == "r" else "c"]
    ratios = [f"{own[figure] / c[figure]:.2f}×" for figure in ("fit", "predict")]
    return [*ratios, f"{row} ({(own['row'] - least['c']['row']) * 1e6:+.1f})"]


def main(work: Path, languages: list[str]) -> None:
    if unknown := set(languages) - {"r", "go", "java"}:
        sys.exit(f"unknown language {min(unknown)}; the choices are r, go and java")
    for language in ["c", *languages]:
        (work / language).mkdir(parents=True, exist_ok=True)
        launch(work, language, "build")

    print("| data | threads | from | fit | predict | one row | fit's speed-up over 1 thread |")
    print("|---" * 7 + "|")
    for size in SIZES:
        write_data(work / "data", size)
        by_threads = {threads: measure(work, languages, size, threads) for threads in (1, 2)}
        for threads, least in by_threads.items():
            for language in ["c", *languages]:
                labels = [f"{size.n_rows:,} × {size.n_columns}", str(threads), NAMES[language]]
                speed_up = by_threads[1][language]["fit"] / least[language]["fit"]
                figures = [*cells(language, least), f"{speed_up:.2f}×" if threads > 1 else ""]
                print("|", " | ".join(labels + figures), "|", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
