"""The routes of a match: showing it, making a move in it, and its history."""

from collections.abc import Mapping

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.records.formats import fairness_of, match_record
from app.records.transcripts import match_transcript
from app.storage.games.matches import StoredMatch
from app.web.match.forms import MatchForm, repeats_last_move
from app.web.match.views import MatchFigures, MatchView, OddsDock, WagerDock, with_tallies
from app.web.shared import visit
from app.web.shared.forms import answer_move
from app.web.shared.paging import requested_page
from app.web.shared.templating import latest_notice
from app.web.shared.visit import browser_id, remember_browser, store

routes = Blueprint("match", __name__, url_prefix="/games/<game:game_id>")

ROUNDS_PER_PAGE = 50
MOVED_ON = "The game had already moved on, so that changed nothing. This is where it stands."


@routes.get("")
def show(game_id: str) -> ResponseReturnValue:
    match = _visible_match(game_id)
    return _page(match, typed=_suggested(match))


@routes.post("")
def move(game_id: str) -> ResponseReturnValue:
    match = _own_match(game_id)
    if _is_stale(match):
        return _answer_stale_move(match)
    form = MatchForm(match.game)
    if not form.validate():
        return _play_page(match, request.form, form.reasons), 422

    if "phrase" in form:
        match.phrase = form["phrase"].data
    dice = visit.dice_from(match.seed, match.phrase)
    finished = match.game.play(form.bet(), form.action.data, dice)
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
        return render_template("match/give_up.html", match=match, address=address)
    if not _is_stale(match):
        match.game.give_up()
        store().matches.save(match)
        match = _own_match(game_id)  # another request may have been saved first
    if not match.game.abandoned:
        flash(MOVED_ON)
    return _answer(match)


@routes.get("/log")
def log(game_id: str) -> ResponseReturnValue:
    match = _visible_match(game_id)
    page = requested_page(match.latest_round.number if match.latest_round else 0, ROUNDS_PER_PAGE)
    # Running tallies are counted back from the game's own, so the later rounds are needed too.
    rounds = store().matches.rounds(match, first=page.offset + 1)
    return render_template(
        "match/log.html",
        game=match.game,
        log=list(with_tallies(match.game, rounds))[:ROUNDS_PER_PAGE],
        is_owner=match.owner == browser_id(),
        page=page,
        address=_address(game_id),
        game_id=game_id,
    )


@routes.get("/transcript.txt")
def as_text(game_id: str) -> ResponseReturnValue:
    match = _visible_match(game_id)
    return visit.send_text(match_transcript(match.game, store().matches.rounds(match)))


@routes.get("/record.json")
def as_json(game_id: str) -> ResponseReturnValue:
    match = _visible_match(game_id)
    fairness = fairness_of(match.game, match.seed, match.phrase)
    return visit.send_record(match_record(match.game, store().matches.rounds(match), fairness))


def _visible_match(game_id: str) -> StoredMatch:
    return store().matches.load(game_id, browser_id()) or abort(404)


def _own_match(game_id: str) -> StoredMatch:
    match = _visible_match(game_id)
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
    return _result_page(match) if match.game.is_over else _play_page(match, typed, errors={})


def _play_page(match: StoredMatch, typed: Mapping[str, str], errors: Mapping[str, str]) -> str:
    game, notice = match.game, "" if errors else latest_notice()
    dock = OddsDock(game, game.round.player.bet, typed) if game.round else WagerDock(match, typed)
    return render_template(
        "match/play.html",
        view=MatchView(match, is_still=bool(errors or notice)),
        dock=dock,
        address=_address(match.id),
        typed=typed,
        errors=errors,
        notice=notice,
    )


def _result_page(match: StoredMatch) -> str:
    game, notice, is_owner = match.game, latest_notice(), match.owner == browser_id()
    return render_template(
        "match/result.html",
        view=MatchView(match, is_still=bool(notice) or game.abandoned or not is_owner),
        figures=MatchFigures(game, store().matches.rounds(match)),
        verdicts=store().lists.verdicts(match.owner, matches_only=True) if is_owner else None,
        is_owner=is_owner,
        address=_address(match.id),
        notice=notice,
    )
