"""How low and how high a bet may go, and why. The words for it are in `app.text`."""

from enum import StrEnum
from typing import NamedTuple

from app.game.bets import MAX_WAGER
from app.game.context import IllegalMove


class Reason(StrEnum):
    NO_SUCH_SPOT = "no-such-spot"
    WHOLE_DOLLARS = "whole-dollars"
    NEGATIVE = "negative"
    MINIMUM = "minimum"
    TABLE_LIMIT = "table-limit"
    BANKROLL = "bankroll"
    COME_OUT_ONLY = "come-out-only"
    POINT_ONLY = "point-only"
    NEW_HAND_ONLY = "new-hand-only"
    AFTER_SEVEN_ONLY = "after-seven-only"
    DICE_ONLY = "dice-only"  # only the dice bring a Come bet to a number
    CONTRACT = "contract"
    NO_LINE_BET = "no-line-bet"
    ODDS_LIMIT = "odds-limit"
    CARRIES_ODDS = "carries-odds"


class Limit(NamedTuple):
    reason: Reason
    cents: int


class Limits(NamedTuple):
    """The lowest and the highest total that a spot takes now. Its minimum holds as well."""

    low: Limit = Limit(Reason.NEGATIVE, 0)
    high: Limit = Limit(Reason.TABLE_LIMIT, MAX_WAGER)

    @property
    def is_fixed(self) -> bool:
        return self.low.cents == self.high.cents


OPEN = Limits()


def closed(reason: Reason) -> Limits:
    return Limits(high=Limit(reason, 0))


class BetsRefused(IllegalMove):
    """None of the bets was taken. `refusals` has the limit that each refused spot passed."""

    def __init__(self, refusals: dict[str, Limit]) -> None:
        super().__init__(refusals)
        self.refusals = refusals
