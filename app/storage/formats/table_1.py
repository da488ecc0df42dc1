"""Reads a table in format 1, which version 1.1 saved before there were house rules."""

import msgspec

from app.casino.rules.house import DEFAULT_RULES
from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import BetsMode
from app.casino.table.readiness import Ready
from app.game.dice import Roll
from app.game.states import STATES, ComeOut
from app.storage.formats.decoding import DamagedGame, decode, encode
from app.storage.formats.throw import SavedThrow

FORMAT = 1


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


def upgraded(text: str) -> str:
    """The same table in format 2."""
    saved = decode(text, _Context, FORMAT)
    fields, situation = msgspec.to_builtins(saved), _situation(saved.recent)
    for seat in fields["seats"]:
        seat["mode"] = BetsMode.of(seat.pop("working"))
        seat["memory"] = {"total": saved.recent[-1][0].total if saved.recent else 0}
    for guest in fields["guests"].values():
        guest["reminders"] = {"offered": guest.pop("offered"), "lost": guest.pop("lost")}
    added = {
        "format": 2,
        "rules": DEFAULT_RULES,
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
