import json

import msgspec
import pytest
from click.testing import CliRunner

from app.casino.rules.spots import BetsMode
from app.cli import main
from app.records.formats import RulesRecord
from app.records.transcripts import table_transcript
from tests.casino.tables import Loaded, cents, house, seated, throw
from tests.records.played import FIXTURES, a_crapless_session, a_session, record_of


def saved(name):
    return json.loads((FIXTURES / name).read_bytes())


def test_the_same_play_gives_the_saved_record():
    assert record_of(*a_crapless_session(fee="down")) == saved("record-3-fee.json")


def test_the_same_play_gives_the_rolls_of_older_records():
    assert record_of(*a_session())["rolls"] == saved("record-2.json")["rolls"]
    assert record_of(*a_crapless_session())["rolls"] == saved("record-3.json")["rolls"]


@pytest.mark.parametrize("name", ["record-2.json", "record-3.json", "record-3-fee.json"])
def test_every_saved_record_holds(name):
    assert CliRunner().invoke(main, ["verify", str(FIXTURES / name)]).exit_code == 0


def test_a_record_without_a_fee_rounds_it_to_the_nearest_dollar():
    table = seated(layout=house(chips="dollars", fee="nearest"))
    rules = record_of(table, [])["rules"]
    assert rules.pop("fee") == "nearest"
    assert msgspec.convert(rules, RulesRecord).house_rules() == table.rules


def test_a_record_says_for_which_rolls_the_bets_were_off():
    table = seated()
    history = throw(table, 4)
    table.set_bets(0, {}, mode=BetsMode.OFF)
    history += throw(table, 5)
    table.set_bets(0, {}, mode=BetsMode.ON)
    record = record_of(table, history + throw(table, 6))
    assert [roll["seats"][0].get("off") for roll in record["rolls"]] == [None, True, None]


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
    assert table_transcript(table, history).splitlines() == [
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
