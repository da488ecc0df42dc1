"""Exact chances, found by asking the states and the bets about each of the 36 rolls."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from app.game.bets import DOLLAR, Bet, Line, Payout, Result
from app.game.dice import ROLLS, Roll
from app.game.states import ComeOut, Outcome, State


class Prospect(NamedTuple):
    """Totals that would all do the same thing on the next roll."""

    totals: tuple[int, ...]
    outcome: Outcome
    payout: Payout | None


@lru_cache(maxsize=1024)
def prospects(state: State, bet: Bet) -> tuple[Prospect, ...]:
    """What the next roll could do to a bet: the best payout first, no decision last."""
    groups: dict[tuple[Outcome, Payout | None], list[int]] = {}
    for roll in ROLLS:
        outcome, _ = state.handle(roll)
        groups.setdefault((outcome, bet.settle(state, roll, outcome)), []).append(roll.total)
    found = [
        Prospect(tuple(sorted(set(totals))), outcome, payout)
        for (outcome, payout), totals in groups.items()
    ]
    return tuple(sorted(found, key=lambda p: -p.payout.net if p.payout else float("inf")))


@cache
def totals_that(result: Result, line: Line, state: State) -> tuple[int, ...]:
    """The totals that would end in `result`, on the next roll, for a bet on `line`."""
    for prospect in prospects(state, Bet(DOLLAR, line)):
        if prospect.payout and prospect.payout.result is result:
            return prospect.totals
    return ()


def expected(state: State, score: Callable[[State, Roll, Outcome], int]) -> Fraction:
    """The expected sum of `score` over the rolls left in a turn that stands at `state`."""
    total, ways_out = Fraction(0), 0
    for roll in ROLLS:
        outcome, next_state = state.handle(roll)
        total += score(state, roll, outcome)
        if outcome.ends_turn:
            ways_out += 1
        elif next_state != state:
            ways_out += 1
            total += expected(next_state, score)
    # `ways_out` rolls leave this state. After any other, the same expectation E applies again,
    # so E = (total + (36 - ways_out) * E) / 36, which solves to:
    return total / ways_out


@cache
def chance(result: Result, line: Line, state: State) -> Fraction:
    """The chance that a turn standing at `state` ends in `result` for a bet on `line`."""

    def ends_in_result(state: State, roll: Roll, outcome: Outcome) -> bool:
        payout = Bet(DOLLAR, line).settle(state, roll, outcome)
        return payout is not None and payout.result is result

    return expected(state, ends_in_result)


@cache
def house_edge(line: Line, full_odds: bool = False) -> Fraction:
    """The expected loss, as a share of all the money bet."""
    plain = Bet(DOLLAR, line)

    def bet_in(state: State) -> Bet:
        return plain.with_odds(plain.odds_limit(state)) if full_odds else plain

    def lost(state: State, roll: Roll, outcome: Outcome) -> int:
        payout = bet_in(state).settle(state, roll, outcome)
        return -payout.net if payout else 0

    def staked(state: State, roll: Roll, outcome: Outcome) -> int:
        return plain.wager + bet_in(state).odds if outcome.ends_turn else 0

    return expected(ComeOut(), lost) / expected(ComeOut(), staked)


@cache
def rolls_per_turn() -> Fraction:
    return expected(ComeOut(), lambda state, roll, outcome: 1)
