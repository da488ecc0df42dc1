"""Whom the dice wait for, and what the viewer can do about it."""

import math
from typing import NamedTuple

from app.casino.table.readiness import SECONDS_BEFORE_SKIP, Readiness
from app.text.table.wording import STILL_IN_PLAY, TOO_SOON
from app.text.wording import count, isolated, listed

ROOM_FOR_NAMES = 20  # characters, on a phone; people whose names are longer together are counted


class WaitingView(NamedTuple):
    line: str
    is_awaited: bool = False  # whether someone who is ready waits for the viewer
    can_hold: bool = False
    skip_in: int | None = None  # seconds until "Roll without them"; None unless the seat is ready
    close_in: int | None = None  # seconds until a seat that is out may end the table
    still_in: str = ""  # the people whom that would cash out
    skip_after: int = SECONDS_BEFORE_SKIP
    skip_rule: str = TOO_SOON
    close_rule: str = STILL_IN_PLAY


def waiting_view(readiness: Readiness, viewer: int | None, now: float) -> WaitingView:
    if viewer is None:
        return WaitingView(_line(readiness, viewer))
    table = readiness.table
    return WaitingView(
        line=_line(readiness, viewer),
        is_awaited=bool(readiness.ready) and viewer in readiness.waited_for,
        can_hold=bool(readiness.ready) or viewer in readiness.away,
        skip_in=_seconds_until(readiness.may_skip_from(viewer), now),
        close_in=_seconds_until(readiness.may_close_from(viewer), now),
        still_in=listed([isolated(table.seats[seat].name) for seat in table.people_in], "and"),
    )


def _line(readiness: Readiness, viewer: int | None) -> str:
    """Blank for someone who is the only person still in, and is not away."""
    table = readiness.table
    if absent := readiness.yet_to_sit:
        # Roll without them would skip all of these, so none is left to a count.
        betting = [isolated(table.seats[s].name) for s in readiness.waited_for if s != viewer]
        verb = "has" if len(absent) == 1 else "have"
        told = f"{listed(map(isolated, absent), 'and')} {verb} yet to sit."
        return f"The dice wait for {listed(betting, 'and')}. {told}" if betting else told
    if readiness.all_are_away and viewer in readiness.away:
        return "You are away. The dice wait for you."
    if readiness.all_are_away:
        return "Everyone is away, so the dice wait."
    if table.people_in == [viewer]:
        return ""
    if viewer in readiness.away:
        return "The dice go on without you."
    names = [table.seats[seat].name for seat in readiness.waited_for if seat != viewer]
    return f"The dice wait for {_people(names, with_you=viewer in readiness.waited_for)}."


def _people(names: list[str], with_you: bool = False) -> str:
    told = [isolated(name) for name in names]
    if len(names) > 1 and len(", ".join(names)) > ROOM_FOR_NAMES:
        told = [count(len(names), "other" if with_you else "player")]
    return listed(["you", *told] if with_you else told, "and")


def _seconds_until(moment: float | None, now: float) -> int | None:
    return None if moment is None else max(0, math.ceil(moment - now))
