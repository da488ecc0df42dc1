import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.casino.routines.strategies import STRATEGIES
from app.casino.rules.layout import DEFAULT_LAYOUT
from app.casino.seats.names import SeatRefused
from app.casino.simulation.length import Length
from app.casino.simulation.simulation import Simulation
from app.game.dice import ROLLS, SeededDice
from tests.casino.tables import Loaded, cents, house, seated, throw

BANKROLLS = st.integers(0, 100_00) | st.integers(0, 3_000_000_00)
PLACES = {"place-5": 10, "place-6": 12, "place-8": 12}
COME_5 = {"come-5": 10, "come-odds-5": 20}


@pytest.mark.parametrize(
    ("strategy", "buy_in", "totals", "bets"),
    [
        ("pass-odds", 1000, [], {"pass": 10}),
        ("pass-odds", 1000, [4], {"pass": 10, "pass-odds": 30}),
        ("pass-odds", 1000, [8], {"pass": 10, "pass-odds": 50}),
        ("pass-odds", 59, [8], {"pass": 10}),
        ("pass-odds", 15, [2, 8], {}),
        ("dont-odds", 1000, [], {"dont-pass": 10}),
        ("dont-odds", 70, [9], {"dont-pass": 10, "dont-pass-odds": 60}),
        ("dont-odds", 69, [9], {"dont-pass": 10}),
        ("molly", 1000, [], {"pass": 10}),
        ("molly", 1000, [4], {"pass": 10, "pass-odds": 20, "come": 10}),
        ("molly", 1000, [4, 5], {"pass": 10, "pass-odds": 20, "come": 10} | COME_5),
        (
            "molly",
            1000,
            [4, 5, 9],
            {"pass": 10, "pass-odds": 20, "come-9": 10, "come-odds-9": 20} | COME_5,
        ),
        ("molly", 1000, [5, 5], {"pass": 10} | COME_5),
        ("molly", 25, [4], {"pass": 10, "come": 10}),
        ("molly", 55, [4, 5], {"pass": 10, "pass-odds": 20, "come-5": 10, "come": 10}),
        ("six-eight", 1000, [], {}),
        ("six-eight", 1000, [6], {"place-6": 12, "place-8": 12}),
        ("six-eight", 1000, [4, 4], {"place-6": 12, "place-8": 12}),
        ("six-eight", 23, [4], {"place-6": 12}),
        ("iron-cross", 1000, [], {}),
        ("iron-cross", 1000, [4], PLACES | {"field": 5}),
        ("iron-cross", 1000, [4, 6], PLACES | {"field": 5}),
        ("iron-cross", 1000, [4, 4], PLACES),
        ("iron-cross", 30, [4], {"place-5": 10, "place-6": 12, "field": 5}),
    ],
)
def test_a_fixed_strategy_makes_its_bets_in_order_without_those_it_cannot_cover(
    strategy, buy_in, totals, bets
):
    table = seated(0, [strategy], buy_in=buy_in * 100)
    *_, last = throw(table, *totals, 3)
    assert last.seats[0].bets == cents(bets)


@pytest.mark.parametrize("strategy", STRATEGIES)
@settings(max_examples=30)
@given(
    bankroll=BANKROLLS,
    hands=st.integers(1, 5),
    rolls=st.lists(st.tuples(st.sampled_from(ROLLS), BANKROLLS), min_size=20, max_size=40),
)
def test_no_strategy_ever_makes_an_illegal_bet(strategy, bankroll, hands, rolls):
    table = seated(1, [strategy], hands_planned=hands)
    person, computer = table.seats
    computer.bankroll = bankroll
    for roll, persons_bankroll in rolls:
        if not table.is_over:
            person.bankroll = persons_bankroll
            table.throw(Loaded(roll))  # an illegal bet would raise BetsRefused
            assert computer.rail >= 0


def test_a_computer_can_go_broke_and_then_bets_no_more():
    table = seated(0, ["pass-odds"], buy_in=10_00)
    _, after = throw(table, 2, 7)
    assert (table.seats[0].is_broke, after.seats[0].bets) == (True, {})


def test_pass_odds_lies_within_four_standard_errors_of_its_exact_expectation():
    run = Simulation(
        [STRATEGIES["pass-odds"]], DEFAULT_LAYOUT, Length(10), 100_000_00, SeededDice(1)
    )
    for _ in range(2000):
        run.play_table()
    found = run.tallies[0].figures()
    # A Pass bet ends in a seven out 196 times in 495, so a hand has 495/196 of them.
    exact = -10 * (495 / 196) * 10_00 * (7 / 495)
    assert abs(found.mean_net_cents - exact) < 4 * found.mean_net_error_cents
    assert abs(found.expected_net_cents - exact) < 4 * found.expected_net_error_cents


def test_a_strategy_that_needs_the_donts_is_refused_a_seat_at_crapless():
    with pytest.raises(SeatRefused):
        seated(0, ["dont-odds"], layout=house(game="crapless"))
