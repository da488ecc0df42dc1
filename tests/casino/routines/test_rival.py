from itertools import product

import pytest

from app.casino.routines.calling import SeatPosition
from app.casino.routines.rival import rival
from app.casino.routines.strategies import STRATEGIES, Strategy
from app.casino.rules.layout import DEFAULT_LAYOUT, layout_for
from app.casino.rules.situation import DiceSituation
from app.casino.seats.memory import LastRoll, Memory
from app.game.dice import ROLLS, SeededDice
from app.game.states import STATES, Outcome
from benchmarks.rival import (
    CHASED_SPOTS,
    FIXED,
    OTHER_RULES,
    rate_against_chaser,
    rate_against_strategy,
    seated_at,
)
from tests.casino.tables import Loaded, cents, house, seated, throw


@pytest.mark.parametrize(
    ("hands_left", "point", "other", "standing", "wanted"),
    [
        (10, 0, 900, {}, {"pass": 10}),
        (10, 0, 3000, {}, {"pass": 10}),
        (10, 4, 900, {"pass": 10}, {"pass": 10}),
        (3, 0, 1200, {}, {"pass": 10}),
        (3, 0, 1500, {"pass": 10}, {"pass": 0, "field": 605}),
        (3, 4, 3000, {"pass": 10}, {"pass": 10, "field": 990}),
        (1, 0, 1100, {"lay-4": 200}, {"lay-4": 0}),
        (1, 6, 900, {"lay-4": 200}, {"lay-4": 0}),
        (1, 6, 1000, {}, {"lay-4": 148}),
        (1, 6, 1500, {}, {"lay-6": 765}),
        (1, 6, 2000, {}, {"any-7": 285}),
        (1, 6, 9000, {}, {"field": 1000}),
    ],
)
def test_with_1000_the_rival_bets_little_ahead_and_boldly_when_it_must_catch_up(
    hands_left, point, other, standing, wanted
):
    position = SeatPosition(
        cents(standing),
        DEFAULT_LAYOUT,
        DiceSituation(STATES[point]),
        hands_left,
        [other * 100, 1000_00],
        seat=1,
    )
    assert rival(position) == cents(wanted)


@pytest.mark.parametrize("others", [[1000], [1001, 20], [700, 1700, 900], [4600]])
def test_if_the_last_seven_comes_now_the_rival_is_first(others):
    table = seated(len(others), ["rival"], hands_planned=1)
    throw(table, 8)
    for seat, dollars in zip(table.seats, others, strict=False):
        seat.bankroll = dollars * 100
    throw(table, 7)
    assert table.leaders == [len(others)]


def test_its_bets_depend_neither_on_the_coming_roll_nor_on_the_bets_of_others():
    def bets_before(roll, others_bets):
        table = seated(1, ["rival"], hands_planned=1)
        throw(table, 8)
        table.set_bets(0, cents(others_bets))
        return table.throw(Loaded(roll)).seats[1].bets

    made = [bets_before(roll, bets) for roll in ROLLS for bets in ({}, {"any-7": 900})]
    assert made == [cents({"lay-4": 148})] * 72


def test_a_strategy_is_shown_its_own_bets_the_puck_the_hands_left_and_the_bankrolls(monkeypatch):
    seen = []
    monkeypatch.setitem(STRATEGIES, "spy", Strategy("Spy", lambda at: seen.append(at) or {}))
    table = seated(1, ["spy"])
    table.set_bets(0, cents({"field": 5}))
    throw(table, 4, 5)
    situation, bankrolls = (STATES[4], 1, set(), {4}), [1005_00, 1000_00]
    own = (1000_00, "on", Memory(LastRoll(4, Outcome.POINT_SET)))
    assert seen[1] == ({}, table.layout, situation, 10, bankrolls, 1, *own)


@pytest.mark.parametrize("strategy", FIXED)
def test_the_rival_mostly_finishes_ahead_of_a_fixed_strategy(strategy):
    assert rate_against_strategy(strategy, tables=150) >= 0.75


@pytest.mark.parametrize("spot", CHASED_SPOTS)
def test_the_rival_mostly_finishes_ahead_of_a_player_who_chases_it(spot):
    assert rate_against_chaser(spot, tables=150) > 0.5


@pytest.mark.parametrize("rules", OTHER_RULES.values(), ids=OTHER_RULES)
def test_the_rival_mostly_finishes_first_under_other_house_rules(rules):
    layout = layout_for(rules)
    rates = [rate_against_strategy(strategy, 60, layout) for strategy in seated_at(layout)]
    assert min(rates) >= 0.6
    assert sum(rates) / len(rates) >= 0.7


@pytest.mark.parametrize("choices", [{"minimum": 25}, {"minimum": 10, "odds": 10}], ids=str)
def test_the_rival_covers_what_a_dont_with_full_odds_wins_at_that_table(choices):
    table = seated(0, ["dont-odds", "rival"], hands_planned=1, layout=house(**choices))
    throw(table, 8, 7)
    assert table.seats[0].bankroll > 1100_00
    assert table.leaders == [1]


@pytest.mark.parametrize(("minimum", "bets"), [(25, {"pass": 25}), (100, {})])
def test_the_rival_passes_the_time_on_pass_only_where_that_is_a_small_bet(minimum, bets):
    table = seated(1, ["rival"], layout=house(minimum=minimum))
    assert throw(table, 4)[0].seats[1].bets == cents(bets)


def test_the_rival_makes_no_illegal_bet_under_any_rules_however_short_of_money():
    """A throw raises `BetsRefused` if it does."""
    dice, staked = SeededDice(3), set()
    for minimum, chips, game in product(
        [1, 15, 100], ["cents", "dollars"], ["classic", "crapless"]
    ):
        layout = house(minimum=minimum, odds=100, chips=chips, game=game)
        for buy_in in [100_00, 137_00, 100_000_00] * 3:
            table = seated(
                0, ["rival", "molly", "rival"], hands_planned=4, buy_in=buy_in, layout=layout
            )
            while not table.is_over:
                staked |= table.throw(dice).seats[0].bets.keys()
    assert staked == {"pass", "field", "lay-2", "lay-4", "lay-6", "any-7"}


def test_under_the_default_rules_the_rival_stakes_what_it_did_in_version_1_1():
    dice, staked = SeededDice(5), 0
    for _ in range(60):
        table = seated(0, ["rival", "dont-odds", "molly"])
        while not table.is_over:
            staked += sum(table.throw(dice).seats[0].bets.values())
    assert staked == 140_744_00
