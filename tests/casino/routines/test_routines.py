import json
from pathlib import Path

import pytest

from app.casino.routines.routine import MAX_BETS_A_ROLL, TOO_MANY_BETS
from app.casino.rules.bet_limits import Reason
from app.casino.rules.layout import DEFAULT_LAYOUT, layout_for
from app.casino.rules.spots import BetsMode
from app.casino.seats.names import NoSeat, SeatRefused
from app.casino.table.hosted import Move
from app.casino.table.readiness import TableAction
from app.casino.table.table import Table
from app.game.dice import SeededDice
from app.text.routines.parser import read_routine
from app.text.table.changes import LEFT_OUT, describe
from tests.casino.tables import Loaded, cents, copied, hosting, house, rules_of, seated, throw

CASES = json.loads((Path(__file__).parents[2] / "fixtures/routine-cases.json").read_bytes())
NEW_CASES = json.loads((Path(__file__).parents[2] / "fixtures/routine-cases-1.3.json").read_bytes())
LATEST_CASES = json.loads(
    (Path(__file__).parents[2] / "fixtures/routine-cases-1.4.json").read_bytes()
)
INSIDE = ["place-5", "place-6", "place-8", "place-9"]
WORKED = CASES["cases"] + NEW_CASES["cases"] + LATEST_CASES["cases"]


def playing(text, people=0, **terms):
    table = seated(people, **terms)
    table.sit_routine(read_routine(text, table.layout))
    return table


def plan_after(text, totals, **terms):
    table = playing(text, **terms)
    throw(table, *totals)
    return table.computers_plans()[0]


@pytest.mark.parametrize("case", WORKED, ids=lambda case: case["rule"])
def test_the_worked_cases(case):
    buy_in = case.get("buy_in_cents", 1000_00)
    table = playing(case["routine"], buy_in=buy_in, layout=layout_for(rules_of(case)))
    for step in case["steps"]:
        (settlement,) = table.throw(Loaded(step["dice"])).seats
        assert settlement.bets == cents(step["bets"])
        assert (settlement.mode is BetsMode.OFF) == step.get("off", False)
    assert table.seats[0].bankroll == case["bankroll_cents"]


@pytest.mark.parametrize(
    ("condition", "holds_after", "not_after"),
    [
        ("come-out", [4, 4], [4]),
        ("point on", [4], [7]),
        ("point is 6 or 8", [8], [5, 8]),
        ("point set", [4, 4, 5], [4, 5]),
        ("first point", [4, 4, 4, 7, 11, 5], [4, 4, 5]),
        ("new shooter", [4, 7], [7]),
        ("hit", [4, 6], [6]),
        ("hit 2", [4, 6, 5, 6], [4, 6, 6, 5]),
        ("hit 1", [4, 6, 7, 4, 6], [4, 6, 4, 5, 6]),
        ("after 2 hits", [4, 6, 6, 5], [4, 6, 6, 7]),
        ("after 3 rolls", [7, 4, 5, 5], [4, 5, 7, 7]),
        ("pass wins", [11], [4]),
        ("pass loses", [4, 7], [7]),
        ("don't pass wins", [2], [12]),
        ("6 wins", [4, 6], [4, 6, 5]),
        ("it is $12", [4, 6], [4, 8]),
        ("it is $11 or more", [4, 6], [4, 8]),
        ("pass is $10", [4], []),
        ("the point is $12", [6, 5], [6, 6]),
        ("pass is $10 or more", [2], []),
        ("up $14", [4, 6], [4]),
        ("down $12", [4, 7], [4, 6, 7]),
        ("point on and hit", [4, 6], [6, 6]),
        ("seven out", [4, 7], [7]),
        ("point made", [4, 4], [4, 5]),
        ("after 2 points", [4, 4, 4, 4, 5], [4, 4, 4, 7, 5, 5]),
        ("point on for 2 rolls", [4, 5, 9], [11, 11, 4, 5]),
        ("roll is 6 or 8", [8], [8, 5]),
        ("3 rolls without 7", [4, 4, 11], [4, 4, 7, 5, 9]),
        ("3 rolls without 6 or 8", [4, 7, 5], [4, 7, 8, 5, 9]),
        ("pass wins 2 in a row", [7, 2, 7, 11, 7], [7, 2, 7]),
        ("pass wins 2 in a row", [7, 4, 5, 4], [7, 7, 4]),
        ("pass loses 2 in a row", [2, 4, 7], [2, 11, 3]),
        ("hit 2 on it", [4, 6, 5, 6], [4, 6, 6, 6]),
        ("hit 2 on 6", [4, 6, 6], [4, 6, 7, 4, 6]),
        ("every 2 hits", [4, 6, 6, 6, 6], [4, 6, 6, 6]),
        ("every 2 hits", [4, 6, 6], [4, 6, 7, 4, 6]),
        ("up $14 this shooter", [4, 7, 4, 6], [4, 6, 6, 7]),
        ("down $10 this shooter", [12], [12, 4, 7]),
        ("roll is 2 or point on and roll is 5", [2], [4, 6]),
        ("6 is 0", [4], [4, 5]),
        ("6 is $12 or less", [4, 5], [4]),
        ("hit 2 or more", [4, 6, 6, 6], [4, 6, 6, 5]),
        ("hit 2 or more on it", [4, 6, 6, 6], [4, 6]),
    ],
)
def test_a_condition_holds_when_it_should(condition, holds_after, not_after):
    text = f"{condition}: bets on\ncome-out: $10 pass and don't pass\npoint on: $12 on 6"
    assert 1 in plan_after(text, holds_after).lines_held
    assert 1 not in plan_after(text, not_after).lines_held


