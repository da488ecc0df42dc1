"""Showing a match, and making a move in it."""

from collections.abc import Mapping

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.storage.games.matches import StoredMatch
from app.text import wording
from app.web.match.forms import MoveForm, repeats_last_move
from app.web.match.views.play import play_view
from app.web.match.views.result import result_view
from app.web.shared.forms import answer_move
from app.web.shared.templating import latest_notice
from app.web.shared.visit import browser_id, dice_from, remember_browser, store

routes = Blueprint("match", __name__, url_prefix="/games/<game:game_id>")

MOVED_ON = "The game had already moved on, so that changed nothing. This is where it stands."


@routes.get("")
def show(game_id: str) -> ResponseReturnValue:
    match = visible_match(game_id)
    return _page(match, typed=_suggested(match))


@routes.post("")
def move(game_id: str) -> ResponseReturnValue:
    match = _own_match(game_id)
    if _is_stale(match):
        return _answer_stale_move(match)
    form = MoveForm(match.game)
    if not form.validate():
        view = play_view(match, _address(game_id), request.form, form.reasons, notice="")
        return render_template("match/play.html", view=view), 422

    if "phrase" in form:
        match.phrase = form["phrase"].data
    finished = match.game.play(form.bet(), form.action.data, dice_from(match.seed, match.phrase))
    if not store().matches.save(match, finished):
        return _answer_stale_move(_own_match(game_id))
    return _answer(match)


@routes.route("/give-up", methods=["GET", "POST"])
def give_up(game_id: str) -> ResponseReturnValue:
    match = _own_match(game_id)
    address = _address(game_id)
    if request.method != "POST":
        if match.game.is_over:
            return redirect(address, 303)
        progress = wording.progress(match.game)
        return render_template(
            "match/give_up.html", address=address, step=match.step, progress=progress
        )
    if not _is_stale(match):
        match.game.give_up()
        store().matches.save(match)
        match = _own_match(game_id)  # another request may have been saved first
    if not match.game.abandoned:
        flash(MOVED_ON)
    return _answer(match)


def visible_match(game_id: str) -> StoredMatch:
    return store().matches.load(game_id, browser_id()) or abort(404)


def _own_match(game_id: str) -> StoredMatch:
    match = visible_match(game_id)
    return match if match.owner == browser_id() else abort(404)


def _is_stale(match: StoredMatch) -> bool:
    """Whether the form was made for a position that the game has left."""
    return match.game.is_over or request.form.get("step") != str(match.step)


def _answer_stale_move(match: StoredMatch) -> ResponseReturnValue:
    if not repeats_last_move(request.form, match):
        flash(MOVED_ON)
    return _answer(match)


def _answer(match: StoredMatch) -> ResponseReturnValue:
    remember_browser()
    return answer_move(_address(match.id), lambda: _page(match, typed={}))


def _suggested(match: StoredMatch) -> dict[str, str]:
    """Fields that the query string fills in: a rematch's first bet, or odds to preview."""
    if match.game.round:
        names = ["odds"]
    elif match.game.rolls_thrown:
        names = []
    else:
        names = ["wager", "line"]
    return {name: request.args[name] for name in names if name in request.args}


def _address(game_id: str) -> str:
    return url_for("match.show", game_id=game_id)


def _page(match: StoredMatch, typed: Mapping[str, str]) -> str:
    address, notice = _address(match.id), latest_notice()
    if not match.game.is_over:
        view = play_view(match, address, typed, errors={}, notice=notice)
        return render_template("match/play.html", view=view)
    is_owner = match.owner == browser_id()
    verdicts = store().lists.verdicts(match.owner, matches_only=True) if is_owner else None
    result = result_view(match, store().matches.rounds(match), address, verdicts, notice)
    full_address = url_for("match.show", game_id=match.id, _external=True)
    return render_template("match/result.html", view=result, full_address=full_address)
