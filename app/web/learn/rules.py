"""The rules page. Every total, payout and chance on it is asked of the states and the bets."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.casino.rules.layout import layout_for
from app.game.bets import DOLLAR, MAX_WAGER, MIN_WAGER, ODDS, Bet, Line, Result
from app.game.chances import chance, house_edge, prospects, rolls_per_turn, totals_that
from app.game.states import POINTS, ComeOut, Outcome, Point, State
from app.text import wording
from app.text.wording import money
from app.web.learn.casino_rules import casino_rules_view
from app.web.shared.terms_form import RulesForm

routes = Blueprint("rules", __name__)

EXAMPLE_POINT = Point(6)
EXAMPLE_BET = Bet(10 * DOLLAR, odds=10 * DOLLAR)

Shares = dict[str, list[Fraction]]  # by the name of a row, one for each line


class Cell(NamedTuple):
    figure: str
    note: str = ""


class Example(NamedTuple):
    wager: str
    odds: str
    point: int
    pays: str  # "6:5"
    pays_in_dollars: str  # "$6 for every $5"
    odds_win: str
    total_win: str
    total_loss: str


class RulesView(NamedTuple):
    listed: dict[str, str]  # the totals of each outcome: "2, 3, 12"
    worded: dict[str, str]  # the same in a sentence: "2, 3 or 12"
    least: str
    most: str
    example: Example
    lines: list[str]
    decisions: dict[str, list[Cell]]
    odds: dict[str, list[Cell]]
    chances: dict[str, list[Cell]]
    fractions: dict[str, list[Cell]]  # the chances again, exactly
    rolls_per_turn: str
    exact_rolls_per_turn: Fraction


@routes.get("/rules")
def show() -> ResponseReturnValue:
    """The query may hold house rules, which the casino table's part then follows."""
    asked = RulesForm(request.args)
    status = 200 if asked.validate() else 422
    casino = casino_rules_view(layout_for(asked.rules))
    page = render_template("rules.html", view=rules_view(), casino=casino, errors=asked.reasons)
    return page, status


def rules_view() -> RulesView:
    totals = {
        prospect.outcome.value: prospect.totals
        for state in (ComeOut(), EXAMPLE_POINT)
        for prospect in prospects(state, Bet(MIN_WAGER))
    }
    return RulesView(
        listed={outcome: ", ".join(map(str, found)) for outcome, found in totals.items()},
        worded={outcome: wording.either(found) for outcome, found in totals.items()},
        least=money(MIN_WAGER),
        most=money(MAX_WAGER),
        example=_example(),
        lines=[wording.LINES[line] for line in Line],
        decisions=_decisions(ComeOut(), by_total=True) | _decisions(EXAMPLE_POINT, by_total=False),
        odds={str(point): _odds(point) for point in POINTS},
        chances=_rows(_results(), _percent) | _rows(_edges(), lambda edge: _percent(edge, 3)),
        fractions=_rows(_results() | _edges() | _wins_on_a_point(), lambda one: Cell(str(one))),
        rolls_per_turn=f"{float(rolls_per_turn()):.3f}",
        exact_rolls_per_turn=rolls_per_turn(),
    )


def _example() -> Example:
    bet, pays = EXAMPLE_BET, ODDS[EXAMPLE_BET.line, EXAMPLE_POINT.point].pays
    return Example(
        wager=money(bet.wager),
        odds=money(bet.odds),
        point=EXAMPLE_POINT.point,
        pays=wording.ratio(pays),
        pays_in_dollars=f"${pays.numerator} for every ${pays.denominator}",
        odds_win=money(bet.odds_win(EXAMPLE_POINT)),
        total_win=money(bet.wager + bet.odds_win(EXAMPLE_POINT)),
        total_loss=money(bet.wager + bet.odds),
    )


def _decisions(state: State, by_total: bool) -> dict[str, list[Cell]]:
    """What each deciding total does to each line."""
    return {
        _row_name(prospect.outcome, total if by_total else None): [
            _result_of(total, line, state) for line in Line
        ]
        for prospect in prospects(state, Bet(MIN_WAGER))
        if prospect.payout
        for total in prospect.totals
    }


def _row_name(outcome: Outcome, total: int | None) -> str:
    return wording.OUTCOMES[outcome].capitalize() + (f": {total}" if total else "")


def _result_of(total: int, line: Line, state: State) -> Cell:
    (result,) = (result for result in Result if total in totals_that(result, line, state))
    return Cell(wording.RESULTS[result])


def _odds(point: int) -> list[Cell]:
    terms = [ODDS[line, point] for line in Line]
    payouts = [Cell(wording.ratio(pays), f"up to {multiple}×") for pays, multiple in terms]
    return [_percent(chance(Result.WIN, Line.PASS, Point(point))), *payouts]


def _results() -> Shares:
    return {
        name.capitalize(): [chance(result, line, ComeOut()) for line in Line]
        for result, name in wording.RESULTS.items()
    }


def _edges() -> Shares:
    return {
        name: [house_edge(line, full_odds) for line in Line]
        for name, full_odds in [("House edge", False), ("Edge with full odds", True)]
    }


def _wins_on_a_point() -> Shares:
    return {
        f"Win on a point of {point}": [chance(Result.WIN, line, Point(point)) for line in Line]
        for point in POINTS
    }


def _rows(shares: Shares, cell: Callable[[Fraction], Cell]) -> dict[str, list[Cell]]:
    return {name: list(map(cell, row)) for name, row in shares.items()}


def _percent(share: Fraction, places: int = 1) -> Cell:
    return Cell(wording.percent(share, places) if share else "never")
