"""The computer that plays to finish first. docs/computers.md gives its reasons and its rates.

Only the last roll ranks the seats, and that roll is always a 7. So the rival keeps its
money until the last hand, and then holds just the bet that a 7 would put it first with.
"""

import math
from fractions import Fraction

from app.casino.layout import SPOTS, fates
from app.casino.position import Position
from app.casino.spots import Bets
from app.game.bets import DOLLAR, MAX_WAGER, MIN_WAGER
from app.game.dice import Roll

SEVEN = Roll(3, 4)
PAID_ON_SEVEN = ("lay-4", "lay-6", "any-7")  # each pays more for its stake than the one before
CUSHION = Fraction(7, 100)  # of the best other bankroll, whose unseen bets may win on the 7 too
SMALL_BET = Fraction(1, 100)  # of its own bankroll
CHASING_HANDS = 3


def rival(position: Position) -> Bets:
    return _taken_down(position) | _new_bets(position)


def _new_bets(position: Position) -> dict[str, int]:
    shortfall = math.ceil(_best_other(position) * (1 + CUSHION)) - position.bankroll
    last_hand = position.hands_left == 1
    if last_hand and position.puck.is_on:
        return _cover_the_seven(position, shortfall)
    if position.hands_left <= CHASING_HANDS and shortfall > position.bankroll // 2:
        return _chase(position, shortfall)
    return {} if last_hand else _small_pass_bet(position)


def _cover_the_seven(position: Position, shortfall: int) -> dict[str, int]:
    """Any roll may now be the last: be first if it is, on the safest bet that pays enough."""
    if shortfall <= 0:
        return {}
    for spot in PAID_ON_SEVEN:
        pays = fates(position.puck, SEVEN, False)[spot].pays
        assert pays is not None
        stake = DOLLAR * math.ceil(shortfall / pays / DOLLAR)
        if stake <= _most(position):
            return {spot: stake}
    return _chase(position, shortfall)


def _chase(position: Position, shortfall: int) -> dict[str, int]:
    """Few large bets pay the house's edge less often than many small ones."""
    return {"field": min(DOLLAR * math.ceil(shortfall / DOLLAR), _most(position))}


def _small_pass_bet(position: Position) -> dict[str, int]:
    """A small Pass bet keeps it in the play, and hardly moves its chances."""
    if position.puck.is_on:
        return {}
    small = _whole_dollars(int(position.bankroll * SMALL_BET))
    return {"pass": min(max(small, MIN_WAGER), MAX_WAGER)}


def _best_other(position: Position) -> int:
    others = (cents for seat, cents in enumerate(position.bankrolls) if seat != position.seat)
    return max(others, default=0)


def _taken_down(position: Position) -> dict[str, int]:
    """It starts afresh on every roll, from the least that each of its spots may hold."""
    return {
        spot: SPOTS[spot].limits(position.puck, position.bets).low.cents for spot in position.bets
    }


def _most(position: Position) -> int:
    """The largest bet that it can make."""
    free = position.bankroll - sum(_taken_down(position).values())
    return min(_whole_dollars(free), MAX_WAGER)


def _whole_dollars(cents: int) -> int:
    return cents // DOLLAR * DOLLAR
