"""A table as the site hosts it: which browser has which seat, and what its page must recall.

`Table` has the rules of play and `Readiness` says when the dice are thrown. No rule is here.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from app.casino.history import Settlement, TableThrow
from app.casino.readiness import DiceForPhrase, Move, Readiness, TableAction
from app.casino.table import Table
from app.game.bets import DOLLAR, Line
from app.game.context import Verdict
from app.game.dice import Roll

OPENING_BET = 10 * DOLLAR
RECENT_ROLLS = 12


@dataclass
class Guest:
    seat: int
    # The line bet to suggest at the come-out, until the guest has bet there.
    offered: dict[str, int] = field(default_factory=lambda: {Line.PASS.value: OPENING_BET})
    lost: dict[str, int] = field(default_factory=dict)  # the stakes that the last loss took
    rolls_since_move: int = 0
    nets_since_move: dict[str, int] = field(default_factory=dict)
    receipt: str = ""  # of the last move, to know it if it is sent again

    def offer(self, table: Table) -> dict[str, int]:
        """The bets to put on the felt for the guest, as far as the rail goes. None is staked."""
        seat, offer = table.seats[self.seat], {}
        rail = seat.rail // DOLLAR * DOLLAR if seat.is_in and not table.state.is_on else 0
        for line, stake in self.offered.items():
            if rail and line not in seat.bets:
                offer[line] = min(stake, rail)
                rail -= offer[line]
        return offer

    def watch(self, settlement: Settlement) -> None:
        lost = {spot: settlement.bets[spot] for spot, net in settlement.nets.items() if net < 0}
        self.lost = lost or self.lost
        self.offered |= {line.value: lost[line] for line in Line if line in lost}
        self.rolls_since_move += 1
        nets = Counter(self.nets_since_move)
        nets.update(settlement.nets)
        self.nets_since_move = dict(nets)


@dataclass
class HostedTable:
    readiness: Readiness
    guests: dict[str, Guest] = field(default_factory=dict)  # by whatever identifies a person
    recent: list[tuple[Roll, int]] = field(default_factory=list)  # each with the point before it
    last_throw: TableThrow | None = None

    @classmethod
    def opened(cls, table: Table, person: str, name: str, computers: Iterable[str] = ()) -> Self:
        """Whoever opens a table sits first, and so shoots first."""
        hosted = cls(Readiness(table))
        hosted.join(person, name)
        for strategy in computers:
            table.sit_computer(strategy)
        return hosted

    def rematch(self, person: str) -> Self:
        """A new table like this one, with its computers and the first person to ask for it."""
        table = self.table
        name = table.seats[self.guests[person].seat].name
        computers = [seat.strategy for seat in table.seats if seat.strategy]
        return self.opened(Table(table.hands_planned, table.buy_in), person, name, computers)

    @property
    def table(self) -> Table:
        return self.readiness.table

    def join(self, person: str, name: str = "") -> None:
        """Seat a person who has no seat yet; or `SeatRefused`."""
        if person not in self.guests:
            self.guests[person] = Guest(self.readiness.join(name))

    def move(
        self, person: str, move: Move, now: float, dice_for: DiceForPhrase
    ) -> list[TableThrow]:
        """Make a person's move, and return the throws that it led to. If refused, do nothing."""
        guest, puck = self.guests[person], self.table.state
        was_away = guest.seat in self.readiness.away
        throws = self.readiness.move(guest.seat, move, now, dice_for)
        # The dice can be held from an old page, by someone who has yet to see what they did.
        if move.action is not TableAction.WAIT or not was_away:
            guest.rolls_since_move, guest.nets_since_move = 0, {}
        if move.action.sets_bets and not puck.is_on:
            guest.offered = {}
        for throw in throws:
            self._watch(throw)
        return throws

    def verdict(self, seat: int) -> Verdict | None:
        """How the table ended for a seat: against the others, or alone against its buy-in."""
        table = self.table
        if not table.is_over:
            return None
        others = [other.bankroll for index, other in enumerate(table.seats) if index != seat]
        return Verdict.for_lead(table.seats[seat].bankroll - max(others, default=table.buy_in))

    def _watch(self, throw: TableThrow) -> None:
        self.last_throw = throw
        self.recent = [*self.recent, (throw.dice, throw.point)][-RECENT_ROLLS:]
        for guest in self.guests.values():
            guest.watch(throw.seats[guest.seat])
