"""Many rolls in one request: "Finish the game" in a match, and cashing out at a casino table."""

import time
from collections.abc import Iterator
from pathlib import Path

from app.game.context import MAX_ROUNDS
from benchmarks.client import MatchClient, TableClient
from benchmarks.figure import Figure, at_most, in_turns
from tests.servers import Gunicorn

COMPUTERS = ["dont-odds", "molly", "six-eight", "iron-cross", "rival"]


def measure(folder: Path) -> Iterator[Figure]:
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
