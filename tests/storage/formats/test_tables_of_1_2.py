"""Version 1.2 left a table in format 2: house rules, a routine's seat, Fire, and bets off."""

import json
import sqlite3
import time
from contextlib import closing

from click.testing import CliRunner

from app.cli import main
from tests.gambler import Gambler
from tests.storage.samples import FIXTURES

SAVED = json.loads((FIXTURES / "mid-hand-1.2.json").read_text("utf-8"))


def test_the_table_opens_whole_and_plays_on_to_a_record_that_holds(make_app, tmp_path, monkeypatch):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data/craps.sqlite3")) as connection:
        connection.executescript((FIXTURES / "mid-hand-1.2.sql").read_text("utf-8"))
    monkeypatch.setattr(time, "time", lambda: SAVED["saved_at"] + 86_400)
    gambler = Gambler(make_app(SECRET_KEY=SAVED["secret_key"]))
    gambler.client.set_cookie("craps_session", SAVED["cookie"])
    gambler.table = SAVED["move_form"][0]

    assert gambler.look().record == SAVED["record"]
    assert gambler.text("#spot-fire .lit") == SAVED["fire_marks"]
    red, routine, _ = gambler.post(*SAVED["move_form"]).record["rolls"][-1]["seats"]
    assert (red["off"], red["bets_cents"]["hard-4"]) == (True, 100)
    assert "place-6" in routine["bets_cents"]

    record = gambler.press("leave").record
    assert (record["status"], record["format"]) == ("finished", 3)
    assert CliRunner().invoke(main, ["verify", "-"], input=json.dumps(record)).exit_code == 0
