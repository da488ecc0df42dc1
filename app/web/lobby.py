"""The pages away from the table: starting a game, and this browser's games."""

import secrets

from flask import Blueprint, abort, current_app, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import TooManyRequests

from app.game.context import MAX_ROUNDS, Game
from app.storage.limit import count_start
from app.text.amounts import ROUNDS
from app.web.forms import AmountField, Form
from app.web.visit import browser_id, remember_browser, requested_page, store

routes = Blueprint("lobby", __name__)

GAMES_PER_PAGE = 20


class StartForm(Form):
    rounds = AmountField(ROUNDS, 1, MAX_ROUNDS)


@routes.app_template_global()
def once() -> str:
    """Marks a form that starts a game, so that sending it twice starts only one."""
    return secrets.token_hex(8)


@routes.get("/")
def start() -> ResponseReturnValue:
    return _start_page(errors={})


@routes.post("/")
def start_game() -> ResponseReturnValue:
    form = StartForm()
    if not form.validate():
        return _start_page(form.reasons), 422
    allowed = current_app.config["GAMES_PER_HOUR"]
    if wait := count_start(store().engine, request.remote_addr or "", allowed):
        raise TooManyRequests(retry_after=wait)
    game_id = store().matches.create(remember_browser(), Game(form.rounds.data))
    return redirect(url_for("match.show", game_id=game_id), 303)


@routes.get("/games")
def games() -> ResponseReturnValue:
    verdicts = store().verdicts(browser_id())
    page = requested_page(verdicts.total(), GAMES_PER_PAGE)
    listings = store().listings(browser_id(), page.offset, GAMES_PER_PAGE)
    return render_template("games.html", verdicts=verdicts, listings=listings, page=page)


@routes.route("/games/<game:game_id>/delete", methods=["GET", "POST"])
def delete(game_id: str) -> ResponseReturnValue:
    listing = store().listing(game_id, browser_id()) or abort(404)
    if request.method != "POST":
        return render_template("delete.html", listing=listing)
    store().delete(game_id)
    flash("The game is deleted.")
    return redirect(url_for(".games"), 303)


def _start_page(errors: dict[str, str]) -> str:
    # The id is given out with the form, so that two tabs cannot each be given their own.
    in_play = store().in_play(remember_browser())
    return render_template("start.html", in_play=in_play, typed=request.form, errors=errors)