@pytest.mark.parametrize(
    ("text", "totals", "bets"),
    [
        ("$12 on 6, press 6, press 6", [], {"place-6": 48}),
        ("new shooter: $5 field\nfield loses: press field, press field", [6], {"field": 20}),
        ("$20 buy 4, $10 on 4, press 4 1 unit", [], {"buy-4": 25, "place-4": 15}),
        ("$20 buy 4, $10 on 4, take down place 4", [], {"buy-4": 20}),
        ("point on: 2 units on it and the point", [4, 11], {"place-4": 10}),
        ("point set: $5 hardways except the point", [4], {f"hard-{n}": 5 for n in (6, 8, 10)}),
        ("$6 on 6\nit is $6: press it", [4, 6, 6], {"place-6": 12}),
        (
            "come-out: $10 pass\npoint is 4: $10 come\nfull odds except the point",
            [4, 5],
            {"pass": 10, "come-5": 10, "come-odds-5": 40, "come": 10},
        ),
        ("come-out: $10 pass\n$500 odds", [4], {"pass": 10, "pass-odds": 30}),
        ("come-out: $10 don't pass\n2x odds", [5], {"dont-pass": 10, "dont-pass-odds": 30}),
        ("come-out: $10 pass\npoint on: $5 field, take down everything", [4], {"pass": 10}),
        ("fewer than 1 don't come bet: $5 don't come", [4, 5], {"dont-come-5": 5}),
        ("$12 on 6, $20 buy 6, press 6 by $6", [], {"place-6": 18, "buy-6": 26}),
        ("$18 on 6, lower 6 1 unit, lower 6 by $12", [], {"place-6": 12}),
        ("new shooter: $30 field\nfield loses: lower it by $10", [6], {"field": 20}),
        ("new shooter: $5 field\nparlay field", [12], {"field": 20}),
        ("point set: $10 come\nparlay come", [4, 11], {}),
        ("$12 on 6\nhit: same bet", [4, 6], {"place-6": 12}),
        ("$5 field, wait for the next shooter, $5 horn\n$5 world", [], {"field": 5}),
        (
            "come-out: $10 pass\npoint is 4: $10 come\n$20 odds on the line",
            [4, 5],
            {"pass": 10, "pass-odds": 20, "come-5": 10, "come": 10},
        ),
        (
            "point set: $10 don't come\nroll is 5 and fewer than 1 dc bet: $5 field\ndon't "
            "come loses: press it",
            [4, 5, 5],
            {"dont-come": 20, "field": 5},
        ),
        ("$25 buy 4, $10 on 4, make it $20 on 4", [], {"buy-4": 25, "place-4": 20}),
        ("$25 buy 4, make it $20 on place 4", [], {"buy-4": 25, "place-4": 20}),
        (
            "$22 inside, press inside except 6 and 8",
            [],
            dict(zip(INSIDE, [10, 6, 6, 10], strict=True)),
        ),
        (
            "come-out: $10 don't pass\npoint set: $12 odds, take down all except don't pass odds",
            [4],
            {"dont-pass": 10, "dont-pass-odds": 12},
        ),
        ("$5 field, cash out, $5 horn\n$5 world", [], {}),
    ],
)
def test_calls_see_what_earlier_calls_did(text, totals, bets):
    assert plan_after(text, totals).bets == cents(bets)


