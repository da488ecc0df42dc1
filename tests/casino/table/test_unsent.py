"""What is left of a change that was not yet sent when the dice were thrown."""

import pytest

from app.casino.table.unsent import Change, Ending, what_is_left
from tests.casino.tables import cents, house, seated, throw


def left_of(spot, stood, total, rolls, against=None, before=(4,), minimum=1):
    """In dollars. By default the point is 4, and the player saw what stood."""
    table = seated(layout=house(minimum=minimum))
    throw(table, *before)
    table.set_bets(0, cents({spot: stood}))
    change = Change(spot, total * 100, (stood if against is None else against) * 100)
    left = what_is_left(change, throw(table, *rolls), table, 0)
    return (None if left.is_dropped else left.cents // 100), left.ending


@pytest.mark.parametrize(
    ("spot", "stood", "total", "rolls", "left"),
    [
        ("place-6", 102, 108, [7], (6, Ending.ONLY_ADDED)),
        ("place-6", 102, 108, [5, 7, 8, 7], (6, Ending.ONLY_ADDED)),
        ("place-6", 102, 108, [6], (108, Ending.KEPT)),
        ("place-6", 102, 108, [4, 7], (108, Ending.KEPT)),  # it was off on the come-out
        ("place-6", 102, 12, [7], (None, Ending.NOTHING_ADDED)),
        ("place-6", 102, 12, [6], (12, Ending.KEPT)),
        ("place-6", 0, 12, [7], (12, Ending.KEPT)),
        ("field", 100, 105, [9, 6, 6], (5, Ending.ONLY_ADDED)),
        ("come", 10, 15, [9], (5, Ending.ONLY_ADDED)),
        ("come", 10, 15, [11], (5, Ending.ONLY_ADDED)),
        ("come", 10, 15, [7], (None, Ending.CANNOT_RAISE)),
    ],
)
def test_only_what_was_added_outlasts_the_bet_under_it(spot, stood, total, rolls, left):
    assert left_of(spot, stood, total, rolls) == left


@pytest.mark.parametrize(
    ("spot", "total", "roll", "left"),
    [
        ("pass", 15, 7, (15, Ending.KEPT)),
        ("pass", 0, 4, (None, Ending.CANNOT_LOWER)),
        ("dont-pass", 15, 4, (None, Ending.CANNOT_RAISE)),
        ("dont-pass", 5, 4, (5, Ending.KEPT)),
        ("all-small", 15, 7, (5, Ending.ONLY_ADDED)),
        ("fire", 15, 7, (None, Ending.CANNOT_RAISE)),
    ],
)
def test_a_come_out_may_close_a_spot_to_a_change(spot, total, roll, left):
    assert left_of(spot, 10, total, [roll], before=()) == left


@pytest.mark.parametrize(("total", "left"), [(114, None), (115, 15)])
def test_a_remainder_under_the_minimum_is_dropped(total, left):
    assert left_of("field", 100, total, [6], minimum=15)[0] == left


@pytest.mark.parametrize(("stood", "against"), [(100, 0), (0, 100), (20, 100)])
def test_neither_a_stake_that_the_player_saw_nor_one_that_stood_comes_back(stood, against):
    assert left_of("field", stood, 105, [6], against)[0] == 5
