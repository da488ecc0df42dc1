"""A casino table as public JSON, for people and programs to keep and check."""

from collections.abc import Sequence
from dataclasses import astuple
from typing import Literal

from msgspec import Struct

from app.casino.history import TableThrow
from app.casino.house import DEFAULT_RULES, Chips, Variant
from app.casino.layout import DEFAULT_LAYOUT
from app.casino.names import MAX_NAME
from app.casino.spots import BetsMode, Family
from app.casino.table import Table
from app.records.fairness import Fairness

# A record stays at format 2 for as long as version 1.1 can verify it.
FORMAT_2, FORMAT_3 = 2, 3
_FORMAT_2_SPOTS = {
    name
    for name, spot in DEFAULT_LAYOUT.spots.items()
    if spot.family not in (Family.HOP, Family.ALL, Family.FIRE) and name != "world"
}


class RulesRecord(Struct):
    minimum_cents: int
    odds: str
    field_12: int
    chips: Chips
    game: Variant


class SeatRecord(Struct):
    name: str
    strategy: str | None
    phrase: str
    bankroll_cents: int
    bets_cents: dict[str, int]


class SettlementRecord(Struct, omit_defaults=True):
    working: bool
    bets_cents: dict[str, int]
    net_cents: dict[str, int]
    off: bool = False


class RollRecord(Struct):
    dice: tuple[int, int]
    point: int
    shooter: int
    seats: list[SettlementRecord]


class TableRecord(Struct, omit_defaults=True):
    format: int
    kind: Literal["table"]
    status: Literal["playing", "finished"]
    hands_planned: int
    buy_in_cents: int
    fairness: Fairness
    seats: list[SeatRecord]
    rolls: list[RollRecord]
    rules: RulesRecord | None = None  # in format 3


def table_record(table: Table, history: Sequence[TableThrow], fairness: Fairness) -> TableRecord:
    is_format_2 = _fits_format_2(table, history)
    return TableRecord(
        format=FORMAT_2 if is_format_2 else FORMAT_3,
        kind="table",
        status="finished" if table.is_over else "playing",
        hands_planned=table.hands_planned,
        buy_in_cents=table.buy_in,
        fairness=fairness,
        seats=[
            SeatRecord(seat.name, seat.strategy, seat.phrase, seat.bankroll, seat.bets)
            for seat in table.seats
        ],
        rolls=[roll_record(throw) for throw in history],
        rules=None if is_format_2 else RulesRecord(*astuple(table.rules)),
    )


def roll_record(throw: TableThrow) -> RollRecord:
    seats = [
        SettlementRecord(
            seat.mode is BetsMode.WORKING, seat.bets, seat.nets, seat.mode is BetsMode.OFF
        )
        for seat in throw.seats
    ]
    return RollRecord(throw.dice, throw.point, throw.shooter, seats)


def _fits_format_2(table: Table, history: Sequence[TableThrow]) -> bool:
    settlements = [settlement for throw in history for settlement in throw.seats]
    return (
        table.rules == DEFAULT_RULES
        and all(len(seat.name) <= MAX_NAME and seat.strategy != "routine" for seat in table.seats)
        and all(seat.bets.keys() <= _FORMAT_2_SPOTS for seat in table.seats)
        and all(one.bets.keys() <= _FORMAT_2_SPOTS for one in settlements)
        and all(one.mode is not BetsMode.OFF for one in settlements)
    )