def test_a_plan_names_the_line_behind_each_change_and_why_one_was_left_out():
    text = "# Bold\n$10 come\n$30 on 6, press 6\n$50 field, bets working\ntake down 6, cash out"
    plan = plan_after(text, [], buy_in=100_00)
    assert [(change.line, describe(change)) for change in plan.changes] == [
        (2, "Bet $10 on Come: left out, because it can be bet only while a point is on"),
        (3, "Place the 6 for $30"),
        (3, "Press the 6 to $60"),
        (4, "Bet $50 on Field: left out, because there is not enough money"),
        (4, "Bets working"),
        (5, "Take down the 6"),
        (5, "Cash out"),
    ]
    assert set(LEFT_OUT) == {*Reason, TOO_MANY_BETS}


def test_a_win_that_whole_dollar_chips_round_to_nothing_is_still_a_hit():
    plan = plan_after(
        "$1 buy 6\nhit and buy 6 wins: bets on", [4, 6], layout=house(chips="dollars")
    )
    assert plan.lines_held == (1, 2)


def test_odds_whose_win_whole_dollar_chips_round_to_nothing_still_win():
    text = "come-out: $1 don't pass\n$1 odds\ndon't pass odds wins: bets on"
    assert 3 in plan_after(text, [4, 7], layout=house(chips="dollars")).lines_held


def test_bets_past_the_most_for_one_roll_are_left_out_and_it_can_still_cash_out():
    text = "$5 field" + ",press field" * (MAX_BETS_A_ROLL - 10) + "\n$32 across,press across"
    plan = plan_after(f"{text}\n$1 yo,$1 horn\ncash out", [])
    assert [describe(change) for change in plan.changes if change.line == 3] == [
        "Further bets: left out, because the routine already made 250 bets for that roll"
    ]
    assert (plan.cashes_out, plan.bets) == (True, {})


def test_the_table_says_what_its_computers_will_bet_and_changes_nothing():
    table, dice = playing("$12 on 6\nhit: press it", computers=["molly", "rival"]), SeededDice(1)
    while not table.is_over:
        before = copied(table, table.layout)
        plans = table.computers_plans()
        assert table == before
        settlements = table.throw(dice).seats
        assert all(settlements[seat].bets == plan.bets for seat, plan in plans.items())
        assert {0, 1} <= plans.keys()
    assert table.computers_plans() == {}


def advice(table):
    return table.advice(0, table.seats[0].bets, table.seats[0].mode)


def test_advice_bets_nothing():
    table = seated()
    table.routines[0] = read_routine("$12 on 6\nhit: press it", table.layout)
    table.set_bets(0, advice(table).bets)
    throw(table, 4, 6)
    assert (advice(table).bets, table.seats[0].bets) == ({"place-6": 24_00}, {"place-6": 12_00})
    throw(table, 5)
    assert advice(table).changes == ()


def test_a_persons_routine_takes_its_steps_whatever_they_really_bet():
    table = seated()
    table.routines[0] = read_routine("series 10-20-40 on field\nroll is 6: next step", table.layout)
    throw(table, 6, 5, 6)
    assert (advice(table).bets, table.seats[0].bankroll) == ({"field": 40_00}, 1000_00)


def test_a_step_moves_even_if_the_rail_refuses_its_bet():
    plan = plan_after("series 5-500-20 on field\nroll is 4: next step", [4, 4], buy_in=100_00)
    assert plan.bets == {"field": 20_00}


@pytest.mark.parametrize("text", ["cash out", "bets off", "$10,000 pass"])
def test_a_routine_that_leaves_or_never_bets_holds_up_nobody(text):
    hosted = hosting(playing(text, people=1))
    assert len(hosted.move(0, Move(), 0, lambda phrase: SeededDice(1))) == 1
    hosted.move(0, Move(TableAction.LEAVE), 0, lambda phrase: SeededDice(1))
    assert hosted.table.is_over
    assert hosted.table.seats[1].cashed_out == (text == "cash out")


@pytest.mark.parametrize(
    ("title", "names"),
    [
        ("", ["Routine", "Routine 2"]),
        ("# You", ["You 2", "You 3"]),
        ("# The squeeze play of the year", ["The squeeze play of", "The squeeze play o 2"]),
    ],
)
def test_a_routines_seat_has_a_name_that_fits_and_is_its_own(title, names):
    table = playing(f"{title}\n$5 field")
    table.sit_routine(table.routines[0])
    assert [(seat.name, seat.strategy) for seat in table.seats] == [(n, "routine") for n in names]


def test_a_routine_that_needs_a_spot_that_the_table_lacks_is_refused_a_seat():
    with pytest.raises(SeatRefused) as refused:
        Table(layout=house(game="crapless")).sit_routine(read_routine("$1 fire", DEFAULT_LAYOUT))
    assert refused.value.reason is NoSeat.NEEDS_A_SPOT
