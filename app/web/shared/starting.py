"""Starts a game once for a doubled press, within the hourly limit, and at no deleted address."""

import math
import secrets

from flask import current_app, request, session
from werkzeug.exceptions import TooManyRequests

from app.storage.games.rows import derived_id, new_id
from app.storage.games.start_limit import count_start
from app.text.wording import count
from app.web.shared.visit import remember_browser, store

REMEMBERED = 10
ID_START = 6  # characters of each id, to keep the cookie small


def lately_deleted() -> list[str]:
    """The games that this browser has deleted lately, which its cookie recalls."""
    return list(session.get("deleted", []))


def note_deletion(game_id: str) -> None:
    session["deleted"] = [*lately_deleted(), game_id[:ID_START]][-REMEMBERED:]


def was_deleted(game_id: str) -> bool:
    return game_id[:ID_START] in lately_deleted()


def once() -> str:
    """A random value for a form that starts a game, so that sending it twice starts only one."""
    return secrets.token_hex(8)


def id_for_new_game() -> str:
    """The id of the game that this form starts, or that it has just started."""
    browser = remember_browser()
    game_id = new_id()
    if request.form.get("once"):
        # A deletion changes the id, so that an old form cannot bring a deleted address back.
        game_id = derived_id(browser, lately_deleted(), request.path, list(request.form.lists()))
        while store().lists.has_begun(game_id):  # the player has come back to the form for another
            game_id = derived_id(browser, game_id)
        if store().lists.owners(game_id):
            return game_id
    count_new_game()
    return game_id


def count_new_game() -> None:
    allowed = current_app.config["GAMES_PER_HOUR"]
    if wait := count_start(store().engine, request.remote_addr or "", allowed):
        minutes = count(math.ceil(wait / 60), "minute")
        raise TooManyRequests(
            "Your network address has made as many new games and routines as one hour allows. "
            f"Try again in {minutes}. Games in play are not affected.",
            retry_after=wait,
        )
