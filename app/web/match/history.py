"""Everything that has happened in a game, three ways: as pages, as text and as JSON."""

from flask import Blueprint, Response, render_template, url_for

from app.records.fairness import fairness_of
from app.records.match_record import match_record
from app.records.match_transcript import transcript
from app.web.match.access import visible_match
from app.web.match.views.log import ROUNDS_PER_PAGE, log_view, rounds_begun
from app.web.record_response import record_response
from app.web.visit import browser_id, requested_page, store

routes = Blueprint("match_history", __name__, url_prefix="/games/<game:game_id>")


@routes.get("/log")
def log(game_id: str) -> str:
    match = visible_match(game_id)
    page = requested_page(rounds_begun(match.game), ROUNDS_PER_PAGE)
    # Running tallies are counted back from the game's own, so the later rounds are needed too.
    rounds = store().matches.rounds(match, first=page.offset + 1)
    address = url_for("match.show", game_id=game_id)
    view = log_view(match, rounds, address, is_owner=match.owner == browser_id())
    return render_template("match/log.html", view=view, page=page)


@routes.get("/transcript.txt")
def text(game_id: str) -> Response:
    match = visible_match(game_id)
    return Response(transcript(match.game, store().matches.rounds(match)), mimetype="text/plain")


@routes.get("/record.json")
def record(game_id: str) -> Response:
    match = visible_match(game_id)
    fairness = fairness_of(match.game, match.seed, match.phrase)
    return record_response(match_record(match.game, store().matches.rounds(match), fairness))
