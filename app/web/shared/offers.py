"""The routines that the lab and a new table offer: this browser's own, and the well-known ones."""

from flask import g

from app.text.advice.well_known import WELL_KNOWN, NamedRoutine
from app.web.shared.visit import browser_id, store

MINE = "My routines"


def offered_routines() -> dict[str, NamedRoutine]:
    """By the key that a form sends. They are read once for a request."""
    if "routines" not in g:
        saved = store().routines.of(browser_id())
        g.routines = {one.id: NamedRoutine(MINE, one.name, "", one.text) for one in saved}
    return {**g.routines, **WELL_KNOWN}


def offers_by_group() -> dict[str, dict[str, NamedRoutine]]:
    groups: dict[str, dict[str, NamedRoutine]] = {}
    for key, routine in offered_routines().items():
        groups.setdefault(routine.group, {})[key] = routine
    return groups
