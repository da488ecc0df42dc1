"""The table: showing a game, and making a move in it."""

from contextlib import suppress

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import ValidationError

from app.game.bets import DOLLAR, Line
from app.store import Match
from app.web.forms import ACTIONS, FirstWagerForm, RollForm, WagerForm, read_odds
from app.web.visit import browser_id, dice_of, own_match, remember_browser, store, visible_match

routes = Blueprint("play", __name__, url_prefix="/games/<game:game_id>")


@routes.get("")
def table(game_id: str) -> ResponseReturnValue:
    match = visible_match(game_id)
    if not match.game.is_over:
        return _table_page(match, errors={})
    return render_template(
        "result.html",
        match=match,
        rounds=store().rounds(match),
        is_owner=match.owner == browser_id(),
    )


@routes.post("")
def move(game_id: str) -> ResponseReturnValue:
    match = own_match(game_id)
    game = match.game
    if _is_stale(match):
        return _back_to_table(match, saved=False)
    kind = RollForm if game.round else WagerForm if game.rolls_thrown else FirstWagerForm
    form = kind(game)
    if not form.validate():
        return _table_page(match, form.reasons), 422

    if "phrase" in form:
        match.phrase = form["phrase"].data
    dice = dice_of(match)
    if game.awaits_wager:
        game.place_bet(form["wager"].data * DOLLAR, Line(form["line"].data), dice)
    if form.odds_cents is not None:
        game.set_odds(form.odds_cents)
    finished = ACTIONS[form["action"].data](game, dice)
    return _back_to_table(match, saved=store().save(match, finished))


@routes.route("/give-up", methods=["GET", "POST"])
def give_up(game_id: str) -> ResponseReturnValue:
    match = own_match(game_id)
    if request.method != "POST" and not match.game.is_over:
        return render_template("give_up.html", match=match)
    if _is_stale(match):
        return _back_to_table(match, saved=False)
    match.game.give_up()
    return _back_to_table(match, saved=store().save(match))


def _is_stale(match: Match) -> bool:
    """Whether the form was made for a position that the game has left."""
    return match.game.is_over or request.form.get("step") != str(match.step)


def _back_to_table(match: Match, saved: bool) -> ResponseReturnValue:
    remember_browser()
    if not saved:
        flash("The game had already moved on, so that changed nothing. This is where it stands.")
    return redirect(url_for(".table", game_id=match.id), 303)


def _table_page(match: Match, errors: dict[str, str]) -> str:
    bet = match.latest_round.player.bet if match.latest_round else None  # in play, or the last one
    if bet and "odds" in request.args:
        # The script asks what the odds being typed would pay, since it knows no rules.
        with suppress(ValidationError):
            bet = bet.with_odds(read_odds(request.args["odds"], match.game))
    return render_template("table.html", match=match, bet=bet, typed=request.form, errors=errors)
