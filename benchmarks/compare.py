"""`craps compare molly`, against the same routine in crapssim. Both include their start-up."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.figure import Figure, in_turns

OURS = "from app.cli import main; main('compare molly --tables 2000 --seed 1 --json'.split())"
THEIRS = """
import json, crapssim
from crapssim.strategy.examples import ThreePointMolly

rolls = 0
for seed in range(2000):
    table = crapssim.Table(seed=seed)
    table.add_player(bankroll=1000, strategy=ThreePointMolly(10, odds_multiplier=2))
    table.run(max_rolls=float("inf"), max_shooter=10, verbose=False)
    rolls += table.dice.n_rolls
print(json.dumps({"rolls": rolls}))
"""


def measure(folder: Path) -> Iterator[Figure]:
    rate, baseline = in_turns(lambda: _rate(OURS), lambda: _rate(THEIRS), turns=3)
    found = f"{rate:,.0f} against {baseline:,.0f}: {rate / baseline:.2f}x (at least 5x)"
    yield Figure("Rolls a second of `craps compare`, against crapssim", found, rate >= 5 * baseline)


def _rate(program: str) -> float:
    began = time.perf_counter()
    printed = subprocess.check_output([sys.executable, "-c", program])
    return float(json.loads(printed)["rolls"] / (time.perf_counter() - began))
