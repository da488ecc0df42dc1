"""What a bet pays for an outcome, and the table's limits. All money is integer cents."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from fractions import Fraction
from typing import NamedTuple

from app.game.dice import Roll
from app.game.states import Outcome, State

DOLLAR = 100
MIN_WAGER = 1 * DOLLAR
MAX_WAGER = 10_000 * DOLLAR


class Line(StrEnum):
    PASS = "pass"
    DONT_PASS = "dont-pass"


class Result(IntEnum):
    """What happens to the bettor's money."""

    WIN = 1
    PUSH = 0
    LOSE = -1


class OddsTerms(NamedTuple):
    pays: Fraction
    multiple: int  # the odds may be up to this many times the wager


WINNERS = {
    Line.PASS: {Outcome.NATURAL, Outcome.HIT_POINT},
    Line.DONT_PASS: {Outcome.CRAPS, Outcome.SEVEN_OUT},
}
# Without this one exception, Don't Pass would have the edge over the house.
PUSHES = {(Line.DONT_PASS, Outcome.CRAPS, 12)}

ODDS = {
    (line, point): OddsTerms(pays, multiple)
    for line, points, pays, multiple in [
        (Line.PASS, (4, 10), Fraction(2, 1), 3),
        (Line.PASS, (5, 9), Fraction(3, 2), 4),
        (Line.PASS, (6, 8), Fraction(6, 5), 5),
        (Line.DONT_PASS, (4, 10), Fraction(1, 2), 6),
        (Line.DONT_PASS, (5, 9), Fraction(2, 3), 6),
        (Line.DONT_PASS, (6, 8), Fraction(5, 6), 6),
    ]
    for point in points
}


@dataclass(frozen=True)
class Payout:
    """What a decided turn adds to a tally: negative for a loss."""

    line: int
    odds: int

    @property
    def net(self) -> int:
        return self.line + self.odds

    @property
    def result(self) -> Result:
        return Result((self.line > 0) - (self.line < 0))


@dataclass(frozen=True)
class Bet:
    wager: int
    line: Line = Line.PASS
    odds: int = 0

    def settle(self, state: State, roll: Roll, outcome: Outcome) -> Payout | None:
        """What the bet pays for a roll made in `state`, or None while the bet stands."""
        if not outcome.ends_turn:
            return None
        if (self.line, outcome, roll.total) in PUSHES:
            return Payout(0, 0)
        if outcome in WINNERS[self.line]:
            return Payout(self.wager, self.odds_win(state))
        return Payout(-self.wager, -self.odds)

    def odds_win(self, state: State) -> int:
        """What the odds win if the bet does, rounded down to the cent."""
        if not self.odds:
            return 0
        pays = ODDS[self.line, state.point].pays
        return self.odds * pays.numerator // pays.denominator

    def odds_limit(self, state: State) -> int:
        return self.wager * ODDS[self.line, state.point].multiple if state.odds_open else 0

    def with_odds(self, odds: int) -> "Bet":
        return Bet(self.wager, self.line, odds)

    def is_allowed(self, state: State) -> bool:
        return (
            self.wager % DOLLAR == self.odds % DOLLAR == 0
            and MIN_WAGER <= self.wager <= MAX_WAGER
            and 0 <= self.odds <= self.odds_limit(state)
        )


def computer_range(wager: int) -> tuple[int, int]:
    """The dollars that the computer may wager: near the player's, to keep it a contest."""
    dollars = wager // DOLLAR
    return (dollars + 1) // 2, min(2 * dollars, MAX_WAGER // DOLLAR)
