"""Pass, Don't Pass, Come and Don't Come, and the odds behind them.

All four are the match's `Bet`, and differ only in whose state they ask: a line bet asks
the table's puck, and a Come bet holds a state of its own.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from app.casino.rules.bet_limits import OPEN, Limit, Limits, Reason, closed
from app.casino.rules.house import HouseRules
from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import HANDED_BACK, LOST, Bets, Family, Fate, Spot
from app.game.bets import DOLLAR, Bet, Line, Result
from app.game.chances import chance
from app.game.dice import Roll
from app.game.states import State


class PointOdds(NamedTuple):
    """The odds behind one line on one point."""

    pays: Fraction
    multiple: Fraction  # the most that may stand there, in stakes of the bet in front


@dataclass(frozen=True, eq=False, kw_only=True)
class LineBet(Spot):
    line: Line
    come_out: State  # where such a bet starts
    odds: Mapping[int, PointOdds]  # by point
    odds_spot: str | None = None  # where its odds stand

    def state(self, situation: DiceSituation) -> State:
        """The state that says what a roll means to this bet."""
        return situation.puck

    def result(self, situation: DiceSituation, roll: Roll) -> Result | None:
        state = self.state(situation)
        outcome, _ = state.handle(roll)
        payout = Bet(DOLLAR, self.line).settle(state, roll, outcome)
        return payout.result if payout else None

    def fate(self, situation: DiceSituation, roll: Roll) -> Fate:
        result = self.result(situation, roll)
        if result is None:
            return self.stands
        return LOST if result is Result.LOSE else Fate(Fraction(result), goes_to=self.name)

    def limits(self, situation: DiceSituation, bets: Bets) -> Limits:
        if situation.puck.is_on:
            return self._limits_on_a_point(situation.puck, bets, Reason.COME_OUT_ONLY)
        return OPEN

    @cached_property
    def house_edge(self) -> Fraction:
        lose, win = (chance(end, self.line, self.come_out) for end in (Result.LOSE, Result.WIN))
        return lose - win

    def expected(self, stake: int, situation: DiceSituation, rules: HouseRules) -> Fraction:
        """From its come-out on, wherever it stands now. Even money needs no rounding."""
        return -stake * self.house_edge

    def _limits_on_a_point(self, state: State, bets: Bets, not_raised: Reason) -> Limits:
        """On a point Pass is more likely to lose than to win, so only a Don't may come down."""
        stake = bets.get(self.name, 0)
        high = Limit(not_raised, stake)
        if self.line is Line.PASS:
            return Limits(Limit(Reason.CONTRACT, stake), high)
        odds = bets.get(self.odds_spot or "", 0)
        if not odds:
            return Limits(high=high)
        needed = DOLLAR * math.ceil(odds / self.odds[state.point].multiple / DOLLAR)
        return Limits(Limit(Reason.CARRIES_ODDS, min(needed, stake)), high)


@dataclass(frozen=True, eq=False, kw_only=True)
class ComeBet(LineBet):
    """A line bet with a state of its own. When that state changes, the chips move."""

    own_state: State

    def state(self, situation: DiceSituation) -> State:
        return self.own_state

    def fate(self, situation: DiceSituation, roll: Roll) -> Fate:
        result = self.result(situation, roll)
        if result is not None:
            return Fate(Fraction(result), goes_to=None)
        _, next_state = self.own_state.handle(roll)
        return Fate(None, goes_to=f"{self.family}-{next_state.point}")

    def limits(self, situation: DiceSituation, bets: Bets) -> Limits:
        if self.own_state.is_on:
            return self._limits_on_a_point(self.own_state, bets, Reason.DICE_ONLY)
        return OPEN if situation.puck.is_on else closed(Reason.POINT_ONLY)


@dataclass(frozen=True, eq=False, kw_only=True)
class Odds(Spot):
    """Odds win and lose with the bet that they stand behind, and are paid at true odds."""

    behind: LineBet
    family: Family = Family.ODDS

    def fate(self, situation: DiceSituation, roll: Roll) -> Fate:
        state, result = self.behind.state(situation), self.behind.result(situation, roll)
        if result is None or not state.is_on:
            return self.stands
        if result is Result.LOSE:
            return LOST
        return Fate(self.behind.odds[state.point].pays, goes_to=None)

    def fate_when_off(self, situation: DiceSituation, roll: Roll) -> Fate:
        return self.stands if self.behind.result(situation, roll) is None else HANDED_BACK

    def limits(self, situation: DiceSituation, bets: Bets) -> Limits:
        state, stake = self.behind.state(situation), bets.get(self.behind.name, 0)
        if not state.is_on:
            return closed(Reason.POINT_ONLY)
        if stake <= 0:
            return closed(Reason.NO_LINE_BET)
        times, over = self.behind.odds[state.point].multiple.as_integer_ratio()
        most = stake * times // (over * DOLLAR) * DOLLAR
        return Limits(high=Limit(Reason.ODDS_LIMIT, most))
