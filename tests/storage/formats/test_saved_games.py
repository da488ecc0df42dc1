"""Games from a released format open whole; damaged ones are left alone."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.player import Player
from tests.servers import ROOT
from tests.storage.spoiling import spoiled

FIXTURES = ROOT / "tests/fixtures"
EXPECTED = json.loads((FIXTURES / "database-1.json").read_text("utf-8"))
FINISHED, IN_PLAY, ABANDONED, NEW = EXPECTED


@pytest.fixture
def stored(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/secret_key").write_text("k")
    path = tmp_path / "data/craps.sqlite3"
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript((FIXTURES / "database-1.sql").read_text("utf-8"))
        yield connection


@pytest.fixture
def owner(stored, make_app):
    player = Player(make_app())
    with player.client.session_transaction() as session:
        session["browser"] = "owner"
    player.table = f"/games/{IN_PLAY}"
    return player


@pytest.mark.parametrize("game_id", EXPECTED)
def test_a_format_1_game_opens_whole(owner, game_id):
    owner.table = f"/games/{game_id}"
    assert owner.get(owner.table).status == 200
    assert owner.transcript == EXPECTED[game_id]["transcript"]
    assert owner.record == EXPECTED[game_id]["record"]


def test_a_format_1_game_plays_on_from_its_point_with_its_odds(owner):
    assert owner.get(owner.table).value("odds") == "9"
    # Its seed's next rolls are 3, 9, 9 and 7.
    turn = owner.press("finish-turn").record["rounds"][2]["turns"][0]
    assert ([sum(roll) for roll in turn["rolls"]], turn["net_cents"]) == (
        [5, 11, 3, 9, 9, 7],
        -3400,
    )


@pytest.mark.parametrize(
    "damage",
    [
        "context = ''",
        "context = x'ff00'",
        "context = substr(context, 1, 80)",
        "context = json_set(context, '$.format', 0)",
        "context = json_set(context, '$.point', 7)",
        "context = json_set(context, '$.point', 0)",
        "context = json_set(context, '$.round', null)",
        "context = CAST(x'7bff7d' AS TEXT)",
        "context = json_set(context, '$.point', 0, '$.round.player.throws', json('[]'),"
        " '$.round.player.bet.odds', 0)",
        "context = json_set(context, '$.rounds_played', 1, '$.round.number', 2)",
        "seed = 'abc'",
    ],
)
def test_a_damaged_game_gets_a_page_and_its_row_is_not_overwritten(owner, stored, damage, caplog):
    form = owner.get(owner.table).form()
    stored.execute(f"UPDATE games SET {damage} WHERE id = ?", [IN_PLAY])
    stored.text_factory = bytes
    before = stored.execute("SELECT * FROM games").fetchall()
    assert owner.get(owner.table).status == owner.post(*form).status == 409
    assert owner.text("h1") == "This saved game is damaged"
    assert "Damaged game" in caplog.text
    assert stored.execute("SELECT * FROM games").fetchall() == before

    assert (owner.get("/").status, owner.get("/games").status) == (200, 200)
    assert "The game is deleted." in owner.get(f"{owner.table}/delete").submit().text()


@pytest.mark.parametrize("damage", ["DELETE FROM rounds", "UPDATE rounds SET settled = 'x'"])
def test_a_game_with_a_damaged_round_is_neither_shortened_nor_moved(owner, stored, damage):
    form = owner.get(owner.table).form()
    stored.execute(f"{damage} WHERE number = 2")
    before = list(stored.iterdump())
    assert owner.get(f"/games/{FINISHED}/record.json").status == owner.post(*form).status == 409
    assert list(stored.iterdump()) == before


@pytest.mark.parametrize(
    "newer",
    [
        "games SET context = json_set(context, '$.format', 2)",
        "games SET context = json_object('format', 2, 'shape', 'another')",
        "games SET context = json_set(context, '$.round.player.bet.field', 500)",
        "games SET context = json_set(context, '$.bonus', null)",
        "rounds SET settled = json_set(settled, '$.player.payout.field', 500)",
    ],
)
def test_a_game_from_a_newer_version_is_left_untouched_and_says_why(owner, stored, newer):
    form = owner.get(owner.table).form()
    stored.execute(f"UPDATE {newer}")
    before = list(stored.iterdump())
    assert owner.get(owner.table).status == owner.post(*form).status == 409
    assert owner.text("h1") == "This server is too old for this game"
    assert list(stored.iterdump()) == before


def test_a_newer_game_is_not_listed_as_damaged_and_cannot_be_deleted(owner, stored):
    confirmation = owner.get(f"{owner.table}/delete").form()
    stored.execute("UPDATE games SET context = json_set(context, '$.format', 2)")
    assert "This server is too old for this game" in owner.get("/games").text()
    assert "Damaged" not in owner.text()
    assert not owner.page.find("a", string="Delete")
    assert owner.post(*confirmation).status == 409
    assert stored.execute("SELECT count(*) FROM games").fetchone() == (len(EXPECTED),)


@pytest.mark.parametrize(
    ("table", "column", "row", "game_id"),
    [
        ("games", "context", "id = ?", IN_PLAY),
        ("games", "context", "id = ?", ABANDONED),
        ("rounds", "settled", "game_id = ? AND number = 2", IN_PLAY),
        ("rounds", "settled", "game_id = ? AND number = 6", FINISHED),
    ],
)
def test_no_damage_to_one_field_gives_a_server_error(owner, stored, table, column, row, game_id):
    (text,) = stored.execute(f"SELECT {column} FROM {table} WHERE {row}", [game_id]).fetchone()
    for value in spoiled(json.loads(text)):
        stored.execute(f"UPDATE {table} SET {column} = ? WHERE {row}", [json.dumps(value), game_id])
        assert owner.request("GET", f"/games/{game_id}").status_code in (200, 409), value
