"""What the text of a line shows about when it can act, without playing it."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from app.casino.rules.house import HouseRules, Variant
from app.casino.rules.layout import STATES_OF, layout_for
from app.casino.rules.situation import THROWS, DiceSituation
from app.game.dice import Roll
from app.game.states import Outcome


class Moment(NamedTuple):
    """What can come just before a routine's turn: a roll, with the point before and after it."""

    game: Variant
    point_before: int = 0
    roll: Roll | None = None  # None before the table's first
    total: int = 0
    outcome: Outcome | None = None
    point: int = 0

    @property
    def starts_a_hand(self) -> bool:
        return self.outcome in (None, Outcome.SEVEN_OUT)

    @property
    def can_be_a_hit(self) -> bool:
        return bool(self.total) and self.total in STATES_OF[self.game]

    def can_decide(self, spots: Iterable[str], won: bool) -> bool:
        """Whether the roll can win, or else lose, a bet on any of those spots."""
        if self.roll is None:
            return False
        return not _decided(self.game, self.point_before, self.roll, won).isdisjoint(spots)


@cache
def every_moment(game: Variant) -> list[Moment]:
    moments = [Moment(game)]
    for point, state in STATES_OF[game].items():
        for roll in THROWS:
            outcome, after = state.handle(roll)
            moments.append(Moment(game, point, roll, roll.total, outcome, after.point))
    return moments


@cache
def _decided(game: Variant, point: int, roll: Roll, won: bool) -> frozenset[str]:
    """A bonus bet is always among them, since its fate depends on earlier rolls."""
    layout = layout_for(HouseRules(game=game))
    situation, names = DiceSituation(layout.states[point]), set()
    for name, spot in layout.spots.items():
        pays = spot.fate(situation, roll).pays
        if spot.has_memory or (pays and (pays > 0) == won):
            names.add(name)
    return frozenset(names)
