"""A casino table as public JSON, for people and programs to keep and check."""

from collections.abc import Sequence
from typing import Literal, Self

from msgspec import Struct

from app.casino.routines.strategies import ROUTINE
from app.casino.rules.house import DEFAULT_RULES, Chips, HouseRules, Variant
from app.casino.rules.spots import BetsMode
from app.casino.seats.history import TableThrow
from app.casino.table.table import Table
from app.records.fairness import Fairness

# A record stays at format 2 for as long as version 1.1 can verify it.
FORMAT_2, FORMAT_3 = 2, 3
# What version 1.1 knows. These never change, whatever is added to the layout.
_FORMAT_2_NAME_LENGTH = 20  # code points
_FORMAT_2_SPOTS = {
    *("pass", "pass-odds", "dont-pass", "dont-pass-odds", "come", "dont-come", "field"),
    *("hard-4", "hard-6", "hard-8", "hard-10"),
    *("any-7", "any-craps", "two", "three", "eleven", "twelve", "horn", "c-and-e"),
    *(
        f"{kind}-{number}"
        for kind in ("come", "come-odds", "dont-come", "dont-come-odds", "place", "buy", "lay")
        for number in (4, 5, 6, 8, 9, 10)
    ),
}


# An unknown rule could change any payout, so it is not ignored as other unknown keys are.
class RulesRecord(Struct, forbid_unknown_fields=True):
    minimum_cents: int
    odds: str
    field_12: int
    chips: Chips
    game: Variant

    @classmethod
    def of(cls, rules: HouseRules) -> Self:
        return cls(rules.minimum, rules.odds, rules.field_12, rules.chips, rules.game)

    def __post_init__(self) -> None:
        self.house_rules()  # raises `ValueError` for a value that no table has

    def house_rules(self) -> HouseRules:
        return HouseRules(self.minimum_cents, self.odds, self.field_12, self.chips, self.game)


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

    def __post_init__(self) -> None:
        if (self.format == FORMAT_3) != (self.rules is not None):
            raise ValueError(f"`rules` belongs in every record of format {FORMAT_3}, and no other")

    @property
    def first_roll(self) -> tuple[int, int] | None:
        return self.rolls[0].dice if self.rolls else None

    @property
    def house_rules(self) -> HouseRules:
        return self.rules.house_rules() if self.rules else DEFAULT_RULES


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
        rules=None if is_format_2 else RulesRecord.of(table.rules),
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
        and all(len(seat.name) <= _FORMAT_2_NAME_LENGTH for seat in table.seats)
        and all(seat.strategy != ROUTINE for seat in table.seats)
        and all(seat.bets.keys() <= _FORMAT_2_SPOTS for seat in table.seats)
        and all(one.bets.keys() <= _FORMAT_2_SPOTS for one in settlements)
        and all(one.mode is not BetsMode.OFF for one in settlements)
    )
