import math
import random

import crapssim
import pytest
from crapssim.bet import DontPass, Odds, PassLine
from crapssim.strategy.tools import NullStrategy

from app.game.bets import Bet, Line, computer_range
from app.game.context import Game
from app.game.dice import ScriptedDice, SeededDice
from app.game.states import POINTS, ComeOut, Point
from tests.player import faces

PASS, DONT = Line.PASS, Line.DONT_PASS


@pytest.mark.parametrize(
    ("line", "wager", "odds", "totals", "cents"),
    [
        (PASS, 10, 0, [7], 1000),
        (PASS, 10, 0, [12], -1000),
        (PASS, 10, 10, [4, 7], -2000),
        (PASS, 5, 5, [5, 5], 1250),
        (PASS, 10, 30, [10, 10], 7000),
        (PASS, 1, 1, [6, 6], 220),
        (DONT, 10, 0, [12], 0),
        (DONT, 10, 0, [2], 1000),
        (DONT, 10, 0, [3], 1000),
        (DONT, 10, 0, [11], -1000),
        (DONT, 10, 0, [4, 12, 7], 1000),
        (DONT, 1, 1, [4, 7], 150),
        (DONT, 1, 1, [5, 7], 166),
        (DONT, 1, 1, [8, 7], 183),
        (DONT, 10_000, 60_000, [9, 9], -7_000_000),
    ],
)
def test_a_bet_pays_by_the_table(line, wager, odds, totals, cents):
    game, dice = Game(1), ScriptedDice([faces(total) for total in totals], [wager])
    game.place_bet(wager * 100, line, dice)
    game.throw(dice)
    for _ in totals[1:]:
        game.set_odds(odds * 100)
        game.throw(dice)
    assert (game.shooter, game.tallies["player"]) == ("computer", cents)


@pytest.mark.parametrize(("line", "multiples"), [(PASS, [3, 4, 5, 5, 4, 3]), (DONT, [6] * 6)])
def test_odds_are_limited_to_a_multiple_of_the_wager(line, multiples):
    assert [Bet(100, line).odds_limit(Point(point)) // 100 for point in POINTS] == multiples
    assert Bet(100, line).odds_limit(ComeOut()) == 0


@pytest.mark.parametrize(
    ("dollars", "span"),
    [(1, (1, 2)), (5, (3, 10)), (10, (5, 20)), (5001, (2501, 10_000)), (10_000, (5000, 10_000))],
)
def test_the_computer_wagers_from_half_to_twice_within_the_limit(dollars, span):
    assert computer_range(dollars * 100) == span


def test_crapssim_settles_ten_thousand_turns_to_the_same_cent():
    chooser, dice, rounded = random.Random(3), SeededDice(3), 0
    for _ in range(10_000):
        line, wager = chooser.choice([PASS, DONT]), chooser.choice([1, 3, 7, 13, 101, 9999])
        game = Game(1)
        game.place_bet(wager * 100, line, dice)
        turn = game.round.player

        table, kind = crapssim.Table(), {PASS: PassLine, DONT: DontPass}[line]
        player = table.add_player(bankroll=100_000, strategy=NullStrategy())
        player.add_bet(kind(wager))
        game.throw(dice)
        table.fixed_run([turn.throws[0].roll], verbose=False)
        if game.point:
            odds = chooser.randint(1, turn.bet.odds_limit(game.state) // 100)
            game.set_odds(odds * 100)
            player.add_bet(Odds(kind, game.point, odds))
            game.finish_turn(dice)
            table.fixed_run([throw.roll for throw in turn.throws[1:]], verbose=False)

        # Its money is in floats, and it leaves a pushed bet on the table.
        theirs = round((player.total_player_cash - 100_000) * 100, 4)
        assert turn.payout.net == math.floor(theirs), turn
        rounded += theirs != math.floor(theirs)
    assert rounded > 500
