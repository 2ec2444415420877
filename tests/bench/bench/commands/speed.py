"""Time fit and batch prediction beside every peer."""

import argparse
import json
from dataclasses import asdict

from bench import race, report, runner
from bench.data import sets
from bench.job import Job, equal_settings
from bench.libraries import PREDICTORS, TRAINERS
from bench.places import HOME
from bench.race import Entry, Race
from bench.runner import Runner

RESULTS = HOME / "speed.json"


def add_options(parser: argparse.ArgumentParser) -> None:
    sets.add_options(parser)
    race.add_options(parser, TRAINERS + PREDICTORS)
    runner.add_threads_option(parser)
    parser.add_argument("--oob", action="store_true", help="with out-of-bag figures, for everyone")
    parser.add_argument(
        "--update",
        action="store_true",
        help="put these sets and libraries into the last run's results, and print them all",
    )


def run(options: argparse.Namespace) -> int:
    report.print_setup(options.libraries, options.threads)
    print(f"Input: {options.dtype}. Out-of-bag figures: {'on' if options.oob else 'off'}.")
    print(race.LEGEND)
    conditions = {name: getattr(options, name) for name in ("threads", "dtype", "oob", "trees")}
    earlier_conditions, races = read_results() if options.update else (conditions, {})
    if earlier_conditions != conditions:
        raise SystemExit(f"cannot update the last run, which had {earlier_conditions}")

    processes = Runner()
    for data, n_trees in sets.chosen(options):
        settings = equal_settings(data, n_trees) | {"oob_score": options.oob}
        job = Job(*data.split(), settings, options.threads, seconds=options.seconds)
        result = race.run(job, options, processes)
        races.setdefault(data.name, result).entries.update(result.entries)
        RESULTS.write_text(json.dumps([conditions, [asdict(each) for each in races.values()]]))
    _print_tables(list(races.values()))
    return processes.exit_status


def read_results() -> tuple[dict[str, object], dict[str, Race]]:
    """The last run's conditions, and its races by set."""
    if not RESULTS.exists():
        raise SystemExit(f"there are no results in {RESULTS}; run the speed benchmark first")
    conditions, races = json.loads(RESULTS.read_text())
    for each in races:
        each["entries"] = {library: Entry(**entry) for library, entry in each["entries"].items()}
    return conditions, {each["name"]: Race(**each) for each in races}


def _print_tables(races: list[Race]) -> None:
    race.print_times("Fit", "fit", races)
    race.print_times("Predict the held-out rows", "predict", races)
    race.print_scores(races)
    libraries = race.entrants(races, TRAINERS)
    report.print_table(
        "Peak memory that the fit adds to its process, MB",
        ["data", *libraries],
        [
            [each.name, *each.cells(libraries, lambda entry: report.megabytes(entry.fit_bytes))]
            for each in races
        ],
    )
