"""What has happened: throws make a turn, and two turns make a round.

These classes and `Bet` and `Payout` are saved field by field, so their field names
are part of the saved format.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from app.game.bets import Bet, Payout
from app.game.dice import Roll
from app.game.states import Outcome


class Shooter(StrEnum):
    PLAYER = "player"
    COMPUTER = "computer"


class Throw(NamedTuple):
    roll: Roll
    outcome: Outcome


@dataclass
class Turn:
    bet: Bet
    throws: list[Throw] = field(default_factory=list)
    payout: Payout | None = None

    @property
    def net(self) -> int:
        """0 until the turn is decided."""
        return self.payout.net if self.payout else 0


@dataclass
class Round:
    number: int
    player: Turn
    computer: Turn

    def turn(self, shooter: Shooter) -> Turn:
        return self.player if shooter is Shooter.PLAYER else self.computer
