import json

import pytest

from tests.cli.test_verify import changed, verify
from tests.records.played import FIXTURES, longest_name

SAVED = (FIXTURES / "record-2.json").read_text("utf-8")
WITH_RULES = (FIXTURES / "record-3.json").read_text("utf-8")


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


def test_a_format_3_record_holds_and_its_rules_are_printed():
    result = verify(WITH_RULES)
    assert result.exit_code == 0
    (rules,) = [line for line in result.output.splitlines() if line.startswith("House rules")]
    assert all(rule in rules for rule in ["$15", "10×", "2:1", "whole dollars", "Crapless"])


@pytest.mark.parametrize(
    ("path", "change", "complaint"),
    [
        ("rules.minimum_cents", 25_00, "roll 1 differs: seat 1's bets were not allowed"),
        ("rules.odds", "5", "roll 2 differs: seat 1's bets were not allowed. Pass odds can be"),
        ("rules.field_12", 3, "roll 12 differs: seat 1's net_cents on field is 3000"),
        ("rules.chips", "cents", "roll 3 differs: seat 1's net_cents on place-6 is 1900"),
        ("rules.game", "classic", "roll 1 differs: seat 1's bets were not allowed"),
        ("buy_in_cents", 10_00, "no table has a buy-in of $10"),
        ("rolls.0.seats.0.bets_cents.dont-pass", 15_00, "no bet called Don't Pass"),
        ("rolls.0.seats.0.bets_cents.all-small", 101_00, "at most $100"),
        ("rolls.2.seats.0.bets_cents.all-small", 2_00, "roll 3 differs"),
        ("rolls.1.seats.0.off", False, "roll 2 differs: seat 1's net_cents on place-6 is null"),
        ("rolls.2.seats.0.off", True, "roll 3 differs: seat 1's net_cents on place-6 is 1900"),
        ("rolls.1.seats.0.working", True, "roll 2 differs"),
    ],
)
def test_every_bet_and_payout_is_held_to_the_records_rules(path, change, complaint):
    result = verify(changed(path, change, WITH_RULES))
    assert result.exit_code == 1
    assert complaint in result.output


@pytest.mark.parametrize(
    ("path", "change", "cause"),
    [
        ("rules.minimum_cents", 7_00, "does not know its rules (no table has '7' for minimum"),
        ("rules.odds", "4", "does not know its rules (no table has '4' for odds"),
        ("rules.field_12", 4, "does not know its rules (no table has '4' for field-12"),
        ("rules.chips", "quarters", "quarters"),
        ("rules.game", "high-point", "high-point"),
        ("rules.vig", "up front", "unknown field `vig`"),
        ("rules", {}, "missing required field"),
        ("rules", None, "its rules"),
        ("format", 2, "`rules` belongs in every record of format 3, and no other"),
        ("seats.0.name", longest_name("a") + "a", "name is over 20"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_rules_that_no_table_has_get_one_line_and_exit_2(path, change, cause):
    result = verify(changed(path, change, WITH_RULES))
    (line,) = result.output.splitlines()
    assert result.exit_code == 2
    assert cause in line


def test_a_format_3_record_without_rules_is_not_held_to_the_defaults():
    assert verify(changed("format", 3, SAVED)).exit_code == 2
