"""What has happened at a table: one `TableThrow` for each roll."""

from dataclasses import dataclass

from app.casino.rules.spots import BetsMode
from app.game.dice import Roll
from app.game.states import Outcome, State


@dataclass
class Settlement:
    """One seat's part in a roll."""

    mode: BetsMode
    bets: dict[str, int]  # as they stood for the roll
    nets: dict[str, int]  # of the spots that it decided: 0 for a push, or odds handed back

    @property
    def net(self) -> int:
        return sum(self.nets.values())


@dataclass
class TableThrow:
    dice: Roll
    puck: State  # before the roll
    shooter: int
    seats: list[Settlement]  # one for each seat taken by then

    def settlement_of(self, seat: int) -> Settlement | None:
        """None for someone who sat down later."""
        return self.seats[seat] if seat < len(self.seats) else None

    def nets_of(self, seat: int | None) -> dict[str, int]:
        """Nothing was decided for a watcher, or for someone who sat down later."""
        settlement = None if seat is None else self.settlement_of(seat)
        return settlement.nets if settlement else {}

    @property
    def point(self) -> int:
        return self.puck.point

    @property
    def outcome(self) -> Outcome:
        outcome, _ = self.puck.handle(self.dice)
        return outcome
