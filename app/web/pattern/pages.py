"""The page's routes and its view. They touch neither the store, the session nor a game's dice."""

import random
from collections.abc import Sequence

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.casino.rules.house import Variant
from app.game.dice import ROLLS
from app.game.states import Outcome
from app.web.pattern.address import (
    MAX_ROLLS,
    TOTALS,
    BadRolls,
    UnknownGame,
    read_totals,
    read_variant,
    state_classes,
)
from app.web.pattern.source import if_chain_listing, listings
from app.web.pattern.walk import REFERENCE_TOTALS, as_code, follows_reference, totals_for, walk

routes = Blueprint("pattern", __name__)


def address(variant: Variant, totals: Sequence[int], endpoint: str = "pattern.show") -> str:
    game = None if variant is Variant.CLASSIC else variant
    return url_for(endpoint, game=game, rolls=",".join(map(str, totals)) or None)


class Lesson:
    def __init__(self, variant: Variant, totals: list[int]) -> None:
        self.variant, self.totals = variant, totals
        self.game, self.steps = walk(variant, totals)
        self.latest = latest = self.steps[-1] if self.steps else None
        self.state, self.state_class = as_code(self.game.state), type(self.game.state).__name__
        self.classes = {each: [kind.__name__ for kind in state_classes(each)] for each in Variant}
        self.listings, self.if_chain = listings(variant, latest), if_chain_listing(latest)
        self.arrows = {outcome: totals_for(variant, outcome) for outcome in Outcome}
        # A state that a reader adds is not in the diagram, and neither are its arrows.
        self.arrow_taken = None
        if latest and {type(latest.state), type(latest.next_state)} <= set(state_classes(variant)):
            self.arrow_taken = latest.outcome

        self.follows_reference = follows_reference(variant, totals)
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


@routes.errorhandler(BadRolls)
def refuse_rolls(error: BadRolls) -> ResponseReturnValue:
    label = f"Play up to roll {len(error.kept)}" if error.kept else "Start again"
    return _refusal("Those rolls cannot be played", error, {label: address(_variant(), error.kept)})


@routes.errorhandler(UnknownGame)
def refuse_game(error: UnknownGame) -> ResponseReturnValue:
    rolls = _typed("rolls") or None
    links = {f"Play {game}": url_for("pattern.show", game=game, rolls=rolls) for game in Variant}
    return _refusal("That game cannot be played", error, links)


def _refusal(heading: str, error: ValueError, links: dict[str, str]) -> ResponseReturnValue:
    page = render_template("pattern/refused.html", heading=heading, reason=str(error), links=links)
    return page, 422


def _variant() -> Variant:
    return read_variant(_typed("game"))


def _totals() -> list[int]:
    return read_totals(_typed("rolls"))


def _typed(name: str) -> str:
    return ",".join(request.args.getlist(name))
