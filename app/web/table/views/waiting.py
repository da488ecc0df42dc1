"""Whom the dice wait for, and what the viewer can do about it."""

import math
from typing import NamedTuple

from app.casino.table.readiness import SECONDS_BEFORE_SKIP, Readiness
from app.text.table.wording import STILL_IN_PLAY, TOO_SOON
from app.text.wording import isolated, listed


class WaitingView(NamedTuple):
    line: str
    can_hold: bool = False
    skip_in: int | None = None  # seconds until "Roll without them"; None unless the seat is ready
    close_in: int | None = None  # seconds until a seat that is out may end the table
    skip_after: int = SECONDS_BEFORE_SKIP
    skip_rule: str = TOO_SOON
    close_rule: str = STILL_IN_PLAY


def waiting_view(readiness: Readiness, viewer: int | None, now: float) -> WaitingView:
    if viewer is None:
        return WaitingView(_line(readiness, viewer))
    return WaitingView(
        line=_line(readiness, viewer),
        can_hold=viewer in readiness.ready or viewer in readiness.away,
        skip_in=_seconds_until(readiness.may_skip_from(viewer), now),
        close_in=_seconds_until(readiness.may_close_from(viewer), now),
    )


def _line(readiness: Readiness, viewer: int | None) -> str:
    """Whom the dice wait for. Blank for someone who is the only person still in."""
    table = readiness.table
    if absent := [isolated(name) for name in readiness.yet_to_sit]:
        return f"{listed(absent, 'and')} {'has' if len(absent) == 1 else 'have'} yet to sit."
    if table.people_in == [viewer]:
        return ""
    if viewer in readiness.away:
        return "The dice go on without you."
    if not readiness.waited_for:
        return "Everyone is away, so the dice wait."
    names = [isolated(table.seats[seat].name) for seat in readiness.waited_for if seat != viewer]
    everyone = ["you", *names] if viewer in readiness.waited_for else names
    return f"The dice wait for {listed(everyone, 'and')}."


def _seconds_until(moment: float | None, now: float) -> int | None:
    return None if moment is None else max(0, math.ceil(moment - now))
