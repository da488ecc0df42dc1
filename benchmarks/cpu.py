"""The server's CPU time per request of play, in different company."""

import secrets
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import sqlalchemy as sa

from app.game.bets import DOLLAR, Line
from app.game.context import MAX_ROUNDS, Game
from app.game.dice import FairDice, SeededDice
from app.settings import read_settings
from app.storage import saved_match as saved
from app.storage.database import open_database
from app.storage.schema import games, rounds
from app.storage.store import Store
from benchmarks.client import Client
from benchmarks.figure import Figure, at_most, in_turns
from tests.servers import Gunicorn

TURNS = 9
GAMES_PER_TURN, ROLLS_PER_GAME = 8, 30  # some nine rounds, so a game stays near its round
IN_PLAY = (TURNS + 1) * GAMES_PER_TURN


def measure(folder: Path) -> Iterator[Figure]:
    with (
        Gunicorn(folder / "empty", "benchmarks.empty:app") as empty,
        Gunicorn(folder / "early") as early,
        Gunicorn(folder / "late") as late,
        Gunicorn(folder / "crowded") as crowded,
    ):
        nothing, usual, deep, many = in_turns(
            _idling(empty),
            _playing(early, round_number=20, stored=100),
            _playing(late, round_number=800, stored=100),
            _playing(crowded, round_number=20, stored=100_000),
            turns=TURNS,
        )
    yield at_most("CPU per request of play, against an empty route", usual, nothing, 5)
    yield at_most("The same in round 800, against round 20", deep, usual, 1.25)
    yield at_most("The same with 100,000 stored games, against 100", many, usual, 1.25)


def _cpu(server: Gunicorn) -> float:
    return float(sum(sum(worker.cpu_times()[:2]) for worker in server.workers()))


def _idling(server: Gunicorn, requests: int = 2000) -> Callable[[], float]:
    def turn() -> float:
        client, before = Client(server.port), _cpu(server)
        for _ in range(requests):
            client.get("/healthz")
        client.connection.close()
        return (_cpu(server) - before) / requests

    return turn


def _playing(server: Gunicorn, round_number: int, stored: int) -> Callable[[], float]:
    store = Store(open_database(read_settings(server.environment).database_url))
    _fill(store, stored - IN_PLAY)
    waiting = [_seat(server, store, round_number) for _ in range(IN_PLAY)]
    store.engine.dispose()

    def turn() -> float:
        before = _cpu(server)
        for _ in range(GAMES_PER_TURN):
            client = waiting.pop()
            for _ in range(ROLLS_PER_GAME):
                client.move()
            client.connection.close()
        return (_cpu(server) - before) / (GAMES_PER_TURN * ROLLS_PER_GAME * 2)

    return turn


def _seat(server: Gunicorn, store: Store, round_number: int) -> Client:
    """A player whose game has been played up to a round."""
    client = Client(server.port)
    client.start(MAX_ROUNDS)
    game_id = client.address.rpartition("/")[2]
    with store.engine.connect() as connection:
        owner = connection.scalars(sa.select(games.c.owner).where(games.c.id == game_id)).one()
    match = store.matches.load(game_id, owner)
    assert match is not None
    dice, finished = FairDice(match.seed, match.phrase), []
    for _ in range(round_number - 1):
        match.game.place_bet(10 * DOLLAR, Line.PASS, dice)
        finished += match.game.finish_turn(dice)
    store.matches.save(match, finished)
    client.get(client.address)
    client.connection.close()
    return client


def _fill(store: Store, count: int) -> None:
    """Other people's finished games, of five rounds each."""
    game, dice = Game(5), SeededDice(1)
    game.place_bet(10 * DOLLAR, Line.PASS, dice)
    settled = [saved.dump_round(round_) for round_ in game.finish_game(dice)]
    row = {"step": 1, "seed": "0" * 64, "phrase": "", "context": saved.dump_game(game)}
    row |= {"verdict": game.verdict, "created_at": time.time(), "updated_at": time.time()}
    ids = [secrets.token_hex(16) for _ in range(count)]
    with store.engine.begin() as connection:
        connection.execute(games.insert(), [row | {"id": id_, "owner": id_} for id_ in ids])
        for number, text in enumerate(settled, 1):
            appended = [{"game_id": id_, "number": number, "settled": text} for id_ in ids]
            connection.execute(rounds.insert(), appended)
