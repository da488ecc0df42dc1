"""The routes. Neither touches the store, the session or any game's dice."""

import random

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.casino.rules.house import Variant
from app.game.dice import ROLLS
from app.web.pattern.address import BadRolls, UnknownGame, read_totals, read_variant
from app.web.pattern.view import Link, address, lesson

routes = Blueprint("pattern", __name__)


@routes.get("/pattern")
def show() -> str:
    return render_template("pattern/show.html", lesson=lesson(_variant(), _totals()))


@routes.get("/pattern/random")
def throw() -> ResponseReturnValue:
    """Redirects, so that reloading or sharing the page does not throw again."""
    return redirect(address(_variant(), [*_totals(), random.choice(ROLLS).total]), 303)


@routes.errorhandler(BadRolls)
def refuse_rolls(error: BadRolls) -> ResponseReturnValue:
    label = f"Play up to roll {len(error.kept)}" if error.kept else "Start again"
    link = Link(label, address(_variant(), error.kept))
    return _refusal("Those rolls cannot be played", error, [link])


@routes.errorhandler(UnknownGame)
def refuse_game(error: UnknownGame) -> ResponseReturnValue:
    rolls = _typed("rolls") or None
    links = [
        Link(f"Play {variant}", url_for("pattern.show", game=variant, rolls=rolls))
        for variant in Variant
    ]
    return _refusal("That game cannot be played", error, links)


def _refusal(heading: str, error: ValueError, links: list[Link]) -> ResponseReturnValue:
    page = render_template("pattern/refused.html", heading=heading, reason=str(error), links=links)
    return page, 422


def _variant() -> Variant:
    return read_variant(_typed("game"))


def _totals() -> list[int]:
    return read_totals(_typed("rolls"))


def _typed(name: str) -> str:
    return ",".join(request.args.getlist(name))
