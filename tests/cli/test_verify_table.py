import json

import pytest

from tests.cli.test_verify import changed, verify
from tests.records.played import FIXTURES

SAVED = (FIXTURES / "record-2.json").read_text("utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_format_2_record_holds_however_it_was_saved(encoding):
    record = json.loads(SAVED) | {"added": 1}
    text = json.dumps(record, indent=2, sort_keys=True, ensure_ascii=False)
    result = verify(text.replace("\n", "\r\n").encode(encoding))
    assert result.exit_code == 0
    assert "3 hands at a table of 3 seats" in result.output


@pytest.mark.parametrize(
    ("path", "change", "complaint"),
    [
        ("rolls.4.dice.0", lambda die: die % 6 + 1, "roll 5 differs: the roll is"),
        ("rolls.1.point", 6, "roll 2 differs: the point"),
        ("rolls.0.shooter", 1, "roll 1 differs: the shooter"),
        ("rolls.4.shooter", 0, "roll 5 differs: the shooter"),
        ("rolls.3.shooter", 3, "roll 4 differs: the shooter"),
        ("rolls.1.seats.2.net_cents.field", 1001, "seat 3's net_cents on field is 1001"),
        ("rolls.1.seats.2.net_cents", {}, "seat 3's net_cents on field is null"),
        ("rolls.0.seats.0.net_cents.two", 0, "seat 1's net_cents on two is 0"),
        ("rolls.0.seats.0.bets_cents.come", 500, "Come can be bet only while a point is on"),
        ("rolls.0.seats.0.bets_cents.field", 1000_00, "past your bankroll"),
        ("rolls.0.seats.0.bets_cents.put", 100, "no bet called Put"),
        ("rolls.0.seats.0.bets_cents.field", 0, "seat 1's bets_cents"),
        ("rolls.1.seats.0.bets_cents.pass-odds", 41_00, "at most $40"),
        ("rolls", lambda rolls: rolls[:3] + rolls[4:], "differs"),
        ("rolls", lambda rolls: rolls[:-1], "hand 3 of 3 is missing"),
        ("rolls", lambda rolls: rolls + rolls[-1:], "roll 18 differs"),
        ("rolls.5.seats", lambda seats: seats[:2], "roll 6 differs: the number of seats"),
        ("rolls.5.seats", lambda seats: seats * 2, "roll 6 differs: the number of seats"),
        ("rolls.0.seats", [], "roll 1 differs"),
        ("seats", lambda seats: seats + seats[-1:], "the number of seats is 4"),
        ("seats", [], "no table has 0 seats"),
        ("seats.1.bankroll_cents", lambda cents: cents + 1, "seat 2's bankroll_cents"),
        ("seats.1.bets_cents.pass", 1000, "seat 2's bets_cents"),
        ("seats.0.phrase", "b", "the table's phrase"),
        ("seats.2.phrase", "too late", "seat 3's phrase"),
        ("fairness.phrase", "b", "the table's phrase"),
        ("fairness.seed", "0" * 64, "the commitment"),
        ("hands_planned", 4, "hand 4 of 4 is missing"),
        ("hands_planned", 2, "the table is over"),
        ("hands_planned", 0, "no table has 0 hands"),
        ("buy_in_cents", 2000_00, "seat 1's bankroll_cents"),
        ("buy_in_cents", 5_00, "no table has a buy-in of $5"),
    ],
)
def test_any_change_to_a_tables_record_is_caught(path, change, complaint):
    result = verify(changed(path, change, SAVED))
    assert result.exit_code == 1
    assert complaint in result.output


def test_a_contract_bet_taken_down_before_its_loss_is_caught_though_the_money_adds_up():
    record = json.loads(SAVED)
    seven_out = record["rolls"][2]["seats"][0]
    for spot in ["pass", "pass-odds"]:
        del seven_out["bets_cents"][spot]
        record["seats"][0]["bankroll_cents"] -= seven_out["net_cents"].pop(spot)
    result = verify(record)
    assert result.exit_code == 1
    assert "roll 3 differs: seat 1's bets were not allowed. Pass is a contract bet" in result.output


def test_a_computers_bets_are_taken_as_recorded():
    assert verify(changed("seats.1.strategy", "one of a later version", SAVED)).exit_code == 0


@pytest.mark.parametrize(
    ("path", "change", "cause"),
    [
        ("status", "playing", "still in play"),
        ("kind", "match", "not a whole craps record"),
        ("seats.0.name", "x" * 21, "name is over 20"),
        ("seats.0.phrase", "x" * 101, "phrase is over 100"),
        ("fairness.phrase", "x" * 700, "phrase is over"),
    ],
    ids=lambda value: value[:20],
)
def test_a_table_that_cannot_be_checked_gets_one_line_and_exit_2(path, change, cause):
    result = verify(changed(path, change, SAVED))
    (line,) = result.output.splitlines()
    assert (result.exit_code, cause in line) == (2, True)


def test_nothing_in_a_record_can_write_its_own_line_on_the_terminal():
    forged = "\x1b[2J\nThe record holds" + "x" * 10_000
    for path in [f"rolls.0.seats.0.{key}.{forged}" for key in ("bets_cents", "net_cents")]:
        result = verify(changed(path, 100, SAVED))
        assert (result.exit_code, len(result.output.splitlines())) == (1, 3)
        assert "\x1b" not in result.output
        assert len(result.output) < 1000
