"""`craps simulate` and `craps compare` against crapssim, each in a process of its own."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import harmonic_mean

from app.cli.simulate import play
from app.game.bets import Line
from app.game.context import Game
from app.game.dice import SeededDice
from benchmarks.figure import Figure, at_least, in_turns

TURNS = 3
ROUNDS, TABLES = 50_000, 2_000

CRAPS = "from app.cli import main; main({!r}.split())"
PASS_LINE = """
import crapssim
from crapssim.strategy.single_bet import BetPassLine

table = crapssim.Table(seed=1)
table.add_player(bankroll=10**9, strategy=BetPassLine(10))
table.run(max_rolls={rolls}, verbose=False)
"""
MOLLY = f"""
import json, crapssim
from crapssim.strategy.examples import ThreePointMolly

rolls = 0
for seed in range({TABLES}):
    table = crapssim.Table(seed=seed)
    table.add_player(bankroll=1000, strategy=ThreePointMolly(10, odds_multiplier=2))
    table.run(max_rolls=float("inf"), max_shooter=10, verbose=False)
    rolls += table.dice.n_rolls
print(json.dumps(dict(rolls=rolls)))
"""


def simulate(folder: Path) -> Iterator[Figure]:
    # The command does not print how many rolls it made, so the same game is played here to count.
    game = Game(ROUNDS)
    for _ in play(game, Line.PASS, False, SeededDice(1)):
        pass
    ours = CRAPS.format(f"simulate --rounds {ROUNDS} --seed 1")
    theirs = PASS_LINE.format(rolls=game.rolls_thrown)
    yield _figure("craps simulate", ours, theirs, bar=3, rolls=game.rolls_thrown)


def compare(folder: Path) -> Iterator[Figure]:
    ours = CRAPS.format(f"compare molly --tables {TABLES} --seed 1 --json")
    yield _figure("craps compare", ours, MOLLY, bar=3)


def _figure(command: str, ours: str, theirs: str, bar: float, rolls: int = 0) -> Figure:
    """`rolls` is how many each program makes. Leave it out if they print that as JSON."""

    def rate(program: str) -> float:
        began = time.perf_counter()
        printed = subprocess.check_output([sys.executable, "-c", program])
        return float(rolls or json.loads(printed)["rolls"]) / (time.perf_counter() - began)

    # The harmonic mean of the rates is all of the rolls over all of the time.
    found, baseline = in_turns(
        lambda: rate(ours), lambda: rate(theirs), turns=TURNS, warm_up=0, average=harmonic_mean
    )
    return at_least(f"Rolls a second of `{command}`, against crapssim", found, baseline, bar)
