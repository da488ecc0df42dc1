"""Saved tables open whole; damaged or newer ones are left alone."""

import json
import sqlite3
from contextlib import closing, suppress
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.casino.routines.strategies import STRATEGIES
from app.casino.rules.spots import BetsMode
from app.casino.table.hosted import HostedTable, Move
from app.casino.table.readiness import TableAction
from app.casino.table.table import Table
from app.game.context import IllegalMove
from app.game.dice import FairDice
from app.storage.formats.table import dump_table, dump_throw, load_throw
from tests.casino.tables import SPOTS
from tests.gambler import Gambler
from tests.storage.samples import FIXTURES, as_written_today, read_table
from tests.storage.spoiling import spoiled

EXPECTED = json.loads((FIXTURES / "database-2.json").read_text("utf-8"))
FINISHED, IN_PLAY = EXPECTED

MOVES = st.builds(
    Move,
    st.sampled_from([TableAction.ROLL] * 12 + list(TableAction)),
    st.dictionaries(st.sampled_from(list(SPOTS)), st.sampled_from([0, 100, 2500]), max_size=2),
    st.sampled_from(BetsMode),
    st.text(max_size=3),
)


@given(
    st.binary(max_size=2),
    st.lists(st.sampled_from(list(STRATEGIES)), max_size=2),
    st.lists(st.tuples(st.sampled_from("aaab"), MOVES), min_size=10, max_size=40),
)
def test_saving_and_loading_after_any_move_changes_nothing(seed, computers, moves):
    hosted = HostedTable.opened(Table(3, 10_000), "a", "é", computers)
    for number, (person, move) in enumerate(moves):
        with suppress(IllegalMove):
            hosted.join(person)
            for throw in hosted.move(person, move, number * 9.5, partial(FairDice, seed)):
                assert load_throw(dump_throw(throw), hosted.table) == throw
        assert read_table(dump_table(hosted)) == hosted


@pytest.fixture
def stored(tmp_path):
    (tmp_path / "data").mkdir()
    path = tmp_path / "data/craps.sqlite3"
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript((FIXTURES / "database-2.sql").read_text("utf-8"))
        yield connection


@pytest.fixture
def owner(stored, make_app):
    gambler = Gambler(make_app(SECRET_KEY="k"))
    with gambler.client.session_transaction() as session:
        session["browser"] = "owner"
    gambler.table = f"/tables/{IN_PLAY}"
    return gambler.look()


@pytest.mark.parametrize("table_id", EXPECTED)
def test_a_format_1_table_opens_whole(owner, table_id):
    owner.table = f"/tables/{table_id}"
    assert owner.look().status == 200
    assert owner.record == as_written_today(EXPECTED[table_id])


def test_a_format_1_table_plays_on_with_its_bets_and_its_ready_friend(owner):
    before = EXPECTED[IN_PLAY]
    roll = owner.roll().record["rolls"][len(before["rolls"])]
    for person in (0, 2):
        assert roll["seats"][person]["bets_cents"] == before["seats"][person]["bets_cents"]


def test_a_restart_loses_neither_a_table_nor_its_open_form(make_app, database):
    before = Gambler(make_app([4, 5], **database)).open().roll()
    after = Gambler(make_app([4, 5], **database))
    after.client.set_cookie("craps_session", before.client.get_cookie("craps_session").value)
    after.table, form = before.table, before.move_form()
    assert after.post(*form).post(*form).rolls == [4, 5]


@pytest.mark.parametrize(
    ("change", "title"),
    [
        ("json_set(context, '$.format', 5)", "too old"),
        ("json_set(context, '$.seats[0].bets.put', 100)", "too old"),
        ("json_set(context, '$.seats[0].tips', 100)", "too old"),
        ("json_set(context, '$.seats[1].strategy', 'martingale')", "too old"),
        ("json_set(context, '$.point', 7)", "damaged"),
        ("json_set(context, '$.seats[0].bankroll', 1)", "damaged"),
        ("substr(context, 1, 80)", "damaged"),
    ],
)
def test_a_table_that_cannot_be_read_says_why_and_is_not_overwritten(owner, stored, change, title):
    form = owner.move_form()
    stored.execute(f"UPDATE casino_tables SET context = {change}")
    before = list(stored.iterdump())
    assert owner.look().status == owner.post(*form).status == 409
    assert title in owner.text("h1")
    assert list(stored.iterdump()) == before
    assert (owner.get("/").status, owner.get("/games").status) == (200, 200)
    deletion = owner.get(f"{owner.table}/delete")
    assert deletion.status == 409 if title == "too old" else deletion.submit().status == 303


def test_a_table_with_a_missing_roll_is_not_shortened(owner, stored):
    stored.execute("DELETE FROM casino_throws WHERE number = 2")
    assert owner.get(f"{owner.table}/record.json").status == 409


@pytest.mark.parametrize(
    ("table", "column", "row", "table_id"),
    [
        ("casino_tables", "context", "id = ?", IN_PLAY),
        ("casino_throws", "settled", "table_id = ? AND number = 2", FINISHED),
    ],
)
def test_no_damage_to_one_field_gives_a_server_error(owner, stored, table, column, row, table_id):
    (text,) = stored.execute(f"SELECT {column} FROM {table} WHERE {row}", [table_id]).fetchone()
    for value in spoiled(json.loads(text)):
        update = f"UPDATE {table} SET {column} = ? WHERE {row}"
        stored.execute(update, [json.dumps(value), table_id])
        assert owner.request("GET", f"/tables/{table_id}").status_code in (200, 409), value
