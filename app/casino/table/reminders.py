"""What a dealer remembers of a player's bets, in order to put them back."""

from collections.abc import Container
from dataclasses import dataclass, field

from app.casino.rules.layout import Layout
from app.casino.rules.spots import Bets, Family
from app.casino.seats.history import TableThrow
from app.casino.seats.memory import HIT_FAMILIES
from app.casino.table.table import Table
from app.game.states import Outcome

# These are made for the moment, so they come back only if the 7 took them, and no larger.
_ONE_OFF = (Family.FIELD, Family.PROPOSITION, Family.HOP, Family.LAY, Family.COME, Family.DONT_COME)


@dataclass
class Reminders:
    """Saved field by field."""

    # Each bet of the last roll, at its first stake in this hand since its spot was last empty.
    first_made: dict[str, int] = field(default_factory=dict)
    last_hand: dict[str, int] = field(default_factory=dict)  # the same, while it is still on offer

    def forget(self, taken_down: Container[str]) -> None:
        """A bet that came down and was made again between two rolls counts as a new one."""
        self.first_made = {n: stake for n, stake in self.first_made.items() if n not in taken_down}

    def watch(self, throw: TableThrow, seat: int, layout: Layout) -> None:
        bets, nets = throw.seats[seat].bets, throw.seats[seat].nets
        self.first_made = {name: self.first_made.get(name, stake) for name, stake in bets.items()}
        still_on_offer = {} if _has_a_number(bets, layout) else self.last_hand
        self.last_hand = {name: stake for name, stake in still_on_offer.items() if name not in bets}
        if throw.outcome is Outcome.SEVEN_OUT:
            self.last_hand = {}
            for name, stake in self.first_made.items():
                if layout.spots[name].family not in _ONE_OFF:
                    self.last_hand[name] = stake
                elif nets.get(name, 0) < 0:
                    self.last_hand[name] = min(stake, bets[name])
            self.first_made = {}

    def same_bets(self, table: Table, index: int, bets: Bets) -> dict[str, int]:
        """What the last roll took and, until `bets` has a number, the last hand's opening bets."""
        last, spots = table.seats[index].memory.last, table.layout.spots
        same = {} if _has_a_number(bets, table.layout) else dict(self.last_hand)
        if table.situation.hand_rolls:  # what a seven out took is in `last_hand`, before any press
            same |= {name: last.lost(name) for name in last.nets if last.lost(name)}
        # Only the dice bring a Come bet to a number, and its odds go with it.
        on_numbers = [odds for odds in table.layout.odds_spots if odds.number]
        moved = {spot.name for odds in on_numbers for spot in (odds, odds.behind)}
        return {name: same[name] for name in spots if name in same and name not in moved}


def _has_a_number(bets: Bets, layout: Layout) -> bool:
    return any(layout.spots[name].family in HIT_FAMILIES for name in bets)
