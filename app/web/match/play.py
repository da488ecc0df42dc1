"""Showing a match, and making a move in it."""

from contextlib import suppress

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import ValidationError

from app.game.context import Action
from app.records.fairness import fairness_of
from app.storage.matches import StoredMatch
from app.web.match.access import own_match, visible_match
from app.web.match.forms import FirstWagerForm, RollForm, WagerForm, read_odds
from app.web.visit import browser_id, dice_from, remember_browser, store

routes = Blueprint("match", __name__, url_prefix="/games/<game:game_id>")


@routes.get("")
def show(game_id: str) -> ResponseReturnValue:
    match = visible_match(game_id)
    if not match.game.is_over:
        return _table_page(match, errors={})
    return render_template(
        "match/result.html",
        match=match,
        fairness=fairness_of(match.game, match.seed, match.phrase),
        rounds=store().matches.rounds(match),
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
    finished = game.play(form.bet, Action(form["action"].data), dice_from(match.seed, match.phrase))
    return _back_to_table(match, saved=store().matches.save(match, finished))


@routes.route("/give-up", methods=["GET", "POST"])
def give_up(game_id: str) -> ResponseReturnValue:
    match = own_match(game_id)
    if request.method != "POST" and not match.game.is_over:
        return render_template("match/give_up.html", match=match)
    if _is_stale(match):
        return _back_to_table(match, saved=False)
    match.game.give_up()
    return _back_to_table(match, saved=store().matches.save(match))


def _is_stale(match: StoredMatch) -> bool:
    """Whether the form was made for a position that the game has left."""
    return match.game.is_over or request.form.get("step") != str(match.step)


def _back_to_table(match: StoredMatch, saved: bool) -> ResponseReturnValue:
    remember_browser()
    if not saved:
        flash("The game had already moved on, so that changed nothing. This is where it stands.")
    return redirect(url_for(".show", game_id=match.id), 303)


def _table_page(match: StoredMatch, errors: dict[str, str]) -> str:
    bet = match.latest_round.player.bet if match.latest_round else None  # in play, or the last one
    if bet and "odds" in request.args:
        # The script asks what the odds being typed would pay, since it knows no rules.
        with suppress(ValidationError):
            bet = bet.with_odds(read_odds(request.args["odds"], match.game))
    return render_template(
        "match/play.html",
        match=match,
        fairness=fairness_of(match.game, match.seed, match.phrase),
        bet=bet,
        typed=request.form,
        errors=errors,
    )
