"""The Flask app. A move flows one way: form, route, load, `Game`, save, redirect, template."""

from collections.abc import Callable
from pathlib import Path

from flask import Flask, Response, request
from werkzeug.routing import BaseConverter

from app.game.dice import Dice, FairDice
from app.settings import Settings
from app.storage.database.engines import open_database
from app.storage.games.rows import ID_PATTERN
from app.storage.games.store import Store
from app.storage.key import secret_key
from app.web import delivery, errors, guards
from app.web.lab import pages as lab_pages
from app.web.lab import running, saved
from app.web.learn import first_night, practice, rules
from app.web.lobby import deleting
from app.web.lobby import pages as lobby_pages
from app.web.match import pages as match_pages
from app.web.pattern import pages as pattern_pages
from app.web.shared import templating
from app.web.shared.visit import send_text, store
from app.web.table import history, play, routine, seating


class GameIdConverter(BaseConverter):
    regex = ID_PATTERN


def create_app(settings: Settings, dice: Callable[[bytes, str], Dice] = FairDice) -> Flask:
    """`dice` makes a game's dice from its seed and phrase. Only tests pass their own."""
    app = Flask("app", template_folder=_folder("templates"), static_folder=None)
    guards.install(app, settings, secret_key(settings))
    app.extensions |= {"store": Store(open_database(settings.database_url)), "dice": dice}
    app.extensions["lab"] = running.Runner()
    app.config["GAMES_PER_HOUR"] = settings.games_per_hour

    delivery.install(app, _folder("static"))
    errors.install(app)
    templating.install(app)
    app.url_map.strict_slashes = False
    app.url_map.converters["game"] = GameIdConverter
    table_pages = seating, play, routine, history
    lessons = rules, first_night, practice, pattern_pages
    for pages in (lobby_pages, deleting, match_pages, *table_pages, lab_pages, saved, *lessons):
        app.register_blueprint(pages.routes)
    app.add_url_rule("/healthz", view_func=_health)
    app.add_url_rule("/robots.txt", view_func=_robots)
    return app


def _health() -> Response:
    """What container platforms ask."""
    store().try_saving()
    return send_text("ok\n")


def _robots() -> Response:
    rules = (f"Disallow: {request.script_root}{path}\n" for path in guards.NOT_FOR_CRAWLERS)
    return send_text("User-agent: *\n" + "".join(rules))


def _folder(name: str) -> Path:
    """A wheel carries the folder inside the package; a checkout has it beside."""
    package = Path(__file__).parent.parent
    return package / name if (package / name).is_dir() else package.parent / name
