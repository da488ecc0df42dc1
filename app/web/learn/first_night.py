"""First night: one sheet to take to a casino. Its figures come from the spots and the lab."""

import math
import threading
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from app.casino.routines.strategies import Strategy
from app.casino.rules.house import CHOICES, MAX_BUY_IN, Chips, HouseRules
from app.casino.rules.layout import Layout, layout_for
from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import Bets, BetsMode
from app.casino.simulation.length import ROLLS_AN_HOUR, USUAL_HOURS, Length, hands_to_rehearse
from app.casino.simulation.simulation import LAB_TABLES, USUAL_DICE, Simulation
from app.game.bets import DOLLAR, Line, Result
from app.game.chances import expected, rolls_per_turn, totals_that
from app.game.dice import ROLLS, Roll, SeededDice
from app.game.states import Outcome, State
from app.text.advice.findings import rounded_up
from app.text.routines.parser import read_routine
from app.text.table.how_paid import to_one
from app.text.table.wording import spot_name
from app.text.wording import either, money
from app.web.shared.table_form import RulesForm

routes = Blueprint("first_night", __name__)
_simulating = threading.Lock()

USUAL_MINIMUM = "15"
USUAL_RULES = {"chips": Chips.DOLLARS.value, "field-12": "2"}  # as at most real tables
SKIPPED = ("field", "place-4", "hard-6", "any-craps", "horn", "any-7")
WAYS = ("Pass alone", "Pass and odds", "All three bets")


class Wager(NamedTuple):
    stake: int
    win: int
    rate: str  # "7 to 6"


class Skipped(NamedTuple):
    name: str
    stake: int
    hourly: int


class Way(NamedTuple):
    """Some of the bets worth making, kept up for the whole session."""

    name: str
    routine: str
    bring: int
    cost: int  # of the session, on average


class Sheet:
    def __init__(self, minimum: str) -> None:
        layout = layout_for(HouseRules.chosen({"minimum": minimum, **USUAL_RULES}))
        self.rules = layout.rules
        self.hands = hands_to_rehearse(USUAL_HOURS)
        self.naturals = either(totals_that(Result.WIN, Line.PASS, layout.come_out))
        self.craps = either(totals_that(Result.LOSE, Line.PASS, layout.come_out))
        self.line, self.place = (_wager(layout, name, point=4) for name in ("pass", "place-6"))
        points: dict[Wager, list[int]] = {}
        for point in layout.points:
            points.setdefault(_wager(layout, "pass-odds", point), []).append(point)
        self.odds = {either(alike): wager for wager, alike in points.items()}
        self.skipped = sorted(
            (_skipped(layout, name) for name in SKIPPED), key=lambda bet: bet.hourly
        )

        line, placed = {"pass": self.line.stake}, {f"place-{n}": self.place.stake for n in (6, 8)}
        self.line_hourly, self.place_hourly = _cost(layout, line), _cost(layout, placed)
        # Odds cost nothing on average.
        costs = [_cost(layout, bets, USUAL_HOURS) for bets in (line, line, line | placed)]
        line_only = f"come-out: {money(self.line.stake)} pass"
        odds = [
            f"point is {alike}: {money(wager.stake)} odds" for alike, wager in self.odds.items()
        ]
        with_odds = "\n".join([line_only, *odds])
        routines = [
            line_only,
            with_odds,
            f"{with_odds}\npoint on: {money(self.place.stake)} on 6 and 8",
        ]
        routines = [f"# {name}\n{lines}" for name, lines in zip(WAYS, routines, strict=True)]
        self.ways = list(map(Way, WAYS, routines, _bring(layout, routines), costs))


@routes.get("/first-night")
def show() -> ResponseReturnValue:
    asked = RulesForm(MultiDict({"minimum": request.args.get("minimum", USUAL_MINIMUM)}))
    is_valid = asked.validate()
    page = render_template(
        "learn/first_night.html",
        sheet=sheet_for(asked.minimum.data if is_valid else USUAL_MINIMUM),
        errors=asked.reasons,
        minimums=CHOICES["minimum"],
        hours=USUAL_HOURS,
        rolls_an_hour=ROLLS_AN_HOUR,
    )
    return page, 200 if is_valid else 422


_kept_sheet = cache(Sheet)  # there are seven minimums, and each costs a simulation


def sheet_for(minimum: str) -> Sheet:
    with _simulating:  # so that readers who arrive together share one simulation
        return _kept_sheet(minimum)


def _least_proper_stake(layout: Layout, name: str, least: int, situation: DiceSituation) -> int:
    proper = layout.spots[name].proper_stake(situation)
    return math.ceil(least / proper) * proper


def _wager(layout: Layout, name: str, point: int) -> Wager:
    """The least that is paid in full, from the table's minimum up."""
    spot, situation = layout.spots[name], DiceSituation(layout.states[point])
    least = spot.raised_to_minimum(0) if spot.number else layout.rules.minimum
    stake = _least_proper_stake(layout, name, least, situation)
    win = max(spot.fate(situation, roll).net(stake, layout.rules) for roll in ROLLS)
    return Wager(stake, win, to_one(Fraction(win, stake)))


def _skipped(layout: Layout, name: str) -> Skipped:
    """At about the stake of the Pass bet, so that their costs can be compared."""
    stake = _least_proper_stake(layout, name, layout.rules.minimum, DiceSituation(layout.come_out))
    return Skipped(spot_name(name), stake, _cost(layout, {name: stake}))


def _cost(layout: Layout, bets: Bets, hours: int = 1) -> int:
    """The average loss of bets that are made again whenever they lose, to the nearest dollar."""

    def lost(state: State, roll: Roll, _: Outcome) -> int:
        nets, _left = layout.settle(bets, BetsMode.ON, DiceSituation(state), roll)
        return -sum(nets.values())

    cents = expected(layout.come_out, lost) / rolls_per_turn() * ROLLS_AN_HOUR * hours
    return round(cents / DOLLAR) * DOLLAR or round(cents)


def _bring(layout: Layout, routines: list[str]) -> list[int]:
    """For each routine, the figure that the lab gives."""
    strategies = [Strategy.of(read_routine(routine, layout)) for routine in routines]
    length = Length.of_hours(USUAL_HOURS)
    simulation = Simulation(strategies, layout, length, MAX_BUY_IN, SeededDice(USUAL_DICE))
    for _ in range(LAB_TABLES):
        simulation.play_table()
    return [rounded_up(tally.figures().bring_cents or 0) for tally in simulation.tallies]
