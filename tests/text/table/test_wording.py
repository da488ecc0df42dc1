import pytest

from app.casino.routines.strategies import STRATEGIES
from app.casino.rules.bet_limits import Limit, Reason
from app.casino.rules.layout import DEFAULT_LAYOUT
from app.casino.rules.spots import Family
from app.casino.seats.names import NoSeat
from app.text.table import wording
from tests.casino.tables import SPOTS, Loaded, cents, seated, throw


def test_every_strategy_family_and_refusal_has_its_words():
    assert set(wording.HOW_IT_PLAYS) == set(STRATEGIES)
    assert set(wording.FAMILIES) == set(Family)
    assert set(wording.SEAT_REFUSALS) == set(NoSeat)
    for reason in Reason:
        assert "Place 6" in wording.refusal("place-6", Limit(reason, 100))


def test_every_spot_has_a_name_of_its_own_and_a_payout():
    assert len({wording.spot_name(name) for name in SPOTS}) == len(SPOTS)
    assert all(":" in wording.payout(name, DEFAULT_LAYOUT) for name in SPOTS)


@pytest.mark.parametrize(
    ("spot", "name", "payout"),
    [
        ("place-6", "Place 6", "7:6 on 6; loses on 7"),
        ("buy-5", "Buy 5", "3:2 on 5, less 5% of the stake; loses on 7"),
        ("lay-8", "Lay 8", "5:6 on 7, less 5% of the win; loses on 8"),
        ("dont-come-odds-4", "Don't Come 4 odds", "1:2 on 7; loses on 4"),
        ("hard-8", "Hard 8", "9:1 on 8 as a double; loses on 7 or any other 8"),
        ("c-and-e", "C and E", "3:1 on 2, 3 or 12; 7:1 on 11; loses on any other roll"),
    ],
)
def test_a_spot_is_named_and_its_payout_told(spot, name, payout):
    assert (wording.spot_name(spot), wording.payout(spot, DEFAULT_LAYOUT)) == (
        name,
        payout,
    )


def test_a_double_is_called_hard_only_where_it_has_an_easy_way():
    table = seated()
    calls = [wording.call(table.throw(Loaded(dice))) for dice in [(6, 6), (4, 4), (2, 4)]]
    assert calls == ["roll of 12 (craps)", "roll of 8 (hard, point)", "roll of 6"]


@pytest.mark.parametrize(
    ("bets", "leaves", "ending"),
    [
        ({"pass": 1000}, False, "Busted – The House Wins This One"),
        ({"dont-pass": 35}, False, "Table Closed – Up $35!"),
        ({"pass": 10}, True, "Cashed Out – Down $10"),
        ({}, True, "Cashed Out – Even"),
    ],
)
def test_someone_who_played_alone_is_told_the_result_against_the_buy_in(bets, leaves, ending):
    table = seated(hands_planned=1)
    table.set_bets(0, cents(bets))
    throw(table, 4)
    if leaves:
        table.cash_out(0)
    throw(table, 7)
    assert str(wording.ending(table, 0)) == ending


def test_an_ending_speaks_from_the_viewers_side():
    table = seated(3, hands_planned=1)
    table.set_bets(0, cents({"pass": 10}))
    throw(table, 4, 7)
    assert str(wording.ending(table, 2)) == "Table Closed – You and Player 2 Share First Place"
    table.seats[1].bankroll += 1
    assert str(wording.ending(table, 1)) == "Table Closed – You Win!"
    assert str(wording.ending(table)) == "Table Closed – Player 2 Wins!"
