"""Everything that has happened in a game, three ways: as pages, as text and as JSON."""

import json

import msgspec
from flask import Blueprint, Response, render_template

from app.records.fairness import fairness_of
from app.records.match_record import match_record
from app.records.match_transcript import transcript
from app.web.match.access import visible_match
from app.web.visit import requested_page, store

routes = Blueprint("match_history", __name__, url_prefix="/games/<game:game_id>")

ROUNDS_PER_PAGE = 50


@routes.get("/log")
def log(game_id: str) -> str:
    match = visible_match(game_id)
    page = requested_page(match.game.rounds_played + bool(match.game.round), ROUNDS_PER_PAGE)
    rounds = store().matches.rounds(match, page.offset + 1, page.offset + ROUNDS_PER_PAGE)
    return render_template("match/log.html", match=match, rounds=rounds, page=page)


@routes.get("/transcript.txt")
def text(game_id: str) -> Response:
    match = visible_match(game_id)
    return Response(transcript(match.game, store().matches.rounds(match)), mimetype="text/plain")


@routes.get("/record.json")
def record(game_id: str) -> Response:
    match = visible_match(game_id)
    fairness = fairness_of(match.game, match.seed, match.phrase)
    found = match_record(match.game, store().matches.rounds(match), fairness)
    # ASCII only, so that no editor or shell can spoil the phrase by guessing an encoding.
    return Response(json.dumps(msgspec.to_builtins(found)) + "\n", mimetype="application/json")
