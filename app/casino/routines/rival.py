"""The computer that plays to finish first. docs/computers.md gives its reasons and its rates.

Only the last roll ranks the seats, and that roll is always a 7. So the rival keeps its
money until the last hand, and then holds just the bet that a 7 would put it first with.
"""

import math
from fractions import Fraction

from app.casino.routines.calling import SeatPosition
from app.casino.rules.layout import DEFAULT_LAYOUT, Layout
from app.casino.rules.line_bets import LineBet
from app.casino.rules.spots import Bets
from app.game.bets import DOLLAR, MAX_WAGER, MIN_WAGER
from app.game.dice import Roll

SEVEN = Roll(3, 4)
# Each pays more for its stake than the one before, and is less safe. Only crapless has Lay 2.
PAID_ON_SEVEN = ("lay-2", "lay-4", "lay-6", "any-7")
CUSHION = Fraction(7, 100)  # of the best other bankroll, whose unseen bets may win on the 7 too
MOST_EXTRA_CUSHION = Fraction(25, 100)  # of the same
SMALL_BET = Fraction(1, 100)  # of its own bankroll
HIGH_MINIMUM = Fraction(5, 100)  # of its own bankroll: above that, a Pass bet is not small
CHASING_HANDS = 3
USUAL_LINE_BET = 10 * DOLLAR  # what it supposes that others bet, where the minimum allows


def rival(position: SeatPosition) -> Bets:
    return _taken_down(position) | _new_bets(position)


def _new_bets(position: SeatPosition) -> dict[str, int]:
    shortfall = math.ceil(_best_other(position) * (1 + CUSHION)) - position.bankroll
    last_hand = position.hands_left == 1
    if last_hand and position.puck.is_on:
        return _cover_the_seven(position, shortfall + _extra_cushion(position))
    if position.hands_left <= CHASING_HANDS and shortfall > position.bankroll // 2:
        return _chase(position, shortfall)
    return {} if last_hand else _small_pass_bet(position)


def _cover_the_seven(position: SeatPosition, shortfall: int) -> dict[str, int]:
    """Any roll may now be the last: be first if it is, on the safest bet that pays enough."""
    if shortfall <= 0:
        return {}
    layout = position.layout
    for name in filter(layout.spots.__contains__, PAID_ON_SEVEN):
        fate = layout.spots[name].fate(position.situation, SEVEN)
        assert fate.pays is not None
        stake = DOLLAR * math.ceil(shortfall / fate.pays / DOLLAR)
        while fate.net(stake, layout.rules) < shortfall:  # whole-dollar chips pay less
            stake += DOLLAR
        if bet := _bet(position, name, stake):
            return bet
    return _chase(position, shortfall)


def _extra_cushion(position: SeatPosition) -> int:
    """`CUSHION` suits the default rules. A higher minimum or more odds let a Don't win more."""
    if "dont-pass" not in position.layout.spots:
        return 0
    point = position.puck.point
    more = _dont_wins(position.layout, point) - _dont_wins(DEFAULT_LAYOUT, point)
    return min(max(more, 0), int(_best_other(position) * MOST_EXTRA_CUSHION))


def _dont_wins(layout: Layout, point: int) -> int:
    """What the usual Don't Pass bet wins on a 7, with full odds."""
    bet = layout.spots["dont-pass"]
    assert isinstance(bet, LineBet)
    pays, multiple = bet.odds[point]
    return int(max(USUAL_LINE_BET, bet.minimum) * (1 + multiple * pays))


def _chase(position: SeatPosition, shortfall: int) -> dict[str, int]:
    """Few large bets pay the house's edge less often than many small ones."""
    wanted = min(DOLLAR * math.ceil(shortfall / DOLLAR), _most(position))
    return _bet(position, "field", wanted)


def _small_pass_bet(position: SeatPosition) -> dict[str, int]:
    """A small Pass bet keeps it in the play, and hardly moves its chances."""
    most = max(int(position.bankroll * HIGH_MINIMUM), MIN_WAGER)
    if position.puck.is_on or position.layout.rules.minimum > most:
        return {}
    small = _whole_dollars(int(position.bankroll * SMALL_BET))
    return _bet(position, "pass", min(max(small, MIN_WAGER), MAX_WAGER))


def _bet(position: SeatPosition, name: str, stake: int) -> dict[str, int]:
    """At the table's minimum or more; no bet if the rail cannot cover that."""
    stake = position.layout.spots[name].raised_to_minimum(stake)
    return {name: stake} if stake <= _most(position) else {}


def _best_other(position: SeatPosition) -> int:
    others = (cents for seat, cents in enumerate(position.bankrolls) if seat != position.seat)
    return max(others, default=0)


def _taken_down(position: SeatPosition) -> dict[str, int]:
    """It starts over on every roll, from the least that each of its spots may hold."""
    return {
        spot: position.layout.spots[spot].limits(position.situation, position.bets).low.cents
        for spot in position.bets
    }


def _most(position: SeatPosition) -> int:
    """The largest bet that it can make."""
    free = position.bankroll - sum(_taken_down(position).values())
    return min(_whole_dollars(free), MAX_WAGER)


def _whole_dollars(cents: int) -> int:
    return cents // DOLLAR * DOLLAR
