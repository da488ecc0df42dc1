import pytest

from app.casino.table.hosted import RECENT_ROLLS, HostedTable, Move
from app.casino.table.readiness import TableAction
from app.casino.table.table import Table
from app.game.dice import ScriptedDice
from tests.player import faces


def played(*moves, hands=5, computers=()):
    """Each move is the bets to set and the total that then rolls."""
    hosted = HostedTable.opened(Table(hands), "me", "", computers)
    dice = ScriptedDice([faces(total) for _, total in moves], [])
    for bets, _ in moves:
        hosted.move("me", Move(TableAction.ROLL, bets), 0, lambda phrase: dice)
    return hosted


def test_a_line_bet_is_offered_only_in_the_come_out():
    hosted = played(({}, 4))
    hosted.join("late")
    assert hosted.betting("late").offered == {}
    dice = ScriptedDice([faces(4)] * 2, [])
    for person in ("me", "late"):
        hosted.move(person, Move(), 0, lambda phrase: dice)
    assert [hosted.betting(person).offered for person in hosted.guests] == [{}, {"pass": 1000}]


def test_only_the_latest_rolls_are_kept_with_the_table():
    hosted = played(*[({}, 2)] * RECENT_ROLLS, ({}, 4))
    assert [roll.total for roll, _ in hosted.recent] == [2] * (RECENT_ROLLS - 1) + [4]


@pytest.mark.parametrize(
    ("bets", "computers", "verdict"),
    [
        ({"dont-pass": 500}, [], "won"),
        ({}, [], "tied"),
        ({"pass": 500}, [], "lost"),
        ({"pass": 500}, ["pass-odds"], "won"),
        ({"dont-pass": 500}, ["pass-odds", "dont-odds"], "lost"),
    ],
)
def test_a_seat_is_judged_against_the_others_or_alone_against_its_buy_in(bets, computers, verdict):
    assert played((bets, 4), hands=1, computers=computers).table.verdict(0) is None
    assert played((bets, 4), ({}, 7), hands=1, computers=computers).table.verdict(0) == verdict
