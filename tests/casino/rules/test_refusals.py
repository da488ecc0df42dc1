import pytest

from app.casino.rules.bet_limits import BetsRefused, Reason
from app.casino.rules.spots import BetsMode
from tests.casino.tables import cents, house, seated, throw


def mid_point():
    """The point is 4. Pass, Don't Pass with odds, Come 5 and Don't Come 5 are up."""
    table = seated(buy_in=20_000_00)
    table.set_bets(0, cents({"pass": 10, "dont-pass": 10}))
    throw(table, 4)
    table.set_bets(0, cents({"come": 10, "dont-come": 10, "dont-pass-odds": 31}))
    throw(table, 5)
    return table


def refusals(table, wanted):
    before = dict(table.seats[0].bets)
    with pytest.raises(BetsRefused) as refused:
        table.set_bets(0, wanted, mode=BetsMode.WORKING)
    assert (table.seats[0].bets, table.seats[0].mode) == (before, BetsMode.ON)
    return refused.value.refusals


@pytest.mark.parametrize(
    ("spot", "total", "reason", "limit"),
    [
        ("pass", 900, Reason.CONTRACT, 1000),
        ("pass", 1100, Reason.COME_OUT_ONLY, 1000),
        ("dont-pass", 1100, Reason.COME_OUT_ONLY, 1000),
        ("dont-pass", 500, Reason.CARRIES_ODDS, 600),
        ("come-5", 0, Reason.CONTRACT, 1000),
        ("come-5", 1100, Reason.DICE_ONLY, 1000),
        ("come-6", 100, Reason.DICE_ONLY, 0),
        ("dont-come-5", 1100, Reason.DICE_ONLY, 1000),
        ("pass-odds", 3100, Reason.ODDS_LIMIT, 3000),
        ("come-odds-5", 4100, Reason.ODDS_LIMIT, 4000),
        ("dont-come-odds-5", 6100, Reason.ODDS_LIMIT, 6000),
        ("come-odds-6", 100, Reason.NO_LINE_BET, 0),
        ("field", 10_001_00, Reason.TABLE_LIMIT, 10_000_00),
        ("field", 150, Reason.WHOLE_DOLLARS, 100),
        ("field", -100, Reason.NEGATIVE, 0),
        ("fire", 100, Reason.NEW_HAND_ONLY, 0),
        ("all-tall", 100, Reason.AFTER_SEVEN_ONLY, 0),
        ("place-2", 500, Reason.NO_SUCH_SPOT, 0),
        ("big-6", 100, Reason.NO_SUCH_SPOT, 0),
    ],
)
def test_a_refusal_gives_the_reason_and_the_limit_and_takes_no_bet(spot, total, reason, limit):
    assert refusals(mid_point(), {"place-6": 1200, spot: total}) == {spot: (reason, limit)}


def test_every_refused_spot_is_named_at_once():
    found = refusals(seated(), cents({"come": 5, "field": 5, "pass-odds": 5}))
    assert found == {"come": (Reason.POINT_ONLY, 0), "pass-odds": (Reason.POINT_ONLY, 0)}


def test_only_the_raised_bets_are_blamed_for_passing_the_bankroll():
    table = seated()
    table.set_bets(0, cents({"pass": 500, "field": 400}))
    found = refusals(table, cents({"pass": 500, "field": 300, "two": 201}))
    assert found == {"two": (Reason.BANKROLL, 1000_00)}


def test_a_bet_over_its_own_limit_gets_no_other_blamed_for_the_bankroll():
    found = refusals(mid_point(), cents({"pass-odds": 99_999, "place-6": 12}))
    assert found == {"pass-odds": (Reason.ODDS_LIMIT, 30_00)}


def test_money_taken_down_can_be_bet_again_in_the_same_move():
    table = seated()
    table.set_bets(0, cents({"field": 1000}))
    table.set_bets(0, cents({"pass": 1000, "field": 0}))
    assert (table.seats[0].bets, table.seats[0].rail) == (cents({"pass": 1000}), 0)


def test_odds_are_limited_by_their_multiple_and_not_by_the_table_limit():
    table = seated(buy_in=100_000_00)
    table.set_bets(0, cents({"dont-pass": 10_000}))
    throw(table, 6)
    table.set_bets(0, cents({"dont-pass-odds": 60_000}))
    assert throw(table, 7)[0].seats[0].net == 60_000_00


def test_sending_the_standing_bets_again_changes_nothing():
    table = mid_point()
    before = dict(table.seats[0].bets)
    table.set_bets(0, before | {"come-6": 0})
    assert table.seats[0].bets == before


@pytest.mark.parametrize(
    ("choices", "spot", "dollars", "reason", "limit"),
    [
        ({"minimum": 15}, "place-6", 12, Reason.MINIMUM, 15_00),
        ({"game": "crapless"}, "dont-pass", 10, Reason.NO_SUCH_SPOT, 0),
        ({}, "fire", 101, Reason.TABLE_LIMIT, 100_00),
    ],
)
def test_a_refusal_gives_the_limit_of_that_table(choices, spot, dollars, reason, limit):
    table = seated(layout=house(**choices))
    assert refusals(table, cents({spot: dollars})) == {spot: (reason, limit)}
