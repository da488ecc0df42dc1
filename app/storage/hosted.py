"""A table as the site hosts it: which browser has which seat, and what its page must recall.

`Table` has the rules of play and `Readiness` says when the dice are thrown. No rule is here.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self

from app.casino.history import TableThrow
from app.casino.readiness import DiceForPhrase, Move, Readiness, TableAction
from app.casino.reminders import Reminders
from app.casino.routines import Routine
from app.casino.strategies import ROUTINE
from app.casino.table import Table
from app.game.dice import Roll

RECENT_ROLLS = 12
REMEMBERED_TABS = 4


class RoutineSeat(StrEnum):
    """Who plays the routine that a table is opened with."""

    MINE = "mine"  # the opener, as advice
    COMPUTER = "computer"


@dataclass
class Guest:
    """A person at the table. Saved field by field."""

    seat: int
    reminders: Reminders
    rolls_since_move: int = 0
    nets_since_move: dict[str, int] = field(default_factory=dict)
    receipt: str = ""  # of the last move, to know it if it is sent again
    # A page's script numbers its moves. This has the last one taken from each of a few tabs.
    moves_taken: dict[str, int] = field(default_factory=dict)

    def note_move(self, tab: str, number: int) -> None:
        others = [taken for taken in self.moves_taken.items() if taken[0] != tab]
        self.moves_taken = dict([*others, (tab, number)][-REMEMBERED_TABS:])

    def watch(self, throw: TableThrow) -> None:
        self.reminders.watch(throw, self.seat)
        self.rolls_since_move += 1
        nets = Counter(self.nets_since_move)
        nets.update(throw.seats[self.seat].nets)
        self.nets_since_move = dict(nets)


@dataclass
class HostedTable:
    readiness: Readiness
    guests: dict[str, Guest] = field(default_factory=dict)  # by the browser's id
    recent: list[tuple[Roll, int]] = field(default_factory=list)  # each with the point before it
    last_throw: TableThrow | None = None

    @classmethod
    def opened(
        cls,
        table: Table,
        person: str,
        name: str,
        computers: Iterable[str] = (),
        routine: Routine | None = None,
        routine_seat: RoutineSeat = RoutineSeat.MINE,
    ) -> Self:
        """Whoever opens a table sits first, and so shoots first. Raises `SeatRefused`."""
        hosted = cls(Readiness(table))
        hosted.join(person, name)
        if routine and routine_seat is RoutineSeat.COMPUTER:
            table.sit_routine(routine)
        elif routine:
            table.routines[hosted.guests[person].seat] = routine
        for strategy in computers:
            table.sit_computer(strategy)
        return hosted

    def rematch(self, person: str) -> Self:
        """A new table like this one, with its computers and the first person to ask for it."""
        table = self.table
        name = table.seats[self.guests[person].seat].name
        computers = [s.strategy for s in table.seats if s.strategy and s.strategy != ROUTINE]
        fresh = Table(table.hands_planned, table.buy_in, table.layout)
        for seat, routine in table.routines.items():
            who = RoutineSeat.MINE if table.seats[seat].is_person else RoutineSeat.COMPUTER
            return self.opened(fresh, person, name, computers, routine, who)
        return self.opened(fresh, person, name, computers)

    @property
    def table(self) -> Table:
        return self.readiness.table

    def join(self, person: str, name: str = "") -> None:
        """Seat a person who has no seat yet. Raises `SeatRefused`."""
        if person not in self.guests:
            self.guests[person] = Guest(self.readiness.join(name), Reminders.at(self.table))

    def move(
        self, person: str, move: Move, now: float, dice_for: DiceForPhrase
    ) -> list[TableThrow]:
        """Make a person's move, and return the throws that it led to. If refused, do nothing."""
        guest, puck = self.guests[person], self.table.state
        was_away = guest.seat in self.readiness.away
        throws = self.readiness.move(guest.seat, move, now, dice_for)
        # Someone who was away and stops the dice has yet to be told what they did.
        if move.action is not TableAction.WAIT or not was_away:
            guest.rolls_since_move, guest.nets_since_move = 0, {}
        if move.action.sets_bets and not puck.is_on:
            guest.reminders.offered = {}
        for throw in throws:
            self._watch(throw)
        return throws

    def _watch(self, throw: TableThrow) -> None:
        self.last_throw = throw
        self.recent = [*self.recent, (throw.dice, throw.point)][-RECENT_ROLLS:]
        for guest in self.guests.values():
            guest.watch(throw)
