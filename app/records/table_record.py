"""A casino table as public JSON, for people and programs to keep and check."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from app.casino.history import TableThrow
from app.casino.table import Table
from app.records.fairness import Fairness

FORMAT = 2


class SeatRecord(Struct):
    name: str
    strategy: str | None
    phrase: str
    bankroll_cents: int
    bets_cents: dict[str, int]


class SettlementRecord(Struct):
    working: bool
    bets_cents: dict[str, int]
    net_cents: dict[str, int]


class RollRecord(Struct):
    dice: tuple[int, int]
    point: int
    shooter: int
    seats: list[SettlementRecord]


class TableRecord(Struct):
    format: int
    kind: Literal["table"]
    status: Literal["playing", "finished"]
    hands_planned: int
    buy_in_cents: int
    fairness: Fairness
    seats: list[SeatRecord]
    rolls: list[RollRecord]


def table_record(table: Table, history: Sequence[TableThrow], fairness: Fairness) -> TableRecord:
    return TableRecord(
        format=FORMAT,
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
    )


def roll_record(throw: TableThrow) -> RollRecord:
    seats = [SettlementRecord(seat.working, seat.bets, seat.nets) for seat in throw.seats]
    return RollRecord(throw.dice, throw.point, throw.shooter, seats)
