"""Many rounds at once: the simulator, and "Finish the game"."""

import time
from collections.abc import Iterator
from pathlib import Path

import crapssim
from crapssim.strategy.single_bet import BetPassLine

from app.cli import simulate
from app.game.bets import Line
from app.game.context import Game
from app.game.dice import SeededDice
from benchmarks.client import Client
from benchmarks.figure import Figure, at_most, in_turns
from tests.servers import Gunicorn


def simulation(folder: Path) -> Iterator[Figure]:
    def ours() -> float:
        game, began = Game(30_000), time.perf_counter()
        simulate.report(simulate.play(game, Line.PASS, False, SeededDice(1)), Line.PASS, False)
        return game.rolls_thrown / (time.perf_counter() - began)

    def theirs() -> float:
        table = crapssim.Table(seed=1)
        table.add_player(bankroll=10**9, strategy=BetPassLine(10))
        began = time.perf_counter()
        table.run(max_rolls=20_000, verbose=False)
        return float(table.dice.n_rolls / (time.perf_counter() - began))

    rate, baseline = in_turns(ours, theirs, turns=5)
    found = f"{rate:,.0f} against {baseline:,.0f}: {rate / baseline:.2f}x (at least 5x)"
    yield Figure("Simulated rolls a second, against crapssim", found, rate >= 5 * baseline)


def finishing(folder: Path) -> Iterator[Figure]:
    def finish(rounds: int) -> float:
        client = Client(server.port)
        client.start(rounds)
        began = time.perf_counter()
        client.move("finish-game")
        client.connection.close()
        return time.perf_counter() - began

    with Gunicorn(folder) as server:
        long, short = in_turns(lambda: finish(1000), lambda: finish(100), turns=21)
    yield at_most("Finishing 1,000 rounds, against 100", long, short, 12)
