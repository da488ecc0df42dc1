import json

import pytest

from app.casino.rules.house import CHOICES
from app.casino.rules.layout import DEFAULT_LAYOUT
from app.casino.rules.spots import BetsMode
from app.records.table_transcript import transcript
from app.text.routines.parser import read_routine
from tests.casino.tables import Loaded, cents, house, seated, throw
from tests.records.played import FIXTURES, a_crapless_evening, an_evening, record_of


def test_the_same_play_still_gives_the_saved_format_2_record():
    assert record_of(*an_evening()) == json.loads((FIXTURES / "record-2.json").read_text("utf-8"))


def test_the_same_play_still_gives_the_saved_format_3_record():
    saved = json.loads((FIXTURES / "record-3.json").read_bytes())
    assert record_of(*a_crapless_evening()) == saved
    assert saved["rules"] == {
        "minimum_cents": 1500,
        "odds": "10",
        "field_12": 2,
        "chips": "dollars",
        "game": "crapless",
    }


@pytest.mark.parametrize("rule", CHOICES)
def test_any_house_rule_makes_a_record_format_3(rule):
    for value in CHOICES[rule]:
        record = record_of(seated(layout=house(**{rule: value})), [])
        is_default = value == CHOICES[rule][0]
        assert (record["format"], "rules" in record) == ((2, False) if is_default else (3, True))


def test_only_a_spot_that_version_1_1_lacks_makes_a_record_format_3():
    formats = {}
    for spot in DEFAULT_LAYOUT.spots:
        table = seated()
        table.seats[0].bets = {spot: 100}
        formats[spot] = record_of(table, [])["format"]
    newer = {spot for spot in formats if spot.startswith("hop-")}
    newer |= {"world", "all-small", "all-tall", "make-em-all", "fire"}
    assert {spot for spot in formats if formats[spot] == 3} == newer
    assert len(formats) - len(newer) == 61


def test_a_record_stays_at_format_3_once_a_newer_spot_has_been_played():
    table = seated()
    table.set_bets(0, cents({"world": 5}))
    history = throw(table, 4)
    assert (table.seats[0].bets, record_of(table, history)["format"]) == ({}, 3)


def test_bets_off_make_a_record_format_3_from_the_first_roll_that_they_are_off_for():
    table = seated()
    history = throw(table, 4)
    table.set_bets(0, {}, mode=BetsMode.OFF)
    assert record_of(table, history)["format"] == 2
    history += throw(table, 5)
    table.set_bets(0, {}, mode=BetsMode.ON)
    record = record_of(table, history + throw(table, 6))
    assert record["format"] == 3
    assert [roll["seats"][0].get("off") for roll in record["rolls"]] == [None, True, None]


@pytest.mark.parametrize(("name", "format_"), [("🎲" * 20, 2), ("🎲" * 19 + "👍🏽", 3)])
def test_a_name_of_over_20_code_points_makes_a_record_format_3(name, format_):
    table = seated(0)
    table.sit(name)
    assert record_of(table, [])["format"] == format_


def test_a_routines_seat_makes_a_record_format_3():
    table = seated(1, ["molly"])
    assert record_of(table, [])["format"] == 2
    table.sit_routine(read_routine("point on: $66 inside", DEFAULT_LAYOUT))
    assert record_of(table, [])["format"] == 3


def test_a_table_in_play_shows_what_stands_and_keeps_its_seed():
    table = seated()
    table.set_bets(0, cents({"pass": 10, "field": 5}))
    history = [table.throw(Loaded((2, 2)))]
    record, bets = record_of(table, history), {"pass": 1000, "field": 500}
    assert (record["status"], record["fairness"]["seed"]) == ("playing", None)
    assert (record["seats"][0]["bankroll_cents"], record["seats"][0]["bets_cents"]) == (
        100500,
        bets,
    )
    seats = [{"working": False, "bets_cents": bets, "net_cents": {"field": 500}}]
    assert record["rolls"] == [{"dice": [2, 2], "point": 0, "shooter": 0, "seats": seats}]


def test_the_transcript_tells_each_change_of_bets_each_roll_and_each_decision():
    table = seated(hands_planned=1)
    table.set_bets(0, cents({"pass": 10}))
    history = throw(table, 11, 6)
    table.set_bets(table.sit("Red"), cents({"place-5": 1}), mode=BetsMode.WORKING)
    history += throw(table, 5, 7)
    assert transcript(table, history).splitlines() == [
        "Casino table: 1 hand, buy-in $1,000",
        "",
        "Hand 1: Player 1 is shooting ...",
        "",
        "Player 1 has $10 on Pass",
        "roll of 11 (natural)",
        "    Player 1: Pass wins $10; bankroll $1,010",
        "roll of 6 (point)",
        "Red has $1 on Place 5 (working)",
        "roll of 5",
        "    Red: Place 5 wins $1.40; bankroll $1,001.40",
        "roll of 7 (seven out)",
        "    Player 1: Pass loses $10; bankroll $1,000",
        "    Red: Place 5 loses $1; bankroll $1,000.40",
        "",
        "------------",
        "",
        "1. Red: $1,000.40 (up $0.40)",
        "2. Player 1: $1,000 (even)",
        "",
        "Table Closed – Red Wins!",
    ]
