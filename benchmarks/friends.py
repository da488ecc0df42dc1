"""40 casino tables of four friends, all polling, with a roll every 5 seconds for a minute."""

import json
import random
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from app.game.bets import DOLLAR
from benchmarks.client import TableClient
from benchmarks.figure import Figure, percentiles
from benchmarks.hosting import on_each_database
from tests.servers import Gunicorn

TABLES, SEATS = 40, 4
ROLLS, SECONDS_A_ROLL = 12, 5
GRACE = 30  # seconds after the last roll was due, for a backlog to clear


@dataclass
class Friend:
    client: TableClient
    seat: int
    bets: list[int] = field(default_factory=list)  # the dollars accepted, for each roll
    seen_at: list[float] = field(default_factory=list)  # for each roll
    thrown_at: dict[int, float] = field(default_factory=dict)  # the rolls that its press made
    errors: int = 0

    def play(self, first_press: float) -> None:
        """Makes two bets and a press for each roll, and polls in between as the script does."""
        deadline = first_press + ROLLS * SECONDS_A_ROLL + GRACE
        while len(self.seen_at) < ROLLS and time.monotonic() < deadline:
            is_ready = len(self.bets) > len(self.seen_at)
            until_press = first_press + len(self.bets) * SECONDS_A_ROLL - time.monotonic()
            presses = not is_ready and until_press < 1
            time.sleep(max(0, until_press) if presses else 1)
            try:
                if presses:
                    self._press()
                elif self.client.has_news():
                    self.client.get(self.client.address)
            except (OSError, RuntimeError) as error:
                print(f"  {error!r}")
                self.errors += 1
            self.client.connection.close()
            if self.client.data("thrown") > len(self.seen_at):
                self.seen_at.append(time.monotonic())

    def _press(self) -> None:
        roll = len(self.bets)
        bet = 10 * (roll + 1) + self.seat
        self.client.act("total", spot="field", value=str(bet))
        self.client.act("chip", spot="place-6", dollars=5)
        sent_at = time.monotonic()
        self.client.act("roll")
        self.bets.append(bet)
        if self.client.data("thrown") > roll:
            self.thrown_at[roll] = sent_at


def measure(folder: Path) -> Iterator[Figure]:
    return on_each_database(folder, _run)


def _run(database: str, server: Gunicorn) -> Figure:
    tables = [_open_table(server) for _ in range(TABLES)]
    began, chance = time.monotonic() + 1, random.Random(1)
    with ThreadPoolExecutor(TABLES * SEATS) as pool:
        playing = [
            # The tables are spread over the interval, and each one's friends over two seconds.
            pool.submit(friend.play, began + SECONDS_A_ROLL * n / TABLES + 2 * chance.random())
            for n, friends in enumerate(tables)
            for friend in friends
        ]
    for future in playing:
        future.result()

    waits = [wait for friends in tables for wait in _waits(friends)]
    unseen = TABLES * SEATS * ROLLS - len(waits)
    errors = sum(friend.errors for friends in tables for friend in friends)
    lost = sum(map(_lost_bets, tables))
    found = (
        f"{len(waits):,} sightings of a roll, {unseen} missed, {errors} errors, {lost} bets lost; "
        f"from the throw to a player seeing it, {percentiles(waits)}"
    )
    return Figure(f"{TABLES} tables of {SEATS} on {database}", found, not unseen + errors + lost)


def _open_table(server: Gunicorn) -> list[Friend]:
    first, *others = clients = [TableClient(server.port) for _ in range(SEATS)]
    first.open(computers=[])
    for other in others:
        other.join(first.address)
    for client in clients:
        client.connection.close()
    return [Friend(client, seat) for seat, client in enumerate(clients)]


def _waits(friends: list[Friend]) -> Iterator[float]:
    thrown_at = {roll: at for friend in friends for roll, at in friend.thrown_at.items()}
    for friend in friends:
        for roll, seen_at in enumerate(friend.seen_at):
            if roll in thrown_at:
                yield seen_at - thrown_at[roll]


def _lost_bets(friends: list[Friend]) -> int:
    client = friends[0].client
    client.get(f"{client.address}/record.json")
    client.connection.close()
    record = json.loads(client.page)
    # A run that ends behind time leaves bets standing, for a roll that was never thrown.
    by_roll = [*(roll["seats"] for roll in record["rolls"]), record["seats"]]
    kept = {
        (number, seat, entry["bets_cents"].get("field", 0) // DOLLAR)
        for number, seats in enumerate(by_roll)
        for seat, entry in enumerate(seats)
    }
    placed = {(n, friend.seat, bet) for friend in friends for n, bet in enumerate(friend.bets)}
    return len(placed - kept)
