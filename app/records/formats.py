"""The records: a match or a table as public JSON, for people and programs to keep and check."""

from collections.abc import Sequence
from typing import ClassVar, Literal, Self

from msgspec import UNSET, Struct, UnsetType

from app.casino.rules.house import DEFAULT_RULES, Chips, Fee, HouseRules, Variant
from app.casino.rules.spots import BetsMode
from app.casino.seats.history import TableThrow
from app.casino.table.table import Table
from app.game.bets import Line
from app.game.context import Game
from app.game.dice import commitment
from app.game.rounds import Round, Shooter

MATCH_FORMAT = 1
TABLE_FORMAT = 3  # format 2, which lacks `rules`, is still read


class Fairness(Struct):
    commitment: str | None  # a table with its own dice has none, and no seed
    phrase: str
    seed: str | None


def fairness_of(context: Game | Table, seed: bytes, phrase: str) -> Fairness:
    """Only this decides when a seed is revealed. Whoever has it can foresee every roll."""
    if isinstance(context, Table) and context.has_own_dice:
        return Fairness(None, "", None)
    return Fairness(commitment(seed), phrase, seed.hex() if context.is_over else None)


# A match


class Winnings(Struct):
    player: int
    computer: int


class TurnRecord(Struct):
    shooter: Shooter
    line: Line
    wager_cents: int
    odds_cents: int
    rolls: list[tuple[int, int]]
    net_cents: int | None


class RoundRecord(Struct):
    turns: list[TurnRecord]


class MatchRecord(Struct):
    format: int
    status: Literal["playing", "finished", "abandoned"]
    rounds_planned: int
    winnings_cents: Winnings
    fairness: Fairness
    rounds: list[RoundRecord]
    has_own_dice: ClassVar[bool] = False

    @property
    def first_roll(self) -> tuple[int, int] | None:
        rolls = (roll for round_ in self.rounds for turn in round_.turns for roll in turn.rolls)
        return next(rolls, None)


def match_record(game: Game, rounds: Sequence[Round], fairness: Fairness) -> MatchRecord:
    return MatchRecord(
        format=MATCH_FORMAT,
        status="abandoned" if game.abandoned else "finished" if game.is_over else "playing",
        rounds_planned=game.rounds_planned,
        winnings_cents=Winnings(game.tallies[Shooter.PLAYER], game.tallies[Shooter.COMPUTER]),
        fairness=fairness,
        rounds=[round_record(round_) for round_ in rounds],
    )


def round_record(round_: Round) -> RoundRecord:
    """The computer's turn is left out until it has a roll."""
    turns = []
    for shooter in Shooter if round_.computer.throws else [Shooter.PLAYER]:
        turn = round_.turn(shooter)
        bet = turn.bet
        net = turn.net if turn.payout else None
        rolls: list[tuple[int, int]] = [throw.roll for throw in turn.throws]
        turns.append(TurnRecord(shooter, bet.line, bet.wager, bet.odds, rolls, net))
    return RoundRecord(turns)


# A table


# An unknown rule could change any payout, so it is not ignored as other unknown keys are.
class RulesRecord(Struct, forbid_unknown_fields=True):
    minimum_cents: int
    odds: str
    field_12: int
    chips: Chips
    game: Variant
    fee: Fee = Fee.NEAREST  # for a record that was written before there was a choice
    dice: Literal["own"] | UnsetType = UNSET

    @classmethod
    def of(cls, table: Table) -> Self:
        rules = table.rules
        record = cls(rules.minimum, rules.odds, rules.field_12, rules.chips, rules.game, rules.fee)
        record.dice = "own" if table.has_own_dice else UNSET
        return record

    def __post_init__(self) -> None:
        self.house_rules()  # raises `ValueError` for a value that no table has

    def house_rules(self) -> HouseRules:
        return HouseRules(
            self.minimum_cents, self.odds, self.field_12, self.chips, self.game, self.fee
        )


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
    rules: RulesRecord | None = None

    def __post_init__(self) -> None:
        if (self.format == 3) != (self.rules is not None):
            raise ValueError("`rules` belongs in every record of format 3, and no other")

    @property
    def first_roll(self) -> tuple[int, int] | None:
        return self.rolls[0].dice if self.rolls else None

    @property
    def has_own_dice(self) -> bool:
        return self.rules is not None and self.rules.dice == "own"

    @property
    def house_rules(self) -> HouseRules:
        return self.rules.house_rules() if self.rules else DEFAULT_RULES


def table_record(table: Table, history: Sequence[TableThrow], fairness: Fairness) -> TableRecord:
    return TableRecord(
        format=TABLE_FORMAT,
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
        rules=RulesRecord.of(table),
    )


def roll_record(throw: TableThrow) -> RollRecord:
    seats = []
    for seat in throw.seats:
        is_working, is_off = seat.mode is BetsMode.WORKING, seat.mode is BetsMode.OFF
        seats.append(SettlementRecord(is_working, seat.bets, seat.nets, is_off))
    return RollRecord(throw.dice, throw.point, throw.shooter, seats)
