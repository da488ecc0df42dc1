"""Brings a table to today's format, from that of version 1.1, 1.2 or 1.3."""

import msgspec

from app.casino.rules.house import HouseRules
from app.casino.rules.layout import layout_for
from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import BetsMode
from app.casino.seats.history import Settlement
from app.casino.seats.memory import HITS, POINTS_MADE, ROLLS, LastRoll, Memory
from app.casino.table.readiness import Ready
from app.game.dice import Roll
from app.game.states import STATES, ComeOut, Outcome
from app.storage.formats.decoding import DamagedGame, decode, encode, format_of
from app.storage.formats.throw import SavedThrow


class _Seat(msgspec.Struct):
    name: str
    bankroll: int
    strategy: str | None
    phrase: str
    bets: dict[str, int]
    working: bool
    cashed_out: bool


class _Guest(msgspec.Struct):
    seat: int
    offered: dict[str, int]
    lost: dict[str, int]
    rolls_since_move: int
    nets_since_move: dict[str, int]
    receipt: str


class _Context(msgspec.Struct):
    format: int
    hands_planned: int
    buy_in: int
    seats: list[_Seat]
    point: int
    shooter: int
    hands_played: int
    rolls_thrown: int
    ready: dict[int, Ready]
    away: list[int]
    guests: dict[str, _Guest]
    recent: list[tuple[Roll, int]]
    last_throw: SavedThrow | None


class _Memory(msgspec.Struct):
    """A seat's, in format 2."""

    total: int = 0
    set_a_point: bool = False
    was_hit: bool = False
    hits: int = 0
    bets: dict[str, int] = {}
    nets: dict[str, int] = {}


def upgraded(text: str) -> str:
    """A table in any other format is left as it is."""
    found = format_of(text)
    if found == 1:
        text = _format_1_to_2(text)
    if found in (1, 2):
        text = _format_2_to_3(text)
    return _format_3_to_4(text) if found in (1, 2, 3) else text


def _format_3_to_4(text: str) -> str:
    """The offers move to `since_roll`, and the table keeps its way of rounding a fee."""
    fields = msgspec.json.decode(text)
    try:
        fields["rules"]["fee"] = "nearest"
        was_advised = [seat.pop("advised", False) for seat in fields["seats"]]
        for guest in fields["guests"].values():
            lines = guest["reminders"].pop("offered")
            offers = {"lines": lines, "are_over": was_advised[guest["seat"]]}
            guest["since_roll"] = {"offers": offers}
            guest["reminders"].pop("odds", None)
            guest.pop("moves_taken", None)
    except (AttributeError, LookupError, TypeError) as error:
        raise DamagedGame(str(error)) from error
    return encode(fields | {"format": 4})


def _format_2_to_3(text: str) -> str:
    """A seat's counters start from its hits, and from the rolls and points of the hand."""
    fields = msgspec.json.decode(text)
    try:
        layout = layout_for(msgspec.convert(fields["rules"], HouseRules))
        hand = (ROLLS.name, fields["hand_rolls"]), (POINTS_MADE.name, len(fields["points_made"]))
        for seat in fields["seats"]:
            old = decode(encode(seat.get("memory", {})), _Memory, 2)
            part = Settlement(BetsMode.ON, old.bets, old.nets)
            last = LastRoll.of(
                old.total, Outcome.POINT_SET if old.set_a_point else None, part, layout
            )
            seat["memory"] = Memory(last, ((HITS.name, old.hits), *hand))
        for guest in fields["guests"].values():
            # Straight after a seven out, all that it remembered was what that roll took.
            lost = guest["reminders"].pop("lost", {})
            guest["reminders"]["last_hand"] = {} if fields["hand_rolls"] else lost
    except (msgspec.ValidationError, AttributeError, KeyError, TypeError) as error:
        raise DamagedGame(str(error)) from error
    return encode(fields | {"format": 3})


def _format_1_to_2(text: str) -> str:
    saved = decode(text, _Context, 1)
    fields, situation = msgspec.to_builtins(saved), _situation(saved.recent)
    for seat in fields["seats"]:
        seat["mode"] = BetsMode.of(seat.pop("working"))
        seat["memory"] = {"total": saved.recent[-1][0].total if saved.recent else 0}
    for guest in fields["guests"].values():
        guest["reminders"] = {"offered": guest.pop("offered"), "lost": guest.pop("lost")}
    added = {
        "format": 2,
        "rules": {
            "minimum": 100,
            "odds": "3-4-5",
            "field_12": 3,
            "chips": "cents",
            "game": "classic",
        },
        "hand_rolls": situation.hand_rolls,
        "points_made": sorted(situation.points_made),
        "totals": sorted(situation.totals),
    }
    return encode(fields | added)


def _situation(recent: list[tuple[Roll, int]]) -> DiceSituation:
    """As far as the last rolls tell. That is enough to say whether Fire and the All bets are open.

    Earlier marks may be missing, but no bet can depend on them.
    """
    situation = DiceSituation(ComeOut())
    for roll, point in recent:
        if point not in STATES:
            raise DamagedGame(f"no state has the point {point}")
        situation = situation.after(roll, *STATES[point].handle(roll))
    return situation
