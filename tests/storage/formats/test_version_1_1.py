"""Version 1.1 left a table 16 rolls into a hand with a point of 5, and a cookie."""

import json
import sqlite3
import time
from contextlib import closing

import pytest
from click.testing import CliRunner

from app.cli import main
from tests.gambler import Gambler
from tests.storage.samples import FIXTURES, as_written_today

SAVED = json.loads((FIXTURES / "mid-hand-1.1.json").read_text("utf-8"))
THROWN = [tuple(roll["dice"]) for roll in SAVED["record"]["rolls"]]


@pytest.fixture
def come_back(make_app, tmp_path, monkeypatch):
    """The table's owner, a day later. With no rolls given, the dice are the real ones."""
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data/craps.sqlite3")) as connection:
        connection.executescript((FIXTURES / "mid-hand-1.1.sql").read_text("utf-8"))
    monkeypatch.setattr(time, "time", lambda: SAVED["saved_at"] + 86_400)

    def visit(rolls=None):
        gambler = Gambler(make_app(rolls and THROWN + rolls, SECRET_KEY=SAVED["secret_key"]))
        gambler.client.set_cookie("craps_session", SAVED["cookie"])
        gambler.table = SAVED["move_form"][0]
        return gambler.look()

    return visit


def send(gambler, **fields):
    """A move with these fields alone. Returns its status."""
    token, thrown = SAVED["move_form"][1]["csrf_token"], len(gambler.rolls)
    return gambler.post(gambler.table, {"csrf_token": token, "thrown": thrown} | fields).status


def test_the_table_opens_whole_and_plays_on_to_a_record_that_holds(come_back):
    gambler = come_back()
    assert (gambler.status, gambler.record) == (200, as_written_today(SAVED["record"]))

    assert gambler.roll(come=5, pass_odds=10).status == 303
    played = gambler.record["rolls"][len(THROWN)]["seats"][0]
    assert played["bets_cents"] == {"pass": 1000, "pass-odds": 1000, "come": 500, "place-6": 1200}
    assert played["working"]

    send(gambler, action="leave")
    record = gambler.record
    assert (record["status"], record["format"]) == ("finished", 3)
    assert CliRunner().invoke(main, ["verify", "-"], input=json.dumps(record)).exit_code == 0


def test_fire_and_the_all_bets_open_at_the_next_hand_and_the_next_7(come_back):
    gambler = come_back([5, 7, 4, 7])

    def taken():
        spots = ["fire", "all-small"]
        found = [spot for spot in spots if send(gambler, action="bet", **{spot: 1}) == 303]
        send(gambler, action="bet", **dict.fromkeys(found, 0))
        return found

    seen = [taken()]
    for _ in range(4):
        send(gambler)
        seen.append(taken())
    assert seen == [[], [], ["all-small"], [], ["fire", "all-small"]]
