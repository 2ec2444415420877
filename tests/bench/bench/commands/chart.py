"""Draw the README's chart from the last run of the speed benchmark."""

import argparse
from pathlib import Path

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from bench import report
from bench.commands.speed import read_results
from bench.libraries import RFOREST
from bench.places import ROOT
from bench.race import Race

PANELS = {"fit": "Fit", "predict": "Predict"}
STYLE = {"svg.fonttype": "none", "svg.hashsalt": "", "font.size": 9}
BAR_COLOUR, PEER_COLOUR = "#2a7f62", "#555555"


def add_options(parser: argparse.ArgumentParser) -> None:
    default = ROOT / "docs" / "speed.svg"
    parser.add_argument("--output", type=Path, default=default, help="default: docs/speed.svg")


def run(options: argparse.Namespace) -> int:
    conditions, by_name = read_results()
    races = [race for race in by_name.values() if all(map(race.speedup, PANELS))]
    if not races:
        raise SystemExit("the last run has no set on which both rforest and a peer were timed")
    races.sort(key=lambda race: race.speedup("fit") or 0)
    with rc_context(STYLE):
        figure = Figure(figsize=(9, 1.2 + 0.24 * len(races)), layout="constrained")
        for axes, operation in zip(figure.subplots(1, 2, sharey=True), PANELS, strict=True):
            _draw(axes, operation, races)
        figure.supxlabel(
            "Times as fast as the fastest peer of equal accuracy (dashed line), "
            f"on {conditions['threads']} threads of an {report.cpu_model()}",
            fontsize="medium",
        )
        figure.savefig(options.output, metadata={"Date": None, "Creator": None})
    return 0


def _draw(axes: Axes, operation: str, races: list[Race]) -> None:
    speedups = [race.speedup(operation) or 0 for race in races]
    labels = [
        f"{speedup:.1f}× {_fastest_peer(race, operation)}"
        for race, speedup in zip(races, speedups, strict=True)
    ]
    bars = axes.barh([race.name for race in races], speedups, height=0.7, color=BAR_COLOUR)
    axes.bar_label(bars, labels, padding=3, fontsize="small")
    axes.axvline(1, color=PEER_COLOUR, linestyle="--", linewidth=1)
    mean = report.geometric_mean(speedups)
    axes.set_title(f"{PANELS[operation]}: {mean:.1f}× as a geometric mean", loc="left")
    axes.margins(x=0.35, y=0.02)
    axes.tick_params(left=False)
    axes.spines[["top", "right", "left"]].set_visible(False)


def _fastest_peer(race: Race, operation: str) -> str:
    seconds = race.seconds(operation)
    return min(seconds.keys() - {RFOREST}, key=seconds.__getitem__)
