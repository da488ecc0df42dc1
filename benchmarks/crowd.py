"""200 players with scripts, each rolling once a second for a minute."""

import json
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

from app.game.context import MAX_ROUNDS
from benchmarks.client import MatchClient
from benchmarks.figure import Figure, percentiles
from benchmarks.hosting import on_each_database
from tests.servers import Gunicorn

PLAYERS, SECONDS = 200, 60
SLOWEST_MEDIAN = 0.25  # seconds
MOST_MEMORY, MOST_GROWTH = 100, 3  # MB of a worker, and between the run's middle and its end


def measure(folder: Path) -> Iterator[Figure]:
    return on_each_database(folder, _run)


def _run(database: str, server: Gunicorn) -> Figure:
    clients = [MatchClient(server.port) for _ in range(PLAYERS)]
    for client in clients:
        client.start(MAX_ROUNDS)
        client.connection.close()

    began, memory = time.monotonic() + 1, []
    with ThreadPoolExecutor(PLAYERS) as pool:
        playing = [pool.submit(_play, c, began + n / PLAYERS) for n, c in enumerate(clients)]
        for share in (1 / 6, 1 / 2, 1):
            time.sleep(max(0, began + SECONDS * share - time.monotonic()))
            memory.append(max(worker.memory_info().rss for worker in server.workers()) / 1e6)
    waits = [wait for player in playing for wait in player.result()]
    errors = PLAYERS * SECONDS - len(waits)
    lost = len(waits) - sum(map(_rolls_kept, clients))

    found = (
        f"{len(waits):,} rolls, {errors} errors, {lost} lost; "
        f"{percentiles(waits)}; largest worker "
        f"{memory[0]:.1f}, {memory[1]:.1f} and {memory[2]:.1f} MB at 10, 30 and 60 s"
    )
    flat = max(memory) < MOST_MEMORY and memory[2] - memory[1] < MOST_GROWTH
    kept_pace = median(waits) < SLOWEST_MEDIAN
    holds = flat and kept_pace and not errors and not lost
    return Figure(f"{PLAYERS} players on {database}", found, holds)


def _play(client: MatchClient, first: float) -> list[float]:
    """How long each roll took from when it was due, so that a backlog counts in full."""
    waits = []
    for due in (first + second for second in range(SECONDS)):
        time.sleep(max(0, due - time.monotonic()))
        try:
            client.move()
            waits.append(time.monotonic() - due)
        except (OSError, RuntimeError) as error:
            print(f"  {error!r}")
        client.connection.close()
    return waits


def _rolls_kept(client: MatchClient) -> int:
    client.get(f"{client.address}/record.json")
    client.connection.close()
    return sum(len(round_["turns"][0]["rolls"]) for round_ in json.loads(client.page)["rounds"])
