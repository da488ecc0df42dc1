"""What has happened at a table: one `TableThrow` for each roll.

These classes are saved field by field, so their field names are part of the saved format.
"""

from dataclasses import dataclass

from app.game.dice import Roll
from app.game.states import STATES, Outcome, State


@dataclass
class Settlement:
    """One seat's part in a roll."""

    working: bool
    bets: dict[str, int]  # as they stood for the roll
    nets: dict[str, int]  # of the spots that it decided: 0 for a push, or odds handed back

    @property
    def net(self) -> int:
        return sum(self.nets.values())


@dataclass
class TableThrow:
    dice: Roll
    point: int  # before the roll
    shooter: int
    seats: list[Settlement]  # one for each seat taken by then

    def settlement_of(self, seat: int) -> Settlement | None:
        """None for someone who sat down later."""
        return self.seats[seat] if seat < len(self.seats) else None

    def nets_of(self, seat: int | None) -> dict[str, int]:
        """Nothing was decided for an onlooker, or for someone who sat down later."""
        settlement = None if seat is None else self.settlement_of(seat)
        return settlement.nets if settlement else {}

    @property
    def puck(self) -> State:
        """The state that the roll was made in."""
        return STATES[self.point]

    @property
    def outcome(self) -> Outcome:
        outcome, _ = self.puck.handle(self.dice)
        return outcome
