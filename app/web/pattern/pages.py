"""The routes. Neither touches the store, the session or any game's dice."""

import random

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from app.game.dice import ROLLS
from app.web.pattern.rolls import BadRolls, read_totals
from app.web.pattern.view import Link, address, lesson

routes = Blueprint("pattern", __name__)


@routes.get("/pattern")
def show() -> str:
    return render_template("pattern/show.html", lesson=lesson(_totals()))


@routes.get("/pattern/random")
def throw() -> ResponseReturnValue:
    """Redirects, so that reloading or sharing the page does not throw again."""
    return redirect(address([*_totals(), random.choice(ROLLS).total]), 303)


@routes.errorhandler(BadRolls)
def refuse(error: BadRolls) -> ResponseReturnValue:
    label = f"Play up to roll {len(error.kept)}" if error.kept else "Start again"
    next_link = Link(label, address(error.kept))
    return render_template("pattern/refused.html", reason=str(error), next_link=next_link), 422


def _totals() -> list[int]:
    return read_totals(",".join(request.args.getlist("rolls")))
