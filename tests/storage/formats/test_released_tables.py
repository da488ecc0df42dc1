"""Tables that versions 1.2 to 1.4 left in mid-hand, each with a cookie and an open form."""

import json
import sqlite3
import time
from contextlib import closing

import pytest
from click.testing import CliRunner

from app.cli import main
from tests.gambler import Gambler, Script
from tests.storage.samples import FIXTURES, as_written_today


@pytest.fixture
def left_by(make_app, tmp_path, monkeypatch):
    """The player back at that version's table, and what was noted of it then."""

    def open_table(version):
        saved = json.loads((FIXTURES / f"mid-hand-{version}.json").read_text("utf-8"))
        (tmp_path / "data").mkdir()
        with closing(sqlite3.connect(tmp_path / "data/craps.sqlite3")) as connection:
            connection.executescript((FIXTURES / f"mid-hand-{version}.sql").read_text("utf-8"))
        monkeypatch.setattr(time, "time", lambda: saved["saved_at"] + 86_400)
        gambler = Gambler(make_app(SECRET_KEY=saved["secret_key"]))
        gambler.client.set_cookie("craps_session", saved["cookie"])
        gambler.table = saved["move_form"][0].partition("?")[0]
        return gambler.look(), saved

    return open_table


def assert_ends_in_a_record_that_holds(gambler):
    record = gambler.press("leave").record
    assert (record["status"], record["format"]) == ("finished", 3)
    assert CliRunner().invoke(main, ["verify", "-"], input=json.dumps(record)).exit_code == 0


def test_a_table_in_format_2_opens_whole_with_its_rules_its_marks_and_its_bets_off(left_by):
    gambler, saved = left_by("1.2")
    assert gambler.record == as_written_today(saved["record"])
    assert gambler.text("#spot-fire .lit") == saved["fire_marks"]
    red, routine, _ = gambler.roll(hard_4=1).record["rolls"][-1]["seats"]
    assert (red["off"], red["bets_cents"]["hard-4"]) == (True, 100)
    assert "place-6" in routine["bets_cents"]
    assert_ends_in_a_record_that_holds(gambler)


def test_a_table_in_format_3_opens_whole_with_the_steps_of_its_routine(left_by):
    gambler, saved = left_by("1.3")
    assert gambler.record == as_written_today(saved["record"])
    red, routine = gambler.roll(hard_6=2).record["rolls"][-1]["seats"]
    assert red["bets_cents"]["hard-6"] == 2_00
    assert routine["bets_cents"]["place-6"] == 24_00
    stored = gambler.app.extensions["store"].tables.load(gambler.table.rpartition("/")[2])
    assert dict(stored.hosted.table.seats[1].memory.counts)["step of place-6"] == 1
    assert_ends_in_a_record_that_holds(gambler)


def test_a_shortcut_on_a_page_that_was_left_open_across_the_upgrade_stakes_nothing(left_by):
    gambler, saved = left_by("1.3")
    address, fields = saved["move_form"]
    assert gambler.post(address, fields | {"tell": "Inside"}).record == as_written_today(
        saved["record"]
    )


def test_a_table_in_format_4_opens_whole_with_its_undo_and_its_fee(left_by):
    gambler, saved = left_by("1.4")
    assert gambler.record == saved["record"]
    assert gambler.bets() == {"pass": 15, "buy-4": 50, "field": 15}
    Script(gambler, "new").act("undo").send()
    assert gambler.bets() == {"pass": 15, "buy-4": 50}
    assert_ends_in_a_record_that_holds(gambler)


def test_schema_3_opens_whole_with_its_routines_its_last_run_and_its_rolls_to_take_back(left_by):
    gambler, saved = left_by("1.4-own-dice")
    assert gambler.record == saved["record"]
    assert (gambler.press("take-back").rolls, gambler.bets()) == ([4], {"pass": 10, "field": 5})
    assert_ends_in_a_record_that_holds(gambler)
    assert gambler.get("/routines").text(".my-routines :is(h2, pre)") == (
        "Saturday é come-out: $25 pass half a li"
    )
    assert gambler.get("/lab").text("#routine-1") == "$7 field"
