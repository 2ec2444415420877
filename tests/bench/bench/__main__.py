import argparse
import sys

from bench.commands import (
    accuracy,
    agreement,
    cases,
    chart,
    cores,
    features,
    growth,
    importance,
    imputation,
    intervals,
    latency,
    shap,
    size,
    speed,
)

COMMANDS = (
    *(speed, chart, latency, cases, cores, growth, size, importance, features),
    *(accuracy, agreement, imputation, intervals, shap),
)

parser = argparse.ArgumentParser(
    prog="tests/bench/run",
    description="Tables go to standard output as Markdown, and progress to standard error.",
)
subcommands = parser.add_subparsers(required=True, metavar="SUBCOMMAND")
for command in COMMANDS:
    name = command.__name__.rpartition(".")[2]
    subparser = subcommands.add_parser(name, help=command.__doc__, description=command.__doc__)
    command.add_options(subparser)
    subparser.set_defaults(run=command.run)

options = parser.parse_args()
sys.exit(options.run(options))
