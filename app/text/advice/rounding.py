"""Figures from a run, with no more digits than it can support."""

import math

from app.casino.rules.layout import Layout
from app.casino.simulation.expectation import rolls_a_hand
from app.casino.simulation.figures import Estimate
from app.game.bets import DOLLAR
from app.text.wording import count, money, percent

ROLLS_AN_HOUR = 100
ERRORS_IN_95 = 1.96
_QUARTERS = {1: "¼", 2: "½", 3: "¾"}


def rounded(cents: int) -> int:
    """To two digits, in whole dollars."""
    return round(cents / _step(cents)) * _step(cents)


def rounded_up(cents: int) -> int:
    return math.ceil(cents / _step(cents)) * _step(cents)


def amount(cents: Estimate) -> str:
    """Without the digits that its margin leaves in doubt."""
    size = abs(cents.value)
    doubt = size if cents.error is None else 5 * ERRORS_IN_95 * cents.error
    # A wide margin must not round the amount away, and a narrow one leaves at most three digits.
    step = _leading_place(min(max(doubt, size / 100), size))
    return money(round(cents.value / step) * step)


def interval(cents: Estimate) -> str:
    """It holds the true figure in 95 runs of 100."""
    margin = ERRORS_IN_95 * (cents.error or 0)
    step = _leading_place(margin)
    low, high = math.floor((cents.value - margin) / step), math.ceil((cents.value + margin) / step)
    return f"{money(max(low, 0) * step)} to {money(high * step)}"


def share(part: float) -> str:
    """Rounding never makes "sometimes" into "never" or "always"."""
    if 0 < part < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < part < 1 else percent(part, 0)


def duration(rolls: float) -> str:
    """Such as "50 minutes" or "2½ hours"."""
    minutes = 60 * rolls / ROLLS_AN_HOUR
    if minutes < 57.5:
        return count(max(1, round(minutes)) if minutes < 10 else 5 * round(minutes / 5), "minute")
    hours, quarters = divmod(round(minutes / 15), 4)
    return f"{hours}{_QUARTERS[quarters]} hours" if quarters else count(hours, "hour")


def evening_length(layout: Layout, hands: int) -> str:
    return (
        f"about {duration(hands * rolls_a_hand(layout.come_out))}, at {ROLLS_AN_HOUR} rolls an hour"
    )


def _step(cents: int) -> int:
    return max(DOLLAR, _leading_place(abs(cents)) // 10)


def _leading_place(size: float) -> int:
    """100 for anything from 100 to 999, and at least 1."""
    return int(10 ** (len(str(int(size))) - 1))
