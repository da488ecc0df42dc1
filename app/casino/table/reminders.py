"""What a dealer remembers for a player: the line bet, the odds and the bets to put back."""

from dataclasses import dataclass, field
from typing import Self

from app.casino.routines.calls import odds_allowed
from app.casino.rules.layout import Layout
from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import Bets, Family
from app.casino.seats.history import TableThrow
from app.casino.seats.memory import HIT_FAMILIES
from app.casino.table.table import Table
from app.game.bets import DOLLAR, Line
from app.game.states import Outcome

OPENING_BET = 10 * DOLLAR
FULL = 0  # as `OddsCall` has it: no multiple
ODDS_CHOICES = (1, 2, FULL)
# These are made for the moment, so one that was gone by the seven out is not offered again.
_ONE_OFF = (Family.FIELD, Family.PROPOSITION, Family.HOP, Family.LAY, Family.COME, Family.DONT_COME)


@dataclass
class Reminders:
    """Saved field by field. Nothing here is staked until the player sends it."""

    offered: dict[str, int]  # the line bets to suggest at the come-out
    first_made: dict[str, int] = field(default_factory=dict)  # this hand's first stake on each spot
    last_hand: dict[str, int] = field(default_factory=dict)  # the same, while it is still on offer
    odds: int = ODDS_CHOICES[0]  # the one of them that was last staked

    @classmethod
    def at(cls, table: Table) -> Self:
        """For someone who has just sat down."""
        return cls({Line.PASS.value: max(OPENING_BET, table.rules.minimum)})

    def watch(self, throw: TableThrow, seat: int, layout: Layout) -> None:
        bets, nets = throw.seats[seat].bets, throw.seats[seat].nets
        self.offered |= {line.value: bets[line] for line in Line if nets.get(line, 0) < 0}
        self.odds = self.odds_choice(bets, layout, DiceSituation(throw.puck))
        self.first_made = bets | self.first_made
        still_on_offer = {} if _has_a_number(bets, layout) else self.last_hand
        self.last_hand = {name: stake for name, stake in still_on_offer.items() if name not in bets}
        if throw.outcome is Outcome.SEVEN_OUT:
            self.last_hand, standing = {}, [layout.spots[name] for name in bets]
            numbers = {spot.number for spot in standing if spot.family in HIT_FAMILIES}
            for name, stake in self.first_made.items():
                spot = layout.spots[name]
                if spot.family in HIT_FAMILIES and name not in bets and spot.number in numbers:
                    continue  # another bet on that number has taken its place
                if spot.family not in _ONE_OFF:
                    self.last_hand[name] = stake
                elif nets.get(name, 0) < 0:
                    self.last_hand[name] = min(stake, bets[name])
            self.first_made = {}

    def offer(self, table: Table, index: int) -> dict[str, int]:
        """The line bets to suggest now, as far as the rail goes."""
        seat, offer = table.seats[index], {}
        rail = seat.rail // DOLLAR * DOLLAR if seat.is_in and not table.state.is_on else 0
        for line, stake in self.offered.items():
            if rail >= table.rules.minimum and line not in seat.bets:
                offer[line] = min(stake, rail)
                rail -= offer[line]
        return offer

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

    def odds_choice(self, bets: Bets, layout: Layout, situation: DiceSituation) -> int:
        """The choice that gives all the odds among `bets`, or else the one that is remembered."""
        choices = [self.odds, *reversed(ODDS_CHOICES)]
        for odds in layout.odds_spots:
            if stake := bets.get(odds.name):
                bet, most = odds.behind, odds.limits(situation, bets).high.cents
                point = bet.state(situation).point
                choices = [
                    times
                    for times in choices
                    if stake
                    == (odds_allowed(bet.line, point, times, bets[bet.name]) if times else most)
                ]
        return choices[0] if choices else self.odds


def _has_a_number(bets: Bets, layout: Layout) -> bool:
    return any(layout.spots[name].family in HIT_FAMILIES for name in bets)
