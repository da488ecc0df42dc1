"""Fire and the All bets: they collect marks over many rolls, and pay by how many they got.

The marks are in the `DiceSituation`. Such a bet can be made only before its first roll, so
every seat's bet has the same marks.
"""

from abc import abstractmethod
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from typing import ClassVar

from app.casino.rules.bet_limits import Limit, Limits, Reason
from app.casino.rules.house import HouseRules
from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import Bets, Family, Fate, Spot
from app.game import chances
from app.game.bets import DOLLAR
from app.game.dice import ROLLS, Roll
from app.game.states import ComeOut, Outcome

MAX_STAKE = 100 * DOLLAR


@dataclass(frozen=True, eq=False, kw_only=True)
class MemoryBet(Spot):
    numbers: frozenset[int]  # each can be marked once
    pays: Mapping[int, int]  # by the count of marks; any other count loses

    has_memory = True
    too_late: ClassVar[Reason]

    @abstractmethod
    def marks(self, situation: DiceSituation) -> frozenset[int]:
        """Those of its numbers that are marked."""

    @abstractmethod
    def is_open(self, situation: DiceSituation) -> bool:
        """Whether its run is about to begin."""

    @abstractmethod
    def is_ended_by(self, situation: DiceSituation, roll: Roll) -> bool:
        """Whether the roll ends its run."""

    @abstractmethod
    def weight(self, number: int) -> Fraction:
        """How likely that number is to be marked next, where the end of the run has 1."""

    def fate(self, situation: DiceSituation, roll: Roll) -> Fate:
        if self.is_ended_by(situation, roll):
            return self._decided(len(self.marks(situation)))
        if self.marks(situation.after(roll, *situation.puck.handle(roll))) == self.numbers:
            return self._decided(len(self.numbers))
        return self.stands

    def limits(self, situation: DiceSituation, bets: Bets) -> Limits:
        if self.is_open(situation):
            return Limits(high=Limit(Reason.TABLE_LIMIT, MAX_STAKE))
        stake = bets.get(self.name, 0)
        return Limits(Limit(Reason.CONTRACT, stake), Limit(self.too_late, stake))

    @property
    def chances(self) -> dict[int, Fraction]:
        """The chance that a run ends with each count of marks."""
        return _chances_of_counts(tuple(sorted(map(self.weight, self.numbers))), 0)

    @cached_property
    def house_edge(self) -> Fraction:
        nets = (share * self.pays.get(count, -1) for count, share in self.chances.items())
        return -sum(nets, Fraction())

    def expected(self, stake: int, situation: DiceSituation, rules: HouseRules) -> Fraction:
        return -stake * self.house_edge

    def _decided(self, count: int) -> Fate:
        return Fate(Fraction(self.pays.get(count, -1)), goes_to=None)


@cache
def _chances_of_counts(unmarked: tuple[Fraction, ...], marked: int) -> dict[int, Fraction]:
    """`unmarked` holds weights. A number that is marked already changes nothing, so has none."""
    all_weights = sum(unmarked, Fraction(1))
    found = {marked: 1 / all_weights}
    for weight, numbers in Counter(unmarked).items():
        place = unmarked.index(weight)
        later = _chances_of_counts(unmarked[:place] + unmarked[place + 1 :], marked + 1)
        for count, share in later.items():
            found[count] = found.get(count, 0) + share * numbers * weight / all_weights
    return found


@dataclass(frozen=True, eq=False, kw_only=True)
class AllBet(MemoryBet):
    """Every one of its totals, before a 7."""

    family: Family = Family.ALL
    too_late = Reason.AFTER_SEVEN_ONLY

    def marks(self, situation: DiceSituation) -> frozenset[int]:
        return situation.totals & self.numbers

    def is_open(self, situation: DiceSituation) -> bool:
        return not situation.totals

    def is_ended_by(self, situation: DiceSituation, roll: Roll) -> bool:
        return roll.total == 7

    def weight(self, number: int) -> Fraction:
        ways = Counter(roll.total for roll in ROLLS)
        return Fraction(ways[number], ways[7])


@dataclass(frozen=True, eq=False, kw_only=True)
class FireBet(MemoryBet):
    """Different points made, before the seven out."""

    family: Family = Family.FIRE
    too_late = Reason.NEW_HAND_ONLY

    def marks(self, situation: DiceSituation) -> frozenset[int]:
        return situation.points_made

    def is_open(self, situation: DiceSituation) -> bool:
        return not situation.hand_rolls

    def is_ended_by(self, situation: DiceSituation, roll: Roll) -> bool:
        outcome, _ = situation.puck.handle(roll)
        return outcome is Outcome.SEVEN_OUT

    def weight(self, number: int) -> Fraction:
        made = chances.expected(
            ComeOut(),
            lambda state, _, outcome: (state.point, outcome) == (number, Outcome.HIT_POINT),
        )
        ended = chances.expected(ComeOut(), lambda state, _, outcome: outcome is Outcome.SEVEN_OUT)
        return made / ended
