import pytest

from app.casino.rules.spots import BetsMode
from app.game.context import IllegalMove
from tests.casino.tables import cents, seated, throw


def test_the_shooter_keeps_the_dice_until_a_seven_out_and_they_then_go_round():
    table = seated(2, ["molly"])
    throws = throw(table, 7, 2, 4, 4, 5, 7, 6, 7, 8, 7, 9)
    assert [t.shooter for t in throws] == [0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 0]
    assert (table.hands_played, table.rolls_thrown, table.point) == (3, 11, 9)


def test_the_dice_pass_over_seats_that_are_out():
    table = seated(4)
    table.cash_out(1)
    throw(table, 4)
    table.set_bets(2, cents({"field": 1000}))
    throw(table, 7)
    assert table.seats[2].is_broke
    assert table.shooter == 3


def test_a_seat_with_under_a_dollar_is_broke_and_can_make_no_move():
    table = seated(buy_in=10_00)
    table.set_bets(0, cents({"lay-4": 1}))
    throw(table, 7)
    table.set_bets(0, cents({"lay-4": 0, "field": 10}))
    throw(table, 7)
    assert (table.seats[0].bankroll, table.seats[0].is_in) == (47, False)
    with pytest.raises(IllegalMove):
        table.cash_out(0)


def test_cashing_out_leaves_only_the_contract_bets_and_their_winners_come_down():
    table = seated()
    table.set_bets(0, cents({"pass": 10, "dont-pass": 5}))
    throw(table, 4)
    table.set_bets(0, cents({"come": 10, "dont-come": 5, "dont-pass-odds": 30}))
    throw(table, 5)
    table.set_bets(0, cents({"come": 7, "pass-odds": 30, "come-odds-5": 20, "place-6": 12}))
    table.cash_out(0)
    assert table.seats[0].bets == cents({"pass": 10, "come-5": 10})
    throw(table, 4)
    assert table.seats[0].bets == cents({"come-5": 10})
    throw(table, 5)
    assert (table.seats[0].bets, table.seats[0].bankroll) == ({}, 1020_00)
    with pytest.raises(IllegalMove):
        table.set_bets(0, cents({"field": 5}))


def test_the_last_seven_out_ends_the_table_and_clears_the_layout():
    table = seated(hands_planned=1)
    table.set_bets(0, cents({"dont-pass": 10, "lay-5": 30}))
    throw(table, 4, 7)
    assert (table.is_over, table.seats[0].bets, table.seats[0].bankroll) == (True, {}, 1029_00)
    with pytest.raises(IllegalMove):
        throw(table, 7)


def test_equal_bankrolls_share_a_place():
    table = seated(4)
    for seat, stake in [(0, 5), (1, 10), (3, 10)]:
        table.set_bets(seat, cents({"pass": stake}))
    throw(table, 7)
    assert table.standings == [(1, 1), (1, 3), (3, 0), (4, 2)]
    assert table.leaders == [1, 3]


def test_the_phrase_joins_the_latest_of_each_seat_and_is_fixed_by_the_first_roll():
    table = seated(4)
    for seat, phrase in [(2, "c"), (0, "first"), (0, " a "), (1, "  ")]:
        table.set_phrase(seat, phrase)
    throw(table, 7)
    table.set_phrase(3, "too late")
    assert table.phrase == " a \nc"


def test_an_entry_of_the_history_is_not_changed_by_later_play():
    table = seated()
    table.set_bets(0, cents({"field": 5}))
    (first,) = throw(table, 4)
    table.set_bets(0, cents({"field": 50, "come": 5}))
    throw(table, 5)
    assert (first.point, first.seats[0].bets, first.seats[0].nets) == (
        0,
        {"field": 500},
        {"field": 500},
    )


def test_a_bet_with_a_memory_is_still_paid_to_a_seat_that_has_cashed_out():
    table = seated()
    table.set_bets(0, cents({"all-small": 2, "fire": 1}))
    throw(table, 2)
    table.cash_out(0)
    throw(table, 3, 4, 5, 6, 7)
    assert (table.seats[0].bets, table.seats[0].bankroll) == ({}, 1059_00)


def test_bets_that_are_off_come_back_whole_when_the_table_ends():
    table = seated(hands_planned=1)
    table.set_bets(0, cents({"place-6": 12, "hard-8": 1, "pass": 10}), BetsMode.OFF)
    throw(table, 4, 6, 7)
    assert (table.seats[0].bets, table.seats[0].bankroll) == ({}, 990_00)
