"""A spot is a place on the layout where a bet can stand.

Each kind of spot answers one question, `fate`: what does this roll do to a bet here?
Its payouts, its betting unit and its house edge all follow from that answer.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache, cached_property
from typing import NamedTuple

from app.casino.limits import OPEN, Limits
from app.game.bets import DOLLAR
from app.game.dice import ROLLS, Roll
from app.game.states import POINTS, Point, State

Bets = Mapping[str, int]  # cents, by the name of the spot


class Family(StrEnum):
    """The kinds of bet, as a player counts them."""

    PASS = "pass"
    DONT_PASS = "dont-pass"
    COME = "come"
    DONT_COME = "dont-come"
    ODDS = "odds"
    PLACE = "place"
    BUY = "buy"
    LAY = "lay"
    FIELD = "field"
    HARDWAY = "hard"
    PROPOSITION = "proposition"


class Fate(NamedTuple):
    """What a roll does to a bet."""

    pays: Fraction | None  # for each dollar staked: -1 is a loss, 0 a push, None no decision
    goes_to: str | None  # the spot where the stake stands afterwards, if it stays up

    def net(self, stake: int) -> int:
        """What the stake wins or loses, rounded down to the cent."""
        return 0 if self.pays is None else stake * self.pays.numerator // self.pays.denominator


LOST = Fate(Fraction(-1), goes_to=None)
HANDED_BACK = Fate(Fraction(0), goes_to=None)


@dataclass(frozen=True, eq=False, kw_only=True)
class Spot(ABC):
    name: str
    family: Family
    number: int | None = None
    can_be_off: bool = False  # whether it is off on the come-out, for a seat that is not working

    @abstractmethod
    def fate(self, puck: State, roll: Roll) -> Fate:
        """What the roll does to a bet here that is on."""

    def fate_when_off(self, puck: State, roll: Roll) -> Fate:
        return self.stands

    def limits(self, puck: State, bets: Bets) -> Limits:
        """What the total here may be changed to, for a seat that has `bets`."""
        return OPEN

    @property
    def stands(self) -> Fate:
        return Fate(None, goes_to=self.name)

    def is_off(self, puck: State, working: bool) -> bool:
        return self.can_be_off and not working and not puck.is_on

    def payouts(self, puck: State) -> dict[Fraction, list[int]]:
        """The totals that would decide a bet here, by what each pays: the best first."""
        totals: dict[Fraction, set[int]] = {}
        for roll in ROLLS:
            if (pays := self.fate(puck, roll).pays) is not None:
                totals.setdefault(pays, set()).add(roll.total)
        return {pays: sorted(totals[pays]) for pays in sorted(totals, reverse=True)}

    @cache  # noqa: B019 (spots last as long as the program, so nothing leaks)
    def unit(self, puck: State) -> int:
        """The smallest stake that is always paid in whole dollars, such as $6 on Place 6."""
        return DOLLAR * math.lcm(*(pays.denominator for pays in self.payouts(puck)))

    @cached_property
    def house_edge(self) -> Fraction:
        """The expected loss of each dollar, for a bet that is left until it is decided."""
        fates = [self.fate(Point(point), roll) for point in POINTS for roll in ROLLS]
        decisions = [fate.pays for fate in fates if fate.pays is not None]
        return -sum(decisions, Fraction()) / len(decisions)
