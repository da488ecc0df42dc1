import json

from app.casino.spots import BetsMode
from app.records.table_transcript import transcript
from tests.casino.tables import Loaded, cents, seated, throw
from tests.records.played import FIXTURES, an_evening, record_of


def test_the_same_play_still_gives_the_saved_format_2_record():
    assert record_of(*an_evening()) == json.loads((FIXTURES / "record-2.json").read_text("utf-8"))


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
