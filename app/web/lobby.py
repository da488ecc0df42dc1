"""The pages away from the table: starting a game, this browser's games, and the rules."""

from flask import Blueprint, abort, current_app, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import TooManyRequests

from app.game.context import Game
from app.limit import count_start
from app.web.forms import StartForm
from app.web.visit import browser_id, remember_browser, requested_page, store

routes = Blueprint("lobby", __name__)

GAMES_PER_PAGE = 20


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
    game_id = store().create(remember_browser(), Game(form.rounds.data))
    return redirect(url_for("play.table", game_id=game_id), 303)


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


@routes.get("/rules")
def rules() -> ResponseReturnValue:
    return render_template("rules.html")


@routes.get("/healthz")
def health() -> ResponseReturnValue:
    store().ping()
    return "ok\n", {"Content-Type": "text/plain; charset=utf-8"}


def _start_page(errors: dict[str, str]) -> str:
    # The id is given out with the form, so that two tabs cannot each be given their own.
    in_play = store().in_play(remember_browser())
    return render_template("start.html", in_play=in_play, typed=request.form, errors=errors)
