"""A spot is a place on the layout where a bet can stand.

Each kind of spot answers one question, `fate`: what does this roll do to a bet here?
Its payouts, its proper stake and its house edge all follow from that answer.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import ClassVar, NamedTuple

from app.casino.rules.bet_limits import OPEN, Limits
from app.casino.rules.house import Chips, Fee, HouseRules
from app.casino.rules.situation import DiceSituation
from app.game.bets import DOLLAR, MIN_WAGER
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
    HOP = "hop"
    ALL = "all"
    FIRE = "fire"


class BetsMode(StrEnum):
    """When a seat's bets that can be off are off."""

    ON = "on"  # off on the come-out only
    WORKING = "working"  # never off
    OFF = "off"  # always off

    @classmethod
    def of(cls, working: bool, off: bool = False) -> "BetsMode":
        """Records and saved throws hold it as these two flags."""
        return cls.OFF if off else cls.WORKING if working else cls.ON


class Fate(NamedTuple):
    """What a roll does to a bet."""

    pays: Fraction | None  # for each dollar staked: -1 is a loss, 0 a push, None no decision
    goes_to: str | None  # the spot where the stake stands afterward, if it stays up
    fee_rate: Fraction | None = None  # for each dollar staked; `pays` is what is left after it

    def net(self, stake: int, rules: HouseRules) -> int:
        """What the stake wins or loses. A win is rounded down to the table's smallest chip."""
        if self.pays is None:
            return 0
        if rules.chips is Chips.CENTS:
            return stake * self.pays.numerator // self.pays.denominator
        if self.fee_rate is None:
            return stake * self.pays.numerator // (self.pays.denominator * DOLLAR) * DOLLAR
        win = stake * (self.pays + self.fee_rate) // DOLLAR
        exact = stake * self.fee_rate / DOLLAR
        fee = math.floor(exact if rules.fee is Fee.DOWN else exact + Fraction(1, 2))
        return (win - min(max(fee, 1), win)) * DOLLAR


LOST = Fate(Fraction(-1), goes_to=None)
HANDED_BACK = Fate(Fraction(0), goes_to=None)


@dataclass(frozen=True, eq=False, kw_only=True)
class Spot(ABC):
    name: str
    family: Family
    number: int | None = None
    minimum: int = MIN_WAGER
    unit: int = 5 * DOLLAR  # what players count in, as in "press it one unit"
    can_be_off: bool = False

    has_memory: ClassVar[bool] = False  # whether its fate depends on more than the puck

    @abstractmethod
    def fate(self, situation: DiceSituation, roll: Roll) -> Fate:
        """What the roll does to a bet here that is on."""

    def fate_when_off(self, situation: DiceSituation, roll: Roll) -> Fate:
        return self.stands

    def limits(self, situation: DiceSituation, bets: Bets) -> Limits:
        """What the total here may be changed to, for a seat that has `bets`."""
        return OPEN

    @property
    def stands(self) -> Fate:
        return Fate(None, goes_to=self.name)

    def is_off(self, puck: State, mode: BetsMode) -> bool:
        return self.can_be_off and (
            mode is BetsMode.OFF or (mode is BetsMode.ON and not puck.is_on)
        )

    def raised_to_minimum(self, stake: int) -> int:
        """A stake under the minimum becomes the fewest units that meet it."""
        return math.ceil(self.minimum / self.unit) * self.unit if stake < self.minimum else stake

    def payouts(self, situation: DiceSituation) -> dict[Fraction, list[int]]:
        """The totals that would decide a bet here, by what each pays: the best first."""
        totals: dict[Fraction, set[int]] = {}
        for roll in ROLLS:
            if (pays := self.fate(situation, roll).pays) is not None:
                totals.setdefault(pays, set()).add(roll.total)
        return {pays: sorted(totals[pays]) for pays in sorted(totals, reverse=True)}

    def proper_stake(self, situation: DiceSituation) -> int:
        """The smallest stake that is always paid in whole dollars, such as $6 on Place 6."""
        return DOLLAR * math.lcm(*(pays.denominator for pays in self.payouts(situation)))

    @cached_property
    def step(self) -> int:
        """A tapped bet is a multiple of this, so that a Place bet is paid in whole dollars."""
        is_place = self.family is Family.PLACE
        return self.proper_stake(DiceSituation(Point(POINTS[0]))) if is_place else DOLLAR

    def rounded_up(self, stake: int) -> int:
        return math.ceil(stake / self.step) * self.step

    @cached_property
    def house_edge(self) -> Fraction:
        """The expected loss of each dollar of a proper stake that is left until it is decided."""
        fates = [self.fate(DiceSituation(Point(point)), roll) for point in POINTS for roll in ROLLS]
        decisions = [fate.pays for fate in fates if fate.pays is not None]
        return -sum(decisions, Fraction()) / len(decisions)

    def expected(self, stake: int, situation: DiceSituation, rules: HouseRules) -> Fraction:
        """What this very stake brings on average, with its wins rounded as they are paid."""
        fates = [self.fate(situation, roll) for roll in ROLLS]
        nets = [fate.net(stake, rules) for fate in fates if fate.pays is not None]
        return Fraction(sum(nets), len(nets) or 1)
