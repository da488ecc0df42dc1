"""The server's CPU time for a roll of a match: with scripts, without, late, and among many."""

import secrets
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import mean

import sqlalchemy as sa

from app.game.bets import DOLLAR, Line
from app.game.context import MAX_ROUNDS, Game
from app.game.dice import FairDice, SeededDice
from app.storage.database.schema import games, rounds
from app.storage.formats.decoding import encode
from app.storage.formats.match import dump_game
from app.storage.games.store import Store
from benchmarks.client import Client, MatchClient
from benchmarks.figure import Figure, at_most, in_turns
from benchmarks.hosting import cpu_time, store_of
from tests.servers import Gunicorn

# The machine's pace changes within seconds, so turns are short. CPU time comes in ticks of 10 ms,
# too coarse for one such turn, so a figure is their mean.
TURNS = 25
GAMES_PER_TURN, ROLLS_PER_GAME = 2, 30  # about nine rounds, so round 20 stays an early round
IN_PLAY = (TURNS + 1) * GAMES_PER_TURN


def measure(folder: Path) -> Iterator[Figure]:
    with (
        Gunicorn(folder / "empty", "benchmarks.empty:app") as empty,
        Gunicorn(folder / "plain") as plain,
        Gunicorn(folder / "early") as early,
        Gunicorn(folder / "late") as late,
        Gunicorn(folder / "crowded") as crowded,
    ):
        baseline, unscripted, usual, deep, many = in_turns(
            empty_request(empty),
            match_roll(plain, scripted=False),
            match_roll(early),
            match_roll(late, round_number=800),
            match_roll(crowded, stored=100_000),
            turns=TURNS,
            average=mean,
        )
    yield at_most("CPU for a scripted roll, against an empty route", usual, baseline, 11)
    yield at_most("The same in round 800, against round 20", deep, usual, 1.25)
    yield at_most("The same with 100,000 stored games, against 100", many, usual, 1.25)
    request = unscripted / 2  # a roll is then a POST and a GET
    yield at_most("CPU per request without scripts, against an empty route", request, baseline, 8)


def empty_request(server: Gunicorn, requests: int = 500) -> Callable[[], float]:
    def turn() -> float:
        client, before = Client(server.port), cpu_time(server)
        for _ in range(requests):
            client.get("/healthz")
        client.connection.close()
        return (cpu_time(server) - before) / requests

    return turn


def match_roll(
    server: Gunicorn, round_number: int = 20, stored: int = 100, scripted: bool = True
) -> Callable[[], float]:
    with store_of(server) as store:
        _fill(store, stored - IN_PLAY)
        waiting = [MatchClient(server.port, scripted) for _ in range(IN_PLAY)]
        for client in waiting:
            _play_up_to(round_number, client, store)

    def turn() -> float:
        before = cpu_time(server)
        for _ in range(GAMES_PER_TURN):
            client = waiting.pop()
            for _ in range(ROLLS_PER_GAME):
                client.move()
            client.connection.close()
        return (cpu_time(server) - before) / (GAMES_PER_TURN * ROLLS_PER_GAME)

    return turn


def _play_up_to(round_number: int, client: MatchClient, store: Store) -> None:
    client.start(MAX_ROUNDS)
    with store.engine.connect() as connection:
        owner = connection.scalars(sa.select(games.c.owner).filter_by(id=client.game_id)).one()
    match = store.matches.load(client.game_id, owner)
    assert match is not None
    dice, finished = FairDice(match.seed, match.phrase), []
    for _ in range(round_number - 1):
        match.game.place_bet(10 * DOLLAR, Line.PASS, dice)
        finished += match.game.finish_turn(dice)
    store.matches.save(match, finished)
    client.get(client.address)
    client.connection.close()


def _fill(store: Store, count: int) -> None:
    """Other people's finished games, of five rounds each."""
    game, dice = Game(5), SeededDice(1)
    game.place_bet(10 * DOLLAR, Line.PASS, dice)
    settled = [encode(round_) for round_ in game.finish_game(dice)]
    row = {"step": 1, "seed": "0" * 64, "phrase": "", "context": dump_game(game)}
    row |= {"verdict": game.verdict, "created_at": time.time(), "updated_at": time.time()}
    ids = [secrets.token_hex(16) for _ in range(count)]
    with store.engine.begin() as connection:
        connection.execute(games.insert(), [row | {"id": id_, "owner": id_} for id_ in ids])
        for number, text in enumerate(settled, 1):
            appended = [{"game_id": id_, "number": number, "settled": text} for id_ in ids]
            connection.execute(rounds.insert(), appended)
