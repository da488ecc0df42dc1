"""What a dealer remembers for a player: the line bet to offer, and the bets to put back."""

from dataclasses import dataclass, field
from typing import Self

from app.casino.seats.history import TableThrow
from app.casino.table.table import Table
from app.game.bets import DOLLAR, Line
from app.game.states import Outcome

OPENING_BET = 10 * DOLLAR


@dataclass
class Reminders:
    """Saved field by field. Nothing here is staked until the player sends it."""

    offered: dict[str, int]  # the line bets to suggest at the come-out
    # The stake last lost on each spot, back to and including the last seven out.
    lost: dict[str, int] = field(default_factory=dict)

    @classmethod
    def at(cls, table: Table) -> Self:
        """For someone who has just sat down."""
        return cls({Line.PASS.value: max(OPENING_BET, table.rules.minimum)})

    def watch(self, throw: TableThrow, seat: int) -> None:
        settlement = throw.seats[seat]
        lost = {spot: settlement.bets[spot] for spot, net in settlement.nets.items() if net < 0}
        self.lost = lost if throw.outcome is Outcome.SEVEN_OUT else self.lost | lost
        self.offered |= {line.value: lost[line] for line in Line if line in lost}

    def offer(self, table: Table, index: int) -> dict[str, int]:
        """The line bets to suggest now, as far as the rail goes."""
        seat, offer = table.seats[index], {}
        rail = seat.rail // DOLLAR * DOLLAR if seat.is_in and not table.state.is_on else 0
        for line, stake in self.offered.items():
            if rail >= table.rules.minimum and line not in seat.bets:
                offer[line] = min(stake, rail)
                rail -= offer[line]
        return offer
