from app.casino.rules.layout import DEFAULT_LAYOUT
from app.casino.rules.spots import Family
from app.casino.table import summary
from tests.casino.tables import cents, house, seated, throw


def test_a_late_joiners_bankroll_is_charted_from_the_roll_where_they_sat_down():
    table = seated()
    table.set_bets(0, cents({"pass": 10}))
    history = throw(table, 7, 4)
    table.set_bets(table.sit(), cents({"field": 5}))
    history += throw(table, 7)
    assert summary.bankrolls(table, history) == [
        [1000_00, 1010_00, 1010_00, 1000_00],
        [1000_00, 1000_00, 1000_00, 995_00],
    ]
    assert [summary.rolls_missed(history, seat) for seat in (0, 1, table.sit())] == [0, 2, 3]


def test_each_kind_of_bet_is_set_against_the_house_edge_on_the_stakes_that_were_decided():
    table = seated()
    history = throw(table, 4)
    table.set_bets(0, cents({"come": 495, "place-6": 66, "place-5": 25, "hard-10": 1}))
    history += throw(table, 6)
    table.set_bets(0, cents({"come-odds-6": 10}))
    history += throw(table, 5, 6)
    assert summary.family_results(DEFAULT_LAYOUT, history, 0) == {
        Family.COME: (495_00, 495_00, -7_00),
        Family.ODDS: (10_00, 12_00, 0),
        Family.PLACE: (157_00, 189_00, -3_00),
    }


def test_the_longest_hand_runs_to_a_seven_out_and_not_to_a_come_out_7():
    table = seated(2)
    history = throw(table, 4, 7, 7, 5, 5, 6, 7, 8, 7)
    hand = summary.longest_hand(table, history)
    assert (hand.number, hand.shooter, hand.first_roll, hand.last_roll) == (2, 1, 3, 7)
    assert summary.longest_hand(table, []) is None


def test_the_expected_result_counts_what_whole_dollar_chips_round_away():
    table = seated(layout=house(chips="dollars"))
    history = throw(table, 4)
    table.set_bets(0, cents({"place-6": 11}))  # wins $12 five times in eleven, and loses six
    history += throw(table, 6)
    assert summary.family_results(table.layout, history, 0) == {Family.PLACE: (11_00, 12_00, -55)}
