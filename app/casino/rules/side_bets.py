"""The bets that need no state: the dice alone decide them. A winner stays up."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import LOST, Family, Fate, Spot
from app.game.dice import Roll


@dataclass(frozen=True, eq=False, kw_only=True)
class NumberBet(Spot):
    """Place, Buy and Lay: a race between two totals."""

    wins_on: int
    loses_on: int
    pays: Fraction
    fee_rate: Fraction | None = None  # for each dollar staked, taken from a win

    def fate(self, situation: DiceSituation, roll: Roll) -> Fate:
        if roll.total == self.wins_on:
            return Fate(self.pays - (self.fee_rate or 0), self.name, self.fee_rate)
        return LOST if roll.total == self.loses_on else self.stands


@dataclass(frozen=True, eq=False, kw_only=True)
class Hardway(Spot):
    """The number as a double, before a 7 and before it comes the easy way."""

    pays: int
    family: Family = Family.HARDWAY
    can_be_off: bool = True

    def fate(self, situation: DiceSituation, roll: Roll) -> Fate:
        if roll.total == self.number and roll.first == roll.second:
            return Fate(Fraction(self.pays), goes_to=self.name)
        return LOST if roll.total in (self.number, 7) else self.stands


@dataclass(frozen=True, eq=False, kw_only=True)
class OneRollBet(Spot):
    """Decided by the next roll: it loses on every total that it does not pay on."""

    pays: Mapping[int, Fraction | int]  # by total
    family: Family = Family.PROPOSITION

    def fate(self, situation: DiceSituation, roll: Roll) -> Fate:
        if roll.total in self.pays:
            return Fate(Fraction(self.pays[roll.total]), goes_to=self.name)
        return LOST


@dataclass(frozen=True, eq=False, kw_only=True)
class SplitBet(OneRollBet):
    """A stake shared equally among one-roll bets. The parts that lose come out of the win."""

    parts: tuple[OneRollBet, ...]

    @classmethod
    def among(cls, *parts: OneRollBet, name: str) -> Self:
        totals = sorted({total for part in parts for total in part.pays})
        pays = {
            total: Fraction(sum(part.pays.get(total, -1) for part in parts), len(parts))
            for total in totals
        }
        return cls(name=name, parts=parts, pays=pays)


@dataclass(frozen=True, eq=False, kw_only=True)
class Hop(Spot):
    """Two given faces on the next roll, in either order."""

    faces: tuple[int, int]  # the lower first
    pays: int
    family: Family = Family.HOP

    def fate(self, situation: DiceSituation, roll: Roll) -> Fate:
        is_hit = tuple(sorted(roll)) == self.faces
        return Fate(Fraction(self.pays), goes_to=self.name) if is_hit else LOST
