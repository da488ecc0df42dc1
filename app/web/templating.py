"""What every template may use, beside the view that it is given."""

from flask import Flask, get_flashed_messages
from jinja2 import StrictUndefined
from markupsafe import Markup, escape

from app.game.dice import MAX_PHRASE
from app.text import isolating, wording
from app.web.chips import pile


def latest_notice() -> str:
    """Blank if there is none. Several stale forms can each leave one, and one is enough."""
    notices = get_flashed_messages()
    return str(notices[-1]) if notices else ""


def with_names(sentence: str) -> Markup:
    """Each `isolated` name becomes an element, which also keeps it from being translated."""
    marked = escape(sentence).replace(isolating.START, Markup('<bdi translate="no">'))
    return marked.replace(isolating.END, Markup("</bdi>"))


def install(app: Flask) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.undefined = StrictUndefined
    app.jinja_env.filters.update(money=wording.money, percent=wording.percent, number="{:,}".format)
    app.add_template_filter(with_names)
    app.add_template_filter(pile)
    app.jinja_env.filters["cue"] = "{:02}".format  # as static/match.css reads it
    app.jinja_env.globals.update(latest_notice=latest_notice, MAX_PHRASE=MAX_PHRASE)
