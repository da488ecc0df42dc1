"""Gives every failure a page that names its cause and offers a way forward."""

import re
import traceback

from flask import Flask, current_app, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from sqlalchemy.exc import SQLAlchemyError
from werkzeug.exceptions import HTTPException, InternalServerError, NotFound

from app.storage.database.engines import TIMEOUT, describe, is_outage
from app.storage.formats.decoding import NewerGame, UnreadableGame
from app.storage.games.rows import ID_PATTERN, DeletedGame
from app.web.guards import MAX_BODY
from app.web.shared.forms import link

EXPLANATIONS = {
    403: (
        "You have no seat at this table",
        "Only a browser that has sat down can bet or roll, so nothing changed. Go back to take "
        "a free seat, or to watch. If you sat down in another browser, your seat is there.",
    ),
    404: (
        "Game or page not found",
        "The address may be mistyped, or the game deleted. "
        "A match in play opens only in the browser that started it.",
    ),
    413: (
        "That was too large",
        f"A form may hold up to {MAX_BODY // 1024} KB, and that one held more. Nothing changed.",
    ),
    500: ("Something went wrong", "The fault is the server's, and it has been logged."),
}


def install(app: Flask) -> None:
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(CSRFError, _unverified_form)
    app.register_error_handler(DeletedGame, lambda error: _http_error(NotFound()))
    app.register_error_handler(UnreadableGame, _unreadable_game)
    app.register_error_handler(SQLAlchemyError, _failed_query)


def _page(title: str, message: str, next_link: tuple[str, str] | None = None) -> str:
    return render_template("error.html", title=title, message=message, next_link=next_link)


def _back(label: str = "Back to the page", has_fields: bool = True) -> tuple[str, str] | None:
    """A link to the page that the request came from."""
    if table := re.fullmatch(f"(/tables/{ID_PATTERN})/(actions|join|rematch|news)/?", request.path):
        return label, request.script_root + table[1]
    if request.blueprint == "lab":  # its address holds what was typed
        filled = link("lab.show", request.values) if has_fields else ""
        return label, filled or url_for("lab.show")
    if request.blueprint == "saved":
        return label, url_for("saved.show")
    # Every other form posts to the address of a page.
    return (label, request.script_root + request.path) if request.endpoint else None


def _http_error(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    title, message = EXPLANATIONS.get(status, (error.name.capitalize(), error.description or ""))
    next_link = None if status == 404 else _back(has_fields=status != 413)
    return _page(title, message, next_link), status, error.get_headers()


def _unverified_form(error: CSRFError) -> ResponseReturnValue:
    if current_app.config["SESSION_COOKIE_NAME"] not in request.cookies:
        title = "Cookies are blocked"
        message = (
            "Your browser sent no cookie, and one is needed to tell your games from other "
            "people's. Allow cookies for this site, then try again."
        )
    else:
        title = "That form could not be checked"
        message = f"{error.description} Nothing changed. Reload the page, and try again."
    return _page(title, message, _back("Try again")), 400


def _unreadable_game(error: UnreadableGame) -> ResponseReturnValue:
    if isinstance(error, NewerGame):
        current_app.logger.warning("A newer version saved the game at %s: %s", request.path, error)
        title = "This server is too old for this game"
        message = "A newer version saved it. It will open again once this server is upgraded."
    else:
        current_app.logger.error("Damaged game at %s: %s", request.path, error)
        title = "This saved game is damaged"
        message = "It cannot be read, and is left as it is. Your other games are not affected."
    return _page(title, message, ("Your games", url_for("lobby.games"))), 409


def _failed_query(error: SQLAlchemyError) -> ResponseReturnValue:
    if is_outage(error):
        return _database_down(error)
    # Not the usual traceback, whose last lines could quote a seed.
    frames = "".join(traceback.format_tb(error.__traceback__))
    current_app.logger.error("Bug in a query at %s: %s\n%s", request.path, describe(error), frames)
    return _http_error(InternalServerError())


def _database_down(error: SQLAlchemyError) -> ResponseReturnValue:
    current_app.logger.error("The database failed: %s", describe(error))
    message = (
        "The database that keeps the games is not available. Every roll that you have seen "
        "is saved, and trying again cannot roll twice."
    )
    page = _page("The table is closed for a moment", message, _back("Try again"))
    return page, 503, {"Retry-After": str(TIMEOUT)}
