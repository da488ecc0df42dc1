"""The page of the phrasebook."""

from functools import cache

from flask import Blueprint, render_template

from app.casino.rules.layout import DEFAULT_LAYOUT
from app.text.advice.phrasebook import Entry, entries, with_reading

routes = Blueprint("phrasebook", __name__)


@routes.get("/phrasebook")
def show() -> str:
    return render_template("phrasebook.html", groups=_groups())


@cache
def _groups() -> dict[str, list[Entry]]:
    groups: dict[str, list[Entry]] = {}
    for entry in entries():
        groups.setdefault(entry.group, []).append(with_reading(entry, DEFAULT_LAYOUT) or entry)
    return groups
