"""What a seat remembers of the dice, for the conditions of a routine and for "press it"."""

from dataclasses import dataclass, field

from app.casino.rules.layout import Layout
from app.casino.rules.line_bets import Odds
from app.casino.rules.spots import Family
from app.casino.seats.history import Settlement
from app.game.bets import Line
from app.game.dice import Roll
from app.game.states import Outcome

HIT_FAMILIES = (Family.PLACE, Family.BUY)


@dataclass(frozen=True)
class SeatMemory:
    """The last roll, and this hand's hits. Saved field by field."""

    total: int = 0  # 0 before the table's first roll
    set_a_point: bool = False
    was_hit: bool = False  # it won a Place or Buy bet of this seat
    hits: int = 0
    bets: dict[str, int] = field(default_factory=dict)  # as they stood for it
    nets: dict[str, int] = field(default_factory=dict)

    def after(
        self, roll: Roll, outcome: Outcome, settlement: Settlement, layout: Layout
    ) -> "SeatMemory":
        nets = settlement.nets
        was_hit = any(
            net >= 0 and layout.spots[n].family in HIT_FAMILIES for n, net in nets.items()
        )
        hits = 0 if outcome is Outcome.SEVEN_OUT else self.hits + was_hit
        set_a_point = outcome is Outcome.POINT_SET
        return SeatMemory(roll.total, set_a_point, was_hit, hits, settlement.bets, nets)

    def lost(self, spot: str) -> int:
        """The stake that the last roll lost there, or 0."""
        return self.bets.get(spot, 0) if self.nets.get(spot, 0) < 0 else 0

    def won(self, spot: str, layout: Layout) -> bool:
        if spot not in self.nets:
            return False
        # These cannot push, but in whole-dollar chips a small win may come to nothing.
        found = layout.spots[spot]
        is_laid_odds = isinstance(found, Odds) and found.behind.line is Line.DONT_PASS
        may_win_nothing = is_laid_odds or found.family in (Family.BUY, Family.LAY)
        return self.nets[spot] > 0 or (may_win_nothing and self.nets[spot] == 0)
