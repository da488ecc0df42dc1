"""Many rolls at once: the simulator, "Finish the game", and cashing out."""

import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from app.cli import simulate
from app.game.bets import Line
from app.game.context import MAX_ROUNDS, Game
from app.game.dice import SeededDice
from benchmarks.client import MatchClient, TableClient
from benchmarks.figure import Figure, at_most, in_turns
from tests.servers import Gunicorn

ROUNDS = 50_000
TURNS = 4
OURS = f"from app.cli import main; main('simulate --rounds {ROUNDS} --seed 1'.split())"
THEIRS = """
import crapssim
from crapssim.strategy.single_bet import BetPassLine

table = crapssim.Table(seed=1)
table.add_player(bankroll=10**9, strategy=BetPassLine(10))
table.run(max_rolls={rolls}, verbose=False)
"""
COMPUTERS = ["dont-odds", "molly", "six-eight", "iron-cross", "rival"]


def simulation(folder: Path) -> Iterator[Figure]:
    """Each program makes the same number of rolls, in a process of its own."""
    game = Game(ROUNDS)
    simulate.report(simulate.play(game, Line.PASS, False, SeededDice(1)), Line.PASS, False)
    rolls = game.rolls_thrown
    for run in (1, 2, 3):
        # They take turns, to meet the same drift in the machine's pace. Every turn counts.
        turns = [(_seconds(OURS), _seconds(THEIRS.format(rolls=rolls))) for _ in range(TURNS)]
        rate, baseline = (TURNS * rolls / sum(seconds) for seconds in zip(*turns, strict=True))
        found = f"{rate:,.0f} against {baseline:,.0f}: {rate / baseline:.2f}x (at least 5x)"
        name = f"Rolls a second of `craps simulate`, against crapssim, run {run}"
        yield Figure(name, found, rate >= 5 * baseline)


def finishing(folder: Path) -> Iterator[Figure]:
    def finish(rounds: int) -> float:
        client = MatchClient(server.port)
        client.start(rounds)
        began = time.perf_counter()
        client.move("finish-game")
        client.connection.close()
        return time.perf_counter() - began

    def cash_out() -> float:
        client = TableClient(server.port)
        client.open(COMPUTERS)
        began = time.perf_counter()
        client.move({}, "leave")
        client.connection.close()
        return time.perf_counter() - began

    with Gunicorn(folder) as server:
        long, short, table = in_turns(
            lambda: finish(MAX_ROUNDS), lambda: finish(100), cash_out, turns=21
        )
    yield at_most("Finishing 1,000 rounds, against 100", long, short, 12)
    yield at_most("Cashing out of 50 hands, against finishing 1,000 rounds", table, long, 3)


def _seconds(program: str) -> float:
    began = time.perf_counter()
    subprocess.check_output([sys.executable, "-c", program])
    return time.perf_counter() - began
