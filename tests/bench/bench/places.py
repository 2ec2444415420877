"""Where things are. `run` sets the variables."""

import os
from pathlib import Path

BENCH = Path(__file__).parent.parent
ROOT = BENCH.parent.parent
HOME = Path(os.environ["RFOREST_BENCH_HOME"])
LIBRARY = Path(os.environ["RFOREST_LIBRARY"]).absolute()
