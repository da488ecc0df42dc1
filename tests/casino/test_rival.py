import pytest

from app.casino.layout import DEFAULT_LAYOUT
from app.casino.position import Position
from app.casino.rival import rival
from app.casino.seat_memory import SeatMemory
from app.casino.situation import Situation
from app.casino.strategies import STRATEGIES, Strategy
from app.game.dice import ROLLS
from app.game.states import STATES
from benchmarks.rival import CHASED_SPOTS, FIXED, rate_against_chaser, rate_against_strategy
from tests.casino.tables import Loaded, cents, seated, throw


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
    position = Position(
        cents(standing),
        DEFAULT_LAYOUT,
        Situation(STATES[point]),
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
    own = (1000_00, "on", SeatMemory(total=4, set_a_point=True))
    assert seen[1] == ({}, table.layout, situation, 10, bankrolls, 1, *own)


@pytest.mark.parametrize("strategy", FIXED)
def test_the_rival_mostly_finishes_ahead_of_a_fixed_strategy(strategy):
    assert rate_against_strategy(strategy, tables=150) >= 0.75


@pytest.mark.parametrize("spot", CHASED_SPOTS)
def test_the_rival_mostly_finishes_ahead_of_a_player_who_chases_it(spot):
    assert rate_against_chaser(spot, tables=150) > 0.5
