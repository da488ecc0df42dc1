"""The log, transcript and record of a match."""

import msgspec
from flask import render_template, url_for

from app.records.fairness import fairness_of
from app.records.match_record import match_record
from app.records.match_transcript import transcript
from app.web.match.play import visible_match
from app.web.match.views.log import ROUNDS_PER_PAGE, log_view, rounds_begun
from app.web.shared.history import history_routes
from app.web.shared.visit import browser_id, requested_page, store


def _log(game_id: str) -> str:
    match = visible_match(game_id)
    page = requested_page(rounds_begun(match.game), ROUNDS_PER_PAGE)
    # Running tallies are counted back from the game's own, so the later rounds are needed too.
    rounds = store().matches.rounds(match, first=page.offset + 1)
    address = url_for("match.show", game_id=game_id)
    view = log_view(match, rounds, address, is_owner=match.owner == browser_id())
    return render_template(
        "match/log.html", view=view, page=page, address=address, links=view.downloads
    )


def _transcript(game_id: str) -> str:
    match = visible_match(game_id)
    return transcript(match.game, store().matches.rounds(match))


def _record(game_id: str) -> msgspec.Struct:
    match = visible_match(game_id)
    fairness = fairness_of(match.game, match.seed, match.phrase)
    return match_record(match.game, store().matches.rounds(match), fairness)


routes = history_routes("match_history", "/games", _log, _transcript, _record)
