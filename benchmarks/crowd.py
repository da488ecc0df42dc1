"""200 players at once, each rolling once a second for a minute."""

import json
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import quantiles

from app.game.context import MAX_ROUNDS
from benchmarks.client import Client
from benchmarks.figure import Figure
from tests.servers import Gunicorn, Postgres, postgres_programs

PLAYERS, SECONDS = 200, 60
MOST_MEMORY, MOST_GROWTH = 100, 3  # MB of a worker, and between the run's middle and its end


def measure(folder: Path) -> Iterator[Figure]:
    with Gunicorn(folder / "sqlite") as server:
        yield _run("SQLite", server)
    if (programs := postgres_programs()) is None:
        yield Figure("PostgreSQL", "not measured: install PostgreSQL", holds=False)
        return
    with Postgres(programs) as postgres:
        settings = {"DATABASE_URL": postgres.new_database(), "SECRET_KEY": "benchmark"}
        with Gunicorn(folder / "postgres", **settings) as server:
            yield _run("PostgreSQL", server)


def _run(database: str, server: Gunicorn) -> Figure:
    clients = [Client(server.port) for _ in range(PLAYERS)]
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

    cuts = quantiles(waits, n=100)
    found = (
        f"{len(waits):,} rolls, {errors} errors, {lost} lost; "
        f"p50 {cuts[49] * 1000:.0f} ms, p99 {cuts[98] * 1000:.0f} ms; largest worker "
        f"{memory[0]:.1f}, {memory[1]:.1f} and {memory[2]:.1f} MB at 10, 30 and 60 s"
    )
    flat = max(memory) < MOST_MEMORY and memory[2] - memory[1] < MOST_GROWTH
    kept_pace = cuts[49] < 1  # or else it was not a roll a second
    holds = flat and kept_pace and not errors and not lost
    return Figure(f"{PLAYERS} players on {database}", found, holds)


def _play(client: Client, first: float) -> list[float]:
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


def _rolls_kept(client: Client) -> int:
    client.get(f"{client.address}/record.json")
    client.connection.close()
    return sum(len(round_["turns"][0]["rolls"]) for round_ in json.loads(client.page)["rounds"])
