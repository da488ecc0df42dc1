"""Who may see a match, and who may move in it."""

from flask import abort

from app.storage.games.matches import StoredMatch
from app.web.visit import browser_id, store


def visible_match(game_id: str) -> StoredMatch:
    return store().matches.load(game_id, browser_id()) or abort(404)


def own_match(game_id: str) -> StoredMatch:
    match = visible_match(game_id)
    return match if match.owner == browser_id() else abort(404)
