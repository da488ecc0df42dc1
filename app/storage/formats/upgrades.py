"""Brings a saved table to today's format, one step at a time.

A step goes from plain data to plain data. It uses none of the app's classes or rules, so that no
later change to those can alter what an old table means. Never change a released step.
"""

import hashlib
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import msgspec

from app.storage.formats.decoding import DamagedGame, encode, format_of

Fields = dict[str, Any]


class TableRows(NamedTuple):
    """What the database holds beside a table's context."""

    table_id: str
    throws: Callable[[], Iterable[str]]  # a function, since few tables need them


def upgraded(text: str, rows: TableRows) -> str:
    """A table that is in no earlier format is left as it is."""
    found = format_of(text)
    if not isinstance(found, int) or found not in _STEPS:
        return text
    table = msgspec.json.decode(text)
    try:
        while table["format"] in _STEPS:
            _STEPS[table["format"]](table, rows)
            table["format"] += 1
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise DamagedGame(f"it cannot be upgraded: {error!r}") from error
    return encode(table)


def _from_format_1(table: Fields, _: TableRows) -> None:
    """Adds the house rules, and what the dice have done lately.

    Only the last few rolls were saved. They tell whether Fire and the All bets are open, and no
    bet can depend on earlier ones.
    """
    table["rules"] = {"minimum": 100, "odds": "3-4-5", "field_12": 3}
    table["rules"] |= {"chips": "cents", "game": "classic"}
    total, hand_rolls, points_made, since_a_seven = 0, 0, set(), set[int]()
    for dice, point in table["recent"]:
        total = sum(dice)
        hand_rolls += 1
        since_a_seven.add(total)
        if total == point:
            points_made.add(total)
        if total == 7:
            since_a_seven = set()
        if total == 7 and point:
            hand_rolls, points_made = 0, set()
    table["hand_rolls"] = hand_rolls
    table["points_made"], table["totals"] = sorted(points_made), sorted(since_a_seven)
    for seat in table["seats"]:
        seat["mode"] = "working" if seat.pop("working") else "on"
        seat["memory"] = {"total": total}
    for guest in table["guests"].values():
        guest["reminders"] = {"offered": guest.pop("offered"), "lost": guest.pop("lost")}


def _from_format_2(table: Fields, _: TableRows) -> None:
    """A seat's counters start from its hits, and from the rolls and points of the hand."""
    for seat in table["seats"]:
        old = seat.get("memory", {})
        nets = old.get("nets", {})
        won = [spot for spot, net in nets.items() if _was_a_win(spot, net)]
        was_hit = any(spot.startswith(("place-", "buy-")) for spot in won)
        outcome = "point-set" if old.get("set_a_point") else None
        last_roll = [old.get("total", 0), outcome, old.get("bets", {}), nets, won, was_hit]
        counts = [
            ["hits", old.get("hits", 0)],
            ["rolls", table["hand_rolls"]],
            ["points", len(table["points_made"])],
        ]
        seat["memory"] = [last_roll, counts]
    for guest in table["guests"].values():
        # `lost` is what the last roll took. It stands for the last hand only after a seven out.
        lost = guest["reminders"].pop("lost", {})
        guest["reminders"]["last_hand"] = {} if table["hand_rolls"] else lost


def _was_a_win(spot: str, net: int) -> bool:
    """In whole dollars, a small win on a bet that cannot push may come to nothing."""
    cannot_push = spot.startswith(("buy-", "lay-", "dont-pass-odds", "dont-come-odds"))
    return net > 0 or (net == 0 and cannot_push)


def _from_format_3(table: Fields, rows: TableRows) -> None:
    """Moves the offers, keeps the old rounding of a fee, and fills in what format 1 left out."""
    table["rules"]["fee"] = "nearest"
    was_advised = [seat.pop("advised", False) for seat in table["seats"]]
    for guest in table["guests"].values():
        lines = guest["reminders"].pop("offered")
        guest["since_roll"] = {"offers": {"lines": lines, "are_over": was_advised[guest["seat"]]}}
        guest["reminders"].pop("odds", None)
        guest.pop("moves_taken", None)

    if not table.get("rematch_id"):  # if version 1.1 opened a rematch, it has this id
        source = ascii((min(table["guests"]), "rematch", rows.table_id))
        table["rematch_id"] = hashlib.sha256(source.encode()).hexdigest()[:32]
    for index, seat in enumerate(table["seats"]):
        if (seat["cashed_out"] or seat["bankroll"] < 100) and not seat.get("left"):
            throws = [msgspec.json.decode(text) for text in rows.throws()]
            seat["left"] = _departure(throws, index, seat["cashed_out"])


def _departure(throws: list[Fields], index: int, cashed_out: bool) -> list[int]:
    """The rolls and the hands before a seat went out, and whether those are exact.

    Version 1.1 did not note them. A seat went broke on the last roll that decided one of its bets.
    It cashed out no earlier than the last roll on which it had a bet that could have come down.
    """
    rolls = 0
    for number, throw in enumerate(throws, 1):
        if index >= len(throw["seats"]):  # it had yet to sit down
            rolls = number
            continue
        part = throw["seats"][index]
        could_come_down = any(not _had_to_stay(spot, throw["point"]) for spot in part["bets"])
        if could_come_down if cashed_out else part["nets"]:
            rolls = number
    earlier = throws[: max(rolls - 1, 0)]
    seven_outs = sum(1 for throw in earlier if throw["point"] and sum(throw["dice"]) == 7)
    return [rolls, seven_outs + 1 if rolls else 0, not cashed_out]


def _had_to_stay(spot: str, point: int) -> bool:
    is_a_come_number = spot.removeprefix("come-").isdecimal()
    return is_a_come_number or (spot == "pass" and point != 0)


_STEPS = {1: _from_format_1, 2: _from_format_2, 3: _from_format_3}
