"""One person at a table, through its form."""

import json
import time

import pytest

from tests.servers import ROOT

CASES = json.loads((ROOT / "tests/fixtures/table-cases.json").read_text("utf-8"))["cases"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["rule"])
def test_each_worked_case_holds_through_the_form(sit, case):
    gambler = sit([tuple(step["dice"]) for step in case["steps"] if "dice" in step])
    for step in case["steps"]:
        before = gambler.record
        fields = {"csrf_token": gambler.value("csrf_token"), "thrown": len(before["rolls"])}
        fields |= step.get("set", {}) | {"bets-mode": "working" if step.get("working") else "on"}
        gambler.post(gambler.table, fields)
        if step.get("refused"):
            assert (gambler.status, gambler.record) == (422, before)
        else:
            assert gambler.record["rolls"][-1]["seats"][0]["net_cents"] == step["net_cents"]
    seat = gambler.record["seats"][0]
    assert (seat["bets_cents"], seat["bankroll_cents"]) == (
        case["bets_cents"],
        case["bankroll_cents"],
    )


def test_a_new_table_shows_10_on_pass_and_stakes_it_only_when_sent(sit):
    gambler = sit([4])
    assert (gambler.value("pass"), gambler.bets()) == ("10", {})
    assert gambler.submit().bets() == {"pass": 10}


@pytest.mark.parametrize(
    ("line", "rolls"), [("pass", [4, 7]), ("pass", [2]), ("dont-pass", [4, 4])]
)
def test_a_lost_line_bet_is_offered_again_until_it_is_declined(sit, line, rolls):
    gambler = sit([*rolls, 7]).press("bet", **{"pass": ""} | {line: 25})
    for _ in rolls:
        gambler.roll()
    assert (gambler.value(line), gambler.bets()) == ("25", {})
    assert gambler.roll(**{line: ""}).value(line) == ""


def test_no_more_is_offered_than_the_rail_holds(sit):
    gambler = sit([2, 7], buy_in=16).roll()
    assert gambler.value("pass") == "6"
    assert gambler.roll().status == 303


def test_a_refused_bet_names_its_spot_keeps_what_was_typed_and_throws_nothing(sit):
    gambler = sit([4]).roll()
    gambler.roll(pass_odds="31", place_6="$12", field="5", bets_mode="working")
    assert gambler.status == 422
    assert gambler.alert.startswith("Pass odds can be at most $30")
    assert [gambler.value(spot) for spot in ("pass-odds", "place-6", "field")] == ["31", "$12", "5"]
    assert gambler.page.select("[name=bets-mode][value=working][checked]")
    assert gambler.page.select("#pass-odds[aria-invalid][autofocus]")
    assert (gambler.rolls, gambler.bets()) == ([4], {"pass": 10})


@pytest.mark.parametrize(
    ("spot", "typed", "reason"),
    [
        ("field", "ten", "Field: That is not a number"),
        ("hard-8", "2.50", "Hard 8: That is not a whole number"),
        ("place-4", "-5", "Place 4: That is below the minimum"),
        ("horn", "9" * 400, "Horn can hold at most $10,000"),
        ("come", "5", "Come can be bet only while a point is on"),
        ("come-odds-5", "5", "Come 5 odds need a bet"),
    ],
)
def test_any_refused_spot_comes_back_as_a_field_that_can_be_mended(sit, spot, typed, reason):
    gambler = sit([4]).roll(**{spot: typed})
    assert (gambler.status, gambler.value(spot)) == (422, typed)
    assert reason in gambler.alert
    assert gambler.page.select(f"#{spot}:not([disabled], [readonly])")
    assert gambler.roll(**{spot: ""}).rolls == [4]


def test_a_form_sent_twice_rolls_once_and_gives_no_warning(sit):
    gambler = sit([4, 5])
    form = gambler.move_form(field=5)
    gambler.post(*form).post(*form)
    assert (gambler.status, gambler.rolls, gambler.text(".notice:not([hidden])")) == (303, [4], "")


@pytest.mark.parametrize(
    ("action", "thrown"),
    [("roll", None), ("roll-on", "0"), ("bet", "2"), ("skip", "x"), ("leave", "0")],
)
def test_a_form_for_another_roll_changes_nothing_and_says_so(sit, action, thrown):
    gambler = sit([4]).roll()
    before = gambler.record
    assert gambler.press(action, thrown=thrown, field=5).status == 303
    assert "changed nothing" in gambler.text(".notice")
    assert gambler.record == before


def test_an_unknown_action_is_refused(sit):
    gambler = sit([]).press("cheat")
    assert (gambler.status, gambler.bets()) == (422, {})
    assert "action is unknown" in gambler.alert


def test_every_wrong_field_is_named_at_once(sit):
    gambler = sit([]).press("cheat", field="x", phrase="a" * 101)
    links = gambler.page.select("[role=alert] a")
    assert [link["href"] for link in links] == ["#field", "#action", "#phrase"]


def test_a_scripted_move_is_answered_with_the_page_that_a_redirect_would_give(sit, monkeypatch):
    gambler, now = sit([4]), time.time()
    monkeypatch.setattr(time, "time", lambda: now)  # each page's CSRF token holds the second
    gambler.headers = {"Prefer": "return=representation"}
    assert gambler.roll().status == 200
    assert gambler.page.main == gambler.look().page.main


def test_rolling_on_tells_what_happened_over_all_its_rolls(sit):
    gambler = sit([4, 2, 3, 9, 6]).roll().press("roll-on", place_6=12)
    assert gambler.text(".happened") == "Place 6 pays $14. 4 rolls since your move: +$14."


def test_cashing_out_ignores_the_bets_and_plays_out_the_contract(sit):
    gambler = sit([4, 4, 5, 7], hands=1).roll(place_6=12).press("leave", field="nonsense")
    assert gambler.text("h1") == "Cashed Out – Up $10!"
    assert "Up $10! You bought in for $1,000, and cashed out" in gambler.text()


def test_going_broke_ends_the_table_with_its_own_ending(sit):
    gambler = sit([2, 4, 7], hands=1, buy_in=10).roll()
    assert gambler.text("h1").startswith("Busted")
    assert "and went broke" in gambler.text(".ending")


def test_a_phrase_counts_only_before_the_first_roll(sit):
    gambler = sit([4, 5])
    assert "U+0009" in gambler.roll(phrase="a\tb").alert
    assert gambler.roll(phrase="<b>é</b>").roll(phrase="a\tb").status == 303
    assert gambler.record["fairness"]["phrase"] == gambler.text(".phrase") == "<b>é</b>"


@pytest.mark.parametrize(("typed", "kept"), [("é", "é"), ("a\tb", "")])
def test_leaving_keeps_a_good_phrase_and_is_not_held_up_by_a_bad_one(sit, typed, kept):
    gambler = sit().press("leave", phrase=typed)
    assert (gambler.status, gambler.record["fairness"]["phrase"]) == (303, kept)


@pytest.mark.parametrize("field", ["place6", "working"])
def test_a_form_with_an_unknown_field_stakes_nothing(sit, field):
    gambler = sit([4]).roll(**{field: 12})
    assert (gambler.status, gambler.bets(), gambler.rolls) == (422, {}, [])
    assert field in gambler.alert
