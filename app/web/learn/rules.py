"""Learn, the rules and the phrasebook. Every figure is asked of the states and the spots."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.casino.rules.bonus_bets import MAX_STAKE
from app.casino.rules.catalog import FEE_RATE, odds_behind
from app.casino.rules.house import CHOICES, Chips, HouseRules, Variant
from app.casino.rules.layout import layout_for
from app.casino.rules.line_bets import LineBet, Odds
from app.casino.rules.side_bets import Hop
from app.casino.rules.spots import Spot
from app.game.bets import DOLLAR, MAX_WAGER, MIN_WAGER, ODDS, Bet, Line, Result
from app.game.chances import chance, house_edge, prospects, rolls_per_turn, totals_that
from app.game.states import POINTS, ComeOut, Point
from app.text.advice.phrasebook import by_group
from app.text.table.bet_help import claim, rounding
from app.text.table.house import value_name
from app.text.table.wording import FAMILIES, payout, spot_name
from app.text.wording import OUTCOMES, RESULTS, listed, percent, ratio
from app.web.shared.table_form import RulesForm, has_rules

routes = Blueprint("rules", __name__)


@routes.get("/learn")
def learn() -> str:
    return render_template("learn/index.html")


@routes.get("/rules")
def show() -> ResponseReturnValue:
    """A link with house rules in it gives that table's payouts."""
    if has_rules(request.args):
        return casino()
    return render_template("learn/rules.html", view=MatchRules())


@routes.get("/rules/casino")
def casino() -> ResponseReturnValue:
    asked = RulesForm(request.args)
    status, view = 200 if asked.validate() else 422, _casino_rules(asked.rules)
    return render_template("learn/casino_rules.html", casino=view, errors=asked.reasons), status


@routes.get("/phrasebook")
def phrasebook() -> str:
    return render_template("learn/phrasebook.html", groups=by_group())


class MatchRules:
    """Its tables have a row by its name, and in each row a figure for each line."""

    most = MAX_WAGER
    example, example_state = Bet(10 * DOLLAR, odds=10 * DOLLAR), Point(6)

    def __init__(self) -> None:
        self.totals: dict[str, tuple[int, ...]] = {}  # by outcome
        self.decisions: dict[str, list[str]] = {}
        for state in (ComeOut(), self.example_state):
            for totals, outcome, decides in prospects(state, Bet(MIN_WAGER)):
                self.totals[outcome] = totals
                for total in totals if decides else ():
                    name = OUTCOMES[outcome].capitalize() + ("" if state.is_on else f": {total}")
                    self.decisions[name] = [
                        word
                        for line in Line
                        for result, word in RESULTS.items()
                        if total in totals_that(result, line, state)
                    ]
        # A point and the one that is as far from 7 have the same odds.
        pairs = {f"{point} or {14 - point}": point for point in POINTS if point < 7}
        self.odds = {name: [ODDS[line, point] for line in Line] for name, point in pairs.items()}
        self.wins = {
            name: [chance(Result.WIN, line, Point(point)) for line in Line]
            for name, point in pairs.items()
        }
        self.results = {
            word.capitalize(): [chance(result, line, ComeOut()) for line in Line]
            for result, word in RESULTS.items()
        }
        self.edges = {
            "House edge": [house_edge(line) for line in Line],
            "Edge with full odds": [house_edge(line, full_odds=True) for line in Line],
        }
        self.rolls_per_turn = rolls_per_turn()


class CasinoRules:
    fee, most_on_a_run = FEE_RATE, MAX_STAKE

    def __init__(self, rules: HouseRules) -> None:
        self.layout = layout_for(rules)
        self.bets: dict[str, list[tuple[Spot, str]]] = {}  # by family, each with what it claims
        for spot in self.layout.spots.values():
            self.bets.setdefault(spot.family, []).append((spot, claim(spot)))
        self.edges = {
            family: _edges(spot for spot, _ in bets) for family, bets in self.bets.items()
        }
        # A Come bet on a number is told with Come, and hops that pay alike share a row.
        self.payouts = dict(
            self._payout(spot)
            for spot in self.layout.spots.values()
            if not (isinstance(spot, LineBet | Odds) and spot.number)
        )

        self.allowed = {
            rule: listed((value_name(rule, value) for value in values), "or")
            for rule, values in CHOICES.items()
        }
        self.fields = {
            pays: layout_for(replace(rules, field_12=int(pays))).spots["field"]
            for pays in CHOICES["field-12"]
        }
        self.whole_dollars = rounding(layout_for(replace(rules, chips=Chips.DOLLARS)))
        self.classic, self.crapless = (layout_for(replace(rules, game=game)) for game in Variant)
        self.new_points: dict[tuple[str, str], list[int]] = {}  # by their odds and their Place edge
        for point in sorted({*self.crapless.points} - {*self.classic.points}):
            pays = ratio(odds_behind(Line.PASS, point, rules.odds).pays)
            edge = _edges([self.crapless.spots[f"place-{point}"]])
            self.new_points.setdefault((pays, edge), []).append(point)

    def _payout(self, spot: Spot) -> tuple[str, tuple[str, str]]:
        """The name of its row, with what it pays and its edge."""
        name, pays = spot_name(spot.name), payout(spot.name, self.layout)
        if isinstance(spot, Hop):
            name = "Hop on a double" if len(set(spot.faces)) == 1 else "Hop on two different faces"
            pays = f"{spot.pays}:1 on those dice; loses on any other roll"
        elif isinstance(spot, Odds):
            bets = (one for one in self.layout.spots.values() if isinstance(one, LineBet))
            families = {FAMILIES[bet.family]: None for bet in bets if bet.line is spot.behind.line}
            name = f"Odds behind {' or '.join(families)}"
        return name, (pays, _edges([spot]))


_casino_rules = lru_cache(maxsize=16)(CasinoRules)


def _edges(spots: Iterable[Spot]) -> str:
    """From the lowest to the highest."""
    edges = sorted(spot.house_edge for spot in spots)
    return " to ".join(percent(edge, 2) for edge in sorted({edges[0], edges[-1]}))
