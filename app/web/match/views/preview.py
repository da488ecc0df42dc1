"""What to hope for on the next roll, and "If it rolls"."""

from typing import NamedTuple

from app.game.bets import Bet, Line, Result
from app.game.chances import chance, prospects
from app.game.states import State
from app.text import wording


class Decision(NamedTuple):
    totals: str
    result: str  # "win", "lose" or "push"
    amount: str


class Preview(NamedTuple):
    line: Line
    goal: str
    chance: str
    odds: str  # which odds the amounts include
    decisions: list[Decision]
    otherwise: str  # what any other total does


def preview(state: State, bet: Bet, with_amounts: bool) -> Preview:
    decisions, otherwise = [], ""
    for totals, outcome, payout in prospects(state, bet):
        if payout is None:
            otherwise = wording.UNDECIDED[outcome]
            continue
        amount = wording.money(abs(payout.net)) if with_amounts else ""
        result = wording.RESULTS[payout.result]
        decisions.append(Decision(", ".join(map(str, totals)), result, amount))
    wins = wording.percent(chance(Result.WIN, bet.line, state), places=0)
    odds = f"with {wording.money(bet.odds) if bet.odds else 'no'} odds"
    return Preview(
        line=bet.line,
        goal=wording.goal(state, bet.line),
        chance=f"{wins} chance" if state.is_on else "",
        odds=odds if with_amounts else "",
        decisions=decisions,
        otherwise=otherwise,
    )
