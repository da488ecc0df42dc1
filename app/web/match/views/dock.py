"""The fields under the felt, with the previews that go with what they hold."""

from collections.abc import Mapping
from typing import NamedTuple

from app.game.bets import DOLLAR, MAX_WAGER, MIN_WAGER, ODDS, Bet, Line, Result
from app.game.chances import chance, prospects, totals_that
from app.game.context import Game
from app.game.states import ComeOut, State
from app.text import wording
from app.text.amounts import BadAmount
from app.text.wording import money
from app.web.match.forms import read_odds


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


FIRST_BET = Bet(10 * DOLLAR)
CHIPS = (5, 10, 25, 100, 500)


class LineChoice(NamedTuple):
    line: Line
    name: str
    side: str
    explanation: str


class WagerDock(NamedTuple):
    wager: str
    line: str
    stray_odds: str | None  # refused because no point is on; they come back in a field
    question: str
    hint: str
    chips: tuple[int, ...]
    choices: list[LineChoice]
    previews: list[Preview]


class OddsDock(NamedTuple):
    odds: str
    most_dollars: int
    terms: str
    payout: str  # of the odds in the field
    problem: str  # why they have none
    preview: Preview


def _choice(line: Line, side: str, later: str) -> LineChoice:
    at_once = ", ".join(map(str, totals_that(Result.WIN, line, ComeOut())))
    return LineChoice(line, wording.LINES[line], side, f"Win on {at_once} or {later}")


CHOICES = [
    _choice(Line.PASS, "with the dice", "your point"),
    _choice(Line.DONT_PASS, "against them", "a seven out"),
]
COME_OUT_PREVIEWS = [preview(ComeOut(), Bet(MIN_WAGER, line), with_amounts=False) for line in Line]


def wager_dock(last: Bet | None, typed: Mapping[str, str], errors: Mapping[str, str]) -> WagerDock:
    last = last or FIRST_BET
    line = typed.get("line", "")
    return WagerDock(
        wager=typed.get("wager", str(last.wager // DOLLAR)),
        line=line if line in list(Line) else last.line,
        stray_odds=typed["odds"] if "odds" in errors else None,
        question=wording.ASK_WAGER,
        hint=f"Whole dollars, {money(MIN_WAGER)} to {money(MAX_WAGER)}.",
        chips=CHIPS,
        choices=CHOICES,
        previews=COME_OUT_PREVIEWS,
    )


def odds_dock(game: Game, bet: Bet, typed: Mapping[str, str]) -> OddsDock:
    """It describes the odds in the field, which need not be those that stand."""
    odds = typed.get("odds", str(bet.odds // DOLLAR or ""))
    payout, problem = "They win or lose with your wager.", ""
    try:
        bet = bet.with_odds(read_odds(odds, game)) if "odds" in typed else bet
        if bet.odds:
            payout = f"Odds of {money(bet.odds)} pay {money(bet.odds_win(game.state))}."
    except BadAmount as error:
        payout, problem = "", str(error)
    pays, limit = ODDS[bet.line, game.point].pays, bet.odds_limit(game.state)
    return OddsDock(
        odds=odds,
        most_dollars=limit // DOLLAR,
        terms=f"Odds on the {game.point} pay {wording.ratio(pays)}. The limit is {money(limit)}.",
        payout=payout,
        problem=problem,
        preview=preview(game.state, bet, with_amounts=not problem),
    )
