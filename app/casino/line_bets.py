"""Pass, Don't Pass, Come and Don't Come, and the odds behind them.

All four are the match's `Bet`, and differ only in whose state they ask: a line bet asks
the table's puck, and a Come bet holds a state of its own.
"""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from app.casino.limits import OPEN, Limit, Limits, Reason, closed
from app.casino.spots import HANDED_BACK, LOST, Bets, Family, Fate, Spot
from app.game import chances
from app.game.bets import DOLLAR, ODDS, Bet, Line, Result
from app.game.dice import Roll
from app.game.states import State


@dataclass(frozen=True, eq=False, kw_only=True)
class LineBet(Spot):
    line: Line
    odds_spot: str | None = None  # where its odds stand

    def state(self, puck: State) -> State:
        """The state that says what a roll means to this bet."""
        return puck

    def result(self, puck: State, roll: Roll) -> Result | None:
        state = self.state(puck)
        outcome, _ = state.handle(roll)
        payout = Bet(DOLLAR, self.line).settle(state, roll, outcome)
        return payout.result if payout else None

    def fate(self, puck: State, roll: Roll) -> Fate:
        result = self.result(puck, roll)
        if result is None:
            return self.stands
        return LOST if result is Result.LOSE else Fate(Fraction(result), goes_to=self.name)

    def limits(self, puck: State, bets: Bets) -> Limits:
        if puck.is_on:
            return self._limits_on_a_point(puck, bets, Reason.COME_OUT_ONLY)
        return OPEN

    @cached_property
    def house_edge(self) -> Fraction:
        return chances.house_edge(self.line)

    def _limits_on_a_point(self, state: State, bets: Bets, not_raised: Reason) -> Limits:
        """A point leaves Pass the underdog, so only a Don't bet may come down."""
        stake = bets.get(self.name, 0)
        high = Limit(not_raised, stake)
        if self.line is Line.PASS:
            return Limits(Limit(Reason.CONTRACT, stake), high)
        odds = bets.get(self.odds_spot or "", 0)
        if not odds:
            return Limits(high=high)
        needed = DOLLAR * math.ceil(Fraction(odds, DOLLAR * ODDS[self.line, state.point].multiple))
        return Limits(Limit(Reason.CARRIES_ODDS, min(needed, stake)), high)


@dataclass(frozen=True, eq=False, kw_only=True)
class ComeBet(LineBet):
    """A line bet with a state of its own. When that state changes, the chips move."""

    own_state: State

    def state(self, puck: State) -> State:
        return self.own_state

    def fate(self, puck: State, roll: Roll) -> Fate:
        result = self.result(puck, roll)
        if result is not None:
            return Fate(Fraction(result), goes_to=None)
        _, next_state = self.own_state.handle(roll)
        return Fate(None, goes_to=f"{self.family}-{next_state.point}")

    def limits(self, puck: State, bets: Bets) -> Limits:
        if self.own_state.is_on:
            return self._limits_on_a_point(self.own_state, bets, Reason.DICE_ONLY)
        return OPEN if puck.is_on else closed(Reason.POINT_ONLY)


@dataclass(frozen=True, eq=False, kw_only=True)
class Odds(Spot):
    """Odds win and lose with the bet that they stand behind, and are paid at true odds."""

    behind: LineBet
    family: Family = Family.ODDS

    def multiple(self, puck: State) -> int:
        """The most that may stand here, in stakes of the bet in front: 0 without a point."""
        state = self.behind.state(puck)
        return ODDS[self.behind.line, state.point].multiple if state.is_on else 0

    def fate(self, puck: State, roll: Roll) -> Fate:
        state, result = self.behind.state(puck), self.behind.result(puck, roll)
        if result is None or not state.is_on:
            return self.stands
        if result is Result.LOSE:
            return LOST
        return Fate(ODDS[self.behind.line, state.point].pays, goes_to=None)

    def fate_when_off(self, puck: State, roll: Roll) -> Fate:
        return self.stands if self.behind.result(puck, roll) is None else HANDED_BACK

    def limits(self, puck: State, bets: Bets) -> Limits:
        multiple, stake = self.multiple(puck), bets.get(self.behind.name, 0)
        if not multiple:
            return closed(Reason.POINT_ONLY)
        if stake <= 0:
            return closed(Reason.NO_LINE_BET)
        return Limits(high=Limit(Reason.ODDS_LIMIT, stake * multiple))
