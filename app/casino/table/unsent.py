"""What is left of a change that a player had not yet sent when the dice were thrown.

A total alone is wrong once the bet under it has gone: $102 standing and one more chip is $108,
but after a seven out only $6 of it is the player's choice.
"""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from app.casino.rules.bet_limits import Limits
from app.casino.rules.line_bets import LineBet
from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import Bets, Spot
from app.casino.seats.history import Settlement, TableThrow
from app.casino.table.table import Table


class Change(NamedTuple):
    spot: str
    total: int
    against: int = 0  # the stake that the player saw there, if that is known


class Ending(Enum):
    KEPT = auto()
    ONLY_ADDED = auto()  # the bet under it has gone
    NOTHING_ADDED = auto()  # the bet under it has gone, and the change was a lowering
    UNDER_MINIMUM = auto()
    CANNOT_RAISE = auto()
    CANNOT_LOWER = auto()


class Left(NamedTuple):
    cents: int
    ending: Ending

    @property
    def is_dropped(self) -> bool:
        return self.ending not in (Ending.KEPT, Ending.ONLY_ADDED)


def what_is_left(change: Change, throws: Iterable[TableThrow], table: Table, seat: int) -> Left:
    """`throws` are all those since the change was made, whoever threw them."""
    spot, total, against = table.layout.spots[change.spot], change.total, change.against
    for throw in throws:
        own = throw.settlement_of(seat)
        if own and _clears(spot, throw, own, table):
            # More may have stood than the player saw, after a lost answer or from another tab.
            total -= max(against, own.bets.get(spot.name, 0))
            against = 0
    was_cleared = total < change.total
    if was_cleared and total <= 0:
        return Left(0, Ending.NOTHING_ADDED)

    bets = table.seats[seat].bets
    low, high = widest_limits(spot, table, bets)
    if high.cents <= bets.get(spot.name, 0) < total:
        return Left(total, Ending.CANNOT_RAISE)
    if total < low.cents:
        return Left(total, Ending.CANNOT_LOWER)
    if was_cleared:
        return Left(total, Ending.UNDER_MINIMUM if total < spot.minimum else Ending.ONLY_ADDED)
    return Left(total, Ending.KEPT)


def widest_limits(spot: Spot, table: Table, bets: Bets) -> Limits:
    """A Don't bet can come down along with its odds, so they are not counted against it."""
    odds = spot.odds_spot if isinstance(spot, LineBet) else None
    return spot.limits(table.situation, {name: bets[name] for name in bets if name != odds})


def _clears(spot: Spot, throw: TableThrow, own: Settlement, table: Table) -> bool:
    """Whether the roll takes a bet from that spot, pays it and hands it back, or moves it."""
    if spot.has_memory:  # a throw does not hold the marks, but such a bet never stays once decided
        return spot.name in own.nets
    fate = table.layout.fate(spot.name, own.mode, DiceSituation(throw.puck), throw.dice)
    return fate.goes_to != spot.name
