"""Games to put in a store, and the database that version 1.0 left."""

import json
from functools import partial

import sqlalchemy as sa

from app.casino.table.hosted import HostedTable, Move
from app.casino.table.readiness import Readiness, TableAction
from app.casino.table.table import Table
from app.game.bets import Line
from app.game.context import Game
from app.game.dice import FairDice
from app.storage.database.schema import tables
from app.storage.formats.table import load_table
from app.storage.formats.upgrades import TableRows
from app.storage.games.rows import new_id
from tests.servers import ROOT

FIXTURES = ROOT / "tests/fixtures"


def finished_match(store, rounds=3):
    match = store.matches.load(new_match(store, "me", Game(rounds)), "me")
    dice = FairDice(match.seed, match.phrase)
    match.game.place_bet(1000, Line.PASS, dice)
    store.matches.save(match, match.game.finish_game(dice))
    return match.id


def finished_table(store, hands=3):
    hosted, table_id = HostedTable(Readiness(Table(hands))), new_id()
    hosted.join("me")
    hosted.table.sit_computer("molly")
    store.tables.create(hosted, table_id)
    stored = store.tables.load(table_id)
    throws = stored.hosted.move("me", Move(TableAction.LEAVE), 0, partial(FairDice, stored.seed))
    store.tables.save(stored, throws)
    return table_id


def load_version_1(engine):
    """The fixture is a dump from SQLite; PostgreSQL spells one of its types differently."""
    script = (FIXTURES / "database-1.sql").read_text("utf-8")
    with engine.begin() as connection:
        for statement in script.split(";\n")[1:-2]:
            if engine.name == "postgresql":
                statement = statement.replace(" DOUBLE ", " DOUBLE PRECISION ")
            connection.exec_driver_sql(statement)


def as_written_today(record):
    """A table's record from an earlier release, which had fewer house rules."""
    rules = {"minimum_cents": 100, "odds": "3-4-5", "field_12": 3, "chips": "cents"}
    rules |= {"game": "classic", "fee": "nearest"}
    return record | {"format": 3, "rules": rules | record.get("rules", {})}


def save_in_format_3(gambler, without=None):
    """Rewrites the only table in the database. Its seats lose the key `without`."""
    with gambler.app.extensions["store"].engine.begin() as connection:
        saved = json.loads(connection.scalar(sa.select(tables.c.context))) | {"format": 3}
        for seat in saved["seats"]:
            seat.pop(without, None)
        for guest in saved["guests"].values():
            guest["reminders"]["offered"] = guest.pop("since_roll")["offers"]["lines"]
        connection.execute(
            tables.update().values(context=json.dumps(saved), step=tables.c.step + 1)
        )


def new_match(store, owner, game):
    game_id = new_id()
    store.matches.create(owner, game, game_id)
    return game_id


def read_table(text):
    """For a table that needs none of its throws to be upgraded."""
    return load_table(text, TableRows("", tuple))
