"""The server's CPU time at a casino table: for a roll with ten bets, a tap and a poll."""

import itertools
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import mean

from app.casino.rules.house import MAX_BUY_IN, MAX_HANDS
from app.casino.seats.history import TableThrow
from app.casino.table.hosted import HostedTable, Move
from app.casino.table.readiness import Readiness, TableAction
from app.casino.table.table import Table
from app.game.bets import DOLLAR
from app.game.dice import FairDice
from app.storage.database.schema import tables
from app.storage.games.rows import new_id
from app.storage.games.store import Store
from app.storage.games.tables import StoredTable
from benchmarks.client import TableClient
from benchmarks.cpu import TURNS, empty_request, match_roll
from benchmarks.figure import Figure, at_most, in_turns
from benchmarks.hosting import cpu_time, store_of
from tests.servers import Gunicorn

TEN_BETS = {f"place-{number}": 30 for number in (4, 5, 6, 8, 9, 10)}
TEN_BETS |= {"hard-6": 5, "hard-8": 5, "field": 5, "any-craps": 5}
TABLES_PER_TURN, ROLLS_PER_TABLE = 3, 15


def measure(folder: Path) -> Iterator[Figure]:
    with (
        Gunicorn(folder / "empty", "benchmarks.empty:app") as empty,
        Gunicorn(folder / "match") as match,
        Gunicorn(folder / "first") as first,
        Gunicorn(folder / "last") as last,
        Gunicorn(folder / "taps") as taps,
    ):
        baseline, poll, of_match, early, late, tap = in_turns(
            empty_request(empty),
            _quiet_poll(first),
            match_roll(match),
            _table_roll(first, hand=1),
            _table_roll(last, hand=MAX_HANDS),
            _tap(taps),
            turns=TURNS,
            average=mean,
        )
    yield at_most("CPU for a roll with ten bets, against a match's", early, of_match, 3)
    yield at_most("The same in hand 50, against hand 1", late, early, 1.25)
    yield at_most("CPU for a tap beside ten bets, against that roll", tap, early, 1)
    yield at_most("CPU for a poll with no news, against an empty route", poll, baseline, 4)


def _quiet_poll(server: Gunicorn, requests: int = 250) -> Callable[[], float]:
    client = TableClient(server.port)
    client.open(computers=[])

    def turn() -> float:
        client.connection.close()
        before = cpu_time(server)
        for _ in range(requests):
            assert not client.has_news()
        return (cpu_time(server) - before) / requests

    return turn


def _tap(server: Gunicorn, taps: int = 15) -> Callable[[], float]:
    client = TableClient(server.port)
    client.open(computers=[])

    def turn() -> float:
        client.connection.close()
        client.move(TEN_BETS)  # a roll, which empties the list for Undo
        client.move(TEN_BETS, "bet")
        before = cpu_time(server)
        for _ in range(taps):
            client.act("chip", spot="field", dollars=5)
        return (cpu_time(server) - before) / taps

    return turn


def _table_roll(server: Gunicorn, hand: int) -> Callable[[], float]:
    client = TableClient(server.port)
    client.open(computers=[])
    seeds = (number.to_bytes(32) for number in itertools.count())
    seed = next(seed for seed in seeds if _hand_is_long(seed, hand))
    with store_of(server) as store:
        opened = store.tables.load(client.game_id)
        assert opened is not None
        hosted, throws = _played_up_to(hand, seed, *opened.hosted.guests)
        ids = [_copy(store, seed, hosted, throws) for _ in range((TURNS + 1) * TABLES_PER_TURN)]
    client.connection.close()
    pages = {}
    for table_id in ids:
        client.get(f"/tables/{table_id}")
        pages[client.address] = client.page

    def turn() -> float:
        before = cpu_time(server)
        for _ in range(TABLES_PER_TURN):
            client.connection.close()
            client.address, client.page = pages.popitem()
            for _ in range(ROLLS_PER_TABLE):
                client.move(TEN_BETS)
            assert client.data("thrown") == len(throws) + ROLLS_PER_TABLE
        return (cpu_time(server) - before) / (TABLES_PER_TURN * ROLLS_PER_TABLE)

    return turn


def _hand_is_long(seed: bytes, hand: int) -> bool:
    """Whether all the measured rolls would fall within that hand."""
    table, dice, rolls = Table(MAX_HANDS), FairDice(seed, ""), 0
    table.sit()
    while table.hands_left > MAX_HANDS - hand:
        rolls += table.hands_left == MAX_HANDS - hand + 1
        table.throw(dice)
    return rolls > ROLLS_PER_TABLE


def _played_up_to(hand: int, seed: bytes, owner: str) -> tuple[HostedTable, list[TableThrow]]:
    hosted, throws = HostedTable(Readiness(Table(MAX_HANDS, MAX_BUY_IN))), []
    hosted.join(owner)
    move = Move(TableAction.ROLL, {spot: dollars * DOLLAR for spot, dollars in TEN_BETS.items()})
    while hosted.table.hands_left > MAX_HANDS - hand + 1:
        throws += hosted.move(owner, move, 0, partial(FairDice, seed))
    return hosted, throws


def _copy(store: Store, seed: bytes, hosted: HostedTable, throws: list[TableThrow]) -> str:
    stored = StoredTable(new_id(), 0, seed, hosted)
    store.tables.create(hosted, stored.id)
    with store.engine.begin() as connection:
        connection.execute(tables.update().filter_by(id=stored.id).values(seed=seed.hex()))
    store.tables.save(stored, throws)
    return stored.id
