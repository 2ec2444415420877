"""Times each binding beside C, on the same data with the same seed.

Usage: compare.py WORK_FOLDER LANGUAGE...

Each language has a launcher, with-LANGUAGE, that takes two commands:

    build FOLDER
    run FOLDER DATA N_ROWS N_COLUMNS N_CATEGORICAL THREADS FORM

DATA is little-endian doubles: x row by row, then y, which is 0 or 1. The last N_CATEGORICAL columns
of x are indices into the 20 levels "0" to "19". FORM is how the program holds x: "columns" is an
array for each, "by-row" and "by-column" are matrices, and "rows" is an array for each row.

A running program answers each line that it reads with a number. The first three are in seconds.

    fit      making a forest of 100 trees with seed 1, once the last is freed
    predict  the probabilities of all rows
    row      the probabilities of one row, as the mean over the first 2,000
    check    the sum, in row order, of the probabilities of class 1

A machine's speed drifts by more than a binding costs. So the programs take many short turns, and
each figure is the median of a binding's turns against C's in the same round.
"""

import operator
import random
import subprocess
import sys
from array import array
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

NAMES = {"c": "C", "r": "R", "go": "Go", "java": "Java"}
N_LEVELS = 20
ROUNDS = 21


class Shape(NamedTuple):
    n_rows: int
    n_columns: int
    n_categorical: int
    tries: int  # a turn's time is the least of these

    def __str__(self) -> str:
        levels = f", {self.n_categorical} categorical" if self.n_categorical else ""
        return f"{self.n_rows:,} × {self.n_columns:,}{levels}"


class Program(NamedTuple):
    language: str
    form: str

    def baseline(self) -> "Program":
        return Program("c", "by-row" if self.form == "rows" else self.form)


Ask = Callable[[str], float]
Turns = dict[Program, list[float]]

SHAPES = [
    Shape(2_000, 10, 0, tries=5),
    Shape(50_000, 20, 0, tries=1),
    Shape(20_000, 14, 8, tries=2),
    Shape(2_000, 1_000, 0, tries=2),
]
MATRIX_FORMS = {"r": ["by-column"], "go": ["by-row"], "java": ["by-row", "rows"]}


def write_data(path: Path, shape: Shape) -> None:
    stream = random.Random(1)
    x, y = array("d"), array("d")
    for _ in range(shape.n_rows):
        numbers = [stream.gauss(0, 1) for _ in range(shape.n_columns - shape.n_categorical)]
        levels = [stream.randrange(N_LEVELS) for _ in range(shape.n_categorical)]
        signal = numbers[0] * numbers[1] + numbers[2] + sum(level % 3 - 1 for level in levels[:2])
        x.extend(numbers + levels)
        y.append(signal > stream.gauss(0, 0.5))
    path.write_bytes((x + y).tobytes())


def command(work: Path, language: str, action: str, *arguments: object) -> list[str]:
    launcher = Path(__file__).with_name(f"with-{language}")
    return [str(word) for word in (launcher, action, work / language, *arguments)]


@contextmanager
def running(work: Path, program: Program, shape: Shape, threads: int) -> Iterator[Ask]:
    sizes = shape.n_rows, shape.n_columns, shape.n_categorical, threads
    words = command(work, program.language, "run", work / "data", *sizes, program.form)
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as child:

        def ask(question: str) -> float:
            assert child.stdout is not None
            print(question, file=child.stdin, flush=True)
            return float(child.stdout.readline())

        yield ask


def measure(work: Path, programs: list[Program], shape: Shape, threads: int) -> dict[str, Turns]:
    with ExitStack() as stack:
        asks = {p: stack.enter_context(running(work, p, shape, threads)) for p in programs}
        checks = {program: ask("check") for program, ask in asks.items()}
        if len(set(checks.values())) > 1:
            sys.exit(f"the programs predict differently: {checks}")

        def take_turns(task: str, tries: int) -> Turns:
            turns: Turns = {program: [] for program in programs}
            for _ in range(ROUNDS):
                for program in random.sample(programs, len(programs)):
                    turns[program].append(min(asks[program](task) for _ in range(tries)))
            return turns

        return {
            "fit": take_turns("fit", shape.tries),
            "predict": take_turns("predict", 3 * shape.tries),
            "row": take_turns("row", 2) if threads == 1 else {},
        }


def cells(program: Program, turns: dict[str, Turns]) -> list[str]:
    """Gives C's times, or a binding's against C's."""

    def against_c(task: str, compare: Callable[[float, float], float]) -> float:
        return median(map(compare, turns[task][program], turns[task][program.baseline()]))

    is_c = program.language == "c"
    figures = [
        f"{median(turns[task][program]) * 1e3:.3g} ms"
        if is_c
        else f"{against_c(task, operator.truediv):.2f}×"
        for task in ("fit", "predict")
    ]
    if turns["row"]:
        added = "" if is_c else f" ({against_c('row', operator.sub) * 1e6:+.1f})"
        figures.append(f"{median(turns['row'][program]) * 1e6:.1f} µs{added}")
    return figures


def main(work: Path, languages: list[str]) -> None:
    if unknown := set(languages) - MATRIX_FORMS.keys():
        sys.exit(f"unknown language {min(unknown)}; the choices are r, go and java")
    for language in ["c", *languages]:
        (work / language).mkdir(parents=True, exist_ok=True)
        subprocess.run(command(work, language, "build"), check=True, stdout=sys.stderr)

    print("| data | from | x | fit | predict | one row | fit, 2 threads | predict, 2 threads |")
    print("|---|---|---" + "|--:" * 5 + "|")
    for shape in SHAPES:
        write_data(work / "data", shape)
        bindings = [
            Program(language, form)
            for language in languages
            for form in (["columns"] if shape.n_categorical else MATRIX_FORMS[language])
        ]
        programs = [*dict.fromkeys(map(Program.baseline, bindings)), *bindings]
        one, two = (measure(work, programs, shape, threads) for threads in (1, 2))
        for program in programs:
            labels = [str(shape), NAMES[program.language], program.form]
            row = labels + cells(program, one) + cells(program, two)
            print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
