"""The record: a match as public JSON, for people and programs to keep and check."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from app.game.bets import Line
from app.game.context import Game
from app.game.rounds import Round, Shooter
from app.records.fairness import Fairness

FORMAT = 1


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

    @property
    def first_roll(self) -> tuple[int, int] | None:
        rolls = (roll for round_ in self.rounds for turn in round_.turns for roll in turn.rolls)
        return next(rolls, None)


def match_record(game: Game, rounds: Sequence[Round], fairness: Fairness) -> MatchRecord:
    return MatchRecord(
        format=FORMAT,
        status="abandoned" if game.abandoned else "finished" if game.is_over else "playing",
        rounds_planned=game.rounds_planned,
        winnings_cents=Winnings(game.tallies[Shooter.PLAYER], game.tallies[Shooter.COMPUTER]),
        fairness=fairness,
        rounds=[round_record(round_) for round_ in rounds],
    )


def round_record(round_: Round) -> RoundRecord:
    return RoundRecord(
        [
            TurnRecord(
                shooter=shooter,
                line=turn.bet.line,
                wager_cents=turn.bet.wager,
                odds_cents=turn.bet.odds,
                rolls=[throw.roll for throw in turn.throws],
                net_cents=turn.payout.net if turn.payout else None,
            )
            for shooter in Shooter
            if (turn := round_.turn(shooter)).throws or shooter is Shooter.PLAYER
        ]
    )
