"""The layout of a table: its states and its spots, as its house rules make them."""

from fractions import Fraction
from functools import lru_cache

from app.casino.rules.catalog import spots_of
from app.casino.rules.crapless import CRAPLESS_STATES
from app.casino.rules.house import DEFAULT_RULES, HouseRules, Variant
from app.casino.rules.line_bets import Odds
from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import Bets, BetsMode, Fate
from app.game.dice import Roll
from app.game.states import STATES

STATES_OF = {Variant.CLASSIC: STATES, Variant.CRAPLESS: CRAPLESS_STATES}


class Layout:
    """Get one from `layout_for`, so that tables with the same rules share it."""

    def __init__(self, rules: HouseRules) -> None:
        self.rules = rules
        self.states = STATES_OF[rules.game]  # by point, which is all that is saved of a state
        self.come_out = self.states[0]
        self.points = tuple(point for point in self.states if point)
        self.spots = {spot.name: spot for spot in spots_of(rules, self.states)}
        # Those of the lines first, and then those of the numbers in rising order.
        odds = [spot for spot in self.spots.values() if isinstance(spot, Odds)]
        self.odds_spots = sorted(odds, key=lambda spot: spot.number or 0)
        self._known_fates: dict[tuple[int, Roll, BetsMode], dict[str, Fate]] = {}

    def settle(
        self, bets: Bets, mode: BetsMode, situation: DiceSituation, roll: Roll
    ) -> tuple[dict[str, int], dict[str, int]]:
        """The net of each bet that a roll would decide, and the bets that it would leave."""
        known = self._known_fates.setdefault((situation.puck.point, roll, mode), {})
        nets, left = {}, {}
        for name, stake in bets.items():
            if (fate := known.get(name)) is None:
                fate = self.fate(name, mode, situation, roll)
                if not self.spots[name].has_memory:
                    known[name] = fate
            if fate.pays is not None:
                nets[name] = fate.net(stake, self.rules)
            if fate.goes_to:
                left[fate.goes_to] = stake
        return nets, left

    def fate(self, name: str, mode: BetsMode, situation: DiceSituation, roll: Roll) -> Fate:
        spot = self.spots[name]
        if spot.is_off(situation.puck, mode):
            return spot.fate_when_off(situation, roll)
        return spot.fate(situation, roll)

    def expected(self, name: str, stake: int, point: int, mode: BetsMode) -> Fraction:
        """The cents that a stake brings on average, if it is decided with the puck at `point`."""
        spot, puck = self.spots[name], self.states[point]
        if spot.is_off(puck, mode):  # it can only have been handed back
            return Fraction()
        return spot.expected(stake, DiceSituation(puck), self.rules)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Layout) and self.rules == other.rules

    def __hash__(self) -> int:
        return hash(self.rules)


@lru_cache(maxsize=16)  # a layout's known fates can grow to a few megabytes
def layout_for(rules: HouseRules) -> Layout:
    return Layout(rules)


DEFAULT_LAYOUT = layout_for(DEFAULT_RULES)
