"""What every template may use, beside the values that it is given.

A template formats the game's own values with these filters. A view holds only what must first be
worked out.
"""

from flask import Flask, get_flashed_messages
from jinja2 import StrictUndefined
from markupsafe import Markup, escape

from app.game.bets import DOLLAR
from app.game.dice import MAX_PHRASE
from app.text import wording
from app.text.table import changes, house
from app.text.table import wording as table_wording
from app.text.table.wording import spot_name
from app.text.wording import count, either, money, percent, ratio, signed, tone
from app.web.shared.starting import once

DENOMINATIONS = (5000, 1000, 500, 100, 25, 5, 1)  # static/shared/felt.css has a color for each
TALLEST = 5


def pile(cents: int) -> list[int]:
    """The dollars of the fewest chips that make the amount, from the bottom, while they fit."""
    left, chips = max(cents // DOLLAR, 1), list[int]()
    for dollars in DENOMINATIONS:
        how_many, left = divmod(left, dollars)
        chips += [dollars] * min(how_many, TALLEST)
    return chips[:TALLEST]


def latest_notice() -> str:
    """Blank if there is none. Several stale forms can each leave one, and one is enough."""
    notices = get_flashed_messages()
    return str(notices[-1]) if notices else ""


def with_names(sentence: str) -> Markup:
    """Each `isolated` name becomes an element, which also keeps it from being translated."""
    marked = escape(sentence).replace(wording.NAME_START, Markup('<bdi translate="no">'))
    return marked.replace(wording.NAME_END, Markup("</bdi>"))


def install(app: Flask) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.undefined = StrictUndefined
    for function in (money, signed, tone, percent, ratio, either, spot_name, pile, with_names):
        app.add_template_filter(function)
    app.jinja_env.filters.update(counted=count, number="{:,}".format)
    app.jinja_env.filters["dollars"] = lambda cents: cents // DOLLAR
    app.jinja_env.filters["cue"] = "{:02}".format  # as static/match/match.css reads it
    app.jinja_env.globals.update(wording=wording, table_wording=table_wording)
    app.jinja_env.globals.update(house_wording=house, changes=changes)
    app.jinja_env.globals.update(latest_notice=latest_notice, once=once, MAX_PHRASE=MAX_PHRASE)
