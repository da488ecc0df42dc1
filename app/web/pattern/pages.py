"""The page's routes, which read the rolls from its address as people type them.

They touch neither the store, the session nor a game's dice.
"""

import random
import re
from collections.abc import Sequence

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.casino.rules.house import Variant
from app.game.dice import ROLLS
from app.game.states import Outcome
from app.text.amounts import BadAmount, Unit, read_amount
from app.text.routines.mistakes import quoted
from app.text.table.house import read_rule
from app.text.wording import listed
from app.web.pattern import walk
from app.web.pattern.source import IF_CHAIN, listings
from app.web.pattern.walk import REFERENCE_TOTALS, as_code, state_classes, totals_for

routes = Blueprint("pattern", __name__)

MAX_ROLLS = 200
TOTALS = sorted({roll.total for roll in ROLLS})

_PIPS = Unit("pips", symbol="", spellings="", limit="the highest total")
_SEPARATOR = re.compile(r"\s*[,\uff0c\u3001]\s*|\s+")  # with the commas of East Asian keyboards
_MAX_QUOTED = 20


class CannotPlay(Exception):
    """The address is refused. `links` has the ways forward, by their labels."""

    def __init__(self, heading: str, reason: str, links: dict[str, str]) -> None:
        self.heading, self.reason, self.links = heading, reason, links


def address(variant: Variant, totals: Sequence[int], endpoint: str = "pattern.show") -> str:
    game = None if variant is Variant.CLASSIC else variant
    return url_for(endpoint, game=game, rolls=",".join(map(str, totals)) or None)


class Lesson:
    def __init__(self, variant: Variant, totals: list[int]) -> None:
        self.variant, self.totals = variant, totals
        self.game, self.steps = walk.walk(variant, totals)
        self.latest = latest = self.steps[-1] if self.steps else None
        self.state, self.state_class = as_code(self.game.state), type(self.game.state).__name__
        self.classes = {each: [kind.__name__ for kind in state_classes(each)] for each in Variant}
        self.listings = listings(variant, latest)
        self.if_chain = IF_CHAIN.with_branch(latest.outcome if latest else None)
        self.arrows = {outcome: totals_for(variant, outcome) for outcome in Outcome}
        # A state that a reader adds is not in the diagram, and neither are its arrows.
        self.arrow_taken = None
        if latest and {type(latest.state), type(latest.next_state)} <= set(state_classes(variant)):
            self.arrow_taken = latest.outcome

        self.follows_reference = walk.follows_reference(variant, totals)
        played = len(totals) if self.follows_reference else 0
        self.reference_left = len(REFERENCE_TOTALS) - played
        self.reference_next = address(Variant.CLASSIC, REFERENCE_TOTALS[: played + 1])


@routes.get("/pattern")
def show() -> str:
    lesson = Lesson(_variant(), _totals())
    return render_template(
        "pattern/show.html", lesson=lesson, address=address, TOTALS=TOTALS, MAX_ROLLS=MAX_ROLLS
    )


@routes.get("/pattern/random")
def throw() -> ResponseReturnValue:
    """Redirects, so that reloading or sharing the page does not throw again."""
    return redirect(address(_variant(), [*_totals(), random.choice(ROLLS).total]), 303)


@routes.errorhandler(CannotPlay)
def refuse(error: CannotPlay) -> ResponseReturnValue:
    return render_template("pattern/refused.html", error=error), 422


def _typed(name: str) -> str:
    return ",".join(request.args.getlist(name))


def _totals() -> list[int]:
    entries = _SEPARATOR.split(_typed("rolls").strip())
    if not entries[-1]:  # a trailing comma, or no rolls at all
        entries.pop()

    totals: list[int] = []
    for number, entry in enumerate(entries, start=1):
        if number > MAX_ROLLS:
            reason = f"That is {len(entries):,} rolls, and this page takes at most {MAX_ROLLS}."
            raise _bad_rolls(reason, totals)
        try:
            totals.append(read_amount(entry, _PIPS, TOTALS[0], TOTALS[-1]))
        except BadAmount:
            raise _bad_rolls(_not_a_total(number, entry), totals) from None
    return totals


def _bad_rolls(reason: str, before: list[int]) -> CannotPlay:
    label = f"Play up to roll {len(before)}" if before else "Start again"
    return CannotPlay("Those rolls cannot be played", reason, {label: address(_variant(), before)})


def _not_a_total(number: int, entry: str) -> str:
    found = quoted(entry, _MAX_QUOTED) if entry else "blank"
    return (
        f"Roll {number} is {found}, which is not a total of two dice. "
        f"Use whole numbers from {TOTALS[0]} to {TOTALS[-1]}, with commas between them."
    )


def _variant() -> Variant:
    typed = _typed("game")
    if not typed.strip():
        return Variant.CLASSIC
    try:
        return Variant(read_rule("game", typed))
    except ValueError:
        named, rolls = quoted(typed, _MAX_QUOTED), _typed("rolls") or None
        reason = f"There is no game called {named}. Choose {listed(Variant, 'or')}."
        links = {f"Play {game}": url_for(".show", game=game, rolls=rolls) for game in Variant}
        raise CannotPlay("That game cannot be played", reason, links) from None
