"""A table as the site hosts it: which browser has which seat, and what its page must recall.

`Table` has the rules of play and `Readiness` says when the dice are thrown. No rule is here.
"""

from collections import Counter
from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple, Self

from app.casino.routines.routine import Routine
from app.casino.routines.strategies import ROUTINE
from app.casino.rules.layout import Layout
from app.casino.rules.spots import Bets, BetsMode
from app.casino.seats.history import TableThrow
from app.casino.seats.names import SeatRefused, is_blank, person_name
from app.casino.table.betting import Betting, Offers, SinceRoll
from app.casino.table.dealer import Reminders
from app.casino.table.readiness import Readiness, TableAction
from app.casino.table.table import Table
from app.game.context import Verdict
from app.game.dice import Dice, Roll

RECENT_ROLLS = 12
REMEMBERED_TABS = 8
MOST_CHOSEN_ROLLS = 2_000  # since chosen dice need never seven out
OWN_DICE = "own-dice"  # the verdict of such a table, which is no win or loss

# The move that throws first may also change the table's phrase, so the dice are made after it.
DiceForPhrase = Callable[[str], Dice]


class RoutineSeat(StrEnum):
    """Who plays the routine that a table is opened with."""

    MINE = "mine"  # the opener, as advice
    COMPUTER = "computer"


@dataclass(frozen=True)
class Move:
    """What a person asks for. Whatever is left out stays as it stands."""

    action: TableAction = TableAction.ROLL
    bets: Bets = field(default_factory=dict)
    mode: BetsMode | None = None
    phrase: str | None = None
    faces: Roll | None = None  # only for a table with its own dice


class _ChosenDice(NamedTuple):
    """Any later roll is random, as when the chosen one leaves the dealer to finish the table."""

    random: Dice
    number: int
    faces: Roll | None

    def roll(self, n: int) -> Roll:
        return self.faces if self.faces and n == self.number else self.random.roll(n)

    def wager(self, round_number: int, low: int, high: int) -> int:
        return self.random.wager(round_number, low, high)


@dataclass
class Tab:
    """How far the numbered actions of one page have got. Saved field by field."""

    taken: int = 0
    refused: int = 0  # the last one that was refused or dropped
    said: str = ""  # the last answer, in case it was lost on its way


@dataclass
class Guest:
    """A person at the table. Saved field by field."""

    seat: int
    since_roll: SinceRoll
    reminders: Reminders = field(default_factory=Reminders)
    rolls_since_move: int = 0
    nets_since_move: dict[str, int] = field(default_factory=dict)
    receipt: str = ""  # of the last form, to know it if it is sent again
    tabs: dict[str, Tab] = field(default_factory=dict)  # the most recently used is the last
    cashed_out_by: str = ""  # the name of someone else who closed the table

    def tab(self, name: str) -> Tab:
        tab = self.tabs.pop(name, Tab())
        self.tabs = dict([*self.tabs.items(), (name, tab)][-REMEMBERED_TABS:])
        return tab

    def watch(self, throw: TableThrow, layout: Layout) -> None:
        # Each step that Undo could go back to shows what had been taken down by then.
        for before, after in pairwise(self.since_roll.undo):
            self.reminders.forget(before.bets.keys() - after.bets.keys())
        self.since_roll = self.since_roll.after(throw.seats[self.seat])
        self.reminders.watch(throw, self.seat, layout)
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
    reserved: dict[str, str] = field(default_factory=dict)  # names, by the browser yet to sit
    rematch_id: str = ""  # of the table that follows this one, which may have been deleted since
    taken_back: int = 0  # the number of take-backs so far, by which a stale page is known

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

    def rematch(self, person: str, gone: Container[str] = ()) -> Self:
        """A new table like this one, for the first person to ask for it.

        It expects the others, except those who are `gone`.
        """
        table = self.table
        fresh = Table(table.hands_planned, table.buy_in, table.layout)
        fresh.has_own_dice = table.has_own_dice
        hosted = type(self)(Readiness(fresh))
        hosted.join_from(self, person)
        for index, seat in enumerate(table.seats):
            if seat.strategy == ROUTINE:
                fresh.sit_routine(table.routines[index])
            elif seat.strategy:
                fresh.sit_computer(seat.strategy)
            if seat.strategy:  # a "Molly 2" must not take the name of a Molly who has yet to sit
                fresh.seats[-1].name = seat.name
        hosted.reserved = {
            browser: table.seats[guest.seat].name
            for browser, guest in self.guests.items()
            if browser != person and browser not in gone
        }
        hosted.readiness.expected = list(hosted.reserved.values())
        return hosted

    @property
    def table(self) -> Table:
        return self.readiness.table

    @property
    def closed_by(self) -> int | None:
        """The seat that ended the table with Close, if one did."""
        names = {guest.cashed_out_by for guest in self.guests.values()}
        return next((i for i, seat in enumerate(self.table.seats) if seat.name in names), None)

    def verdict(self, seat: int) -> str | None:
        """As the table's, except that someone alone who left before any roll has not tied."""
        if self.table.has_own_dice and self.table.is_over:
            return OWN_DICE
        left = self.table.seats[seat].left
        never_played = len(self.table.seats) == 1 and left is not None and not left.rolls
        return Verdict.ABANDONED if never_played else self.table.verdict(seat)

    def betting(self, person: str) -> Betting:
        """Ask again after each roll, since a roll replaces the guest's `since_roll`."""
        guest = self.guests[person]
        return Betting(self.table, guest.seat, guest.since_roll, guest.reminders)

    def editable_routine(self, person: str) -> int | None:
        """The seat of the person's own routine, or of a refused one that they gave a computer."""
        table, guest = self.table, self.guests.get(person)
        if guest is None or table.is_over:
            return None
        for index, routine in table.routines.items():
            is_theirs_to_fix = guest.seat == 0 and routine.is_refused
            if index == guest.seat or (is_theirs_to_fix and not table.seats[index].is_person):
                return index
        return None

    def join(self, person: str, name: str = "", now: float = 0) -> None:
        """Seat a person who has no seat yet. Raises `SeatRefused`."""
        if person in self.guests:
            return
        own = self.reserved.get(person, "")
        name = own if own and is_blank(name) else self._unreserved(name, person)
        seat = self.readiness.join(name, expected_as=own, now=now)
        self.guests[person] = Guest(seat, SinceRoll.first(self.table))
        self.reserved.pop(person, None)

    def join_from(self, before: Self, person: str, now: float = 0) -> None:
        """Seat a person with the name and the routine that they had. Raises `SeatRefused`."""
        seat = before.guests[person].seat
        try:
            self.join(person, before.table.seats[seat].name, now)
        except SeatRefused:  # a name is reserved only at the very next table
            self.join(person, now=now)
        if routine := before.table.routines.get(seat):
            self.table.routines[self.guests[person].seat] = routine

    def replace_routine(self, seat: int, routine: Routine, throws: Iterable[TableThrow]) -> None:
        """A person's new routine makes new offers, from the bets that stand."""
        self.table.replace_routine(seat, routine, throws)
        for guest in self.guests.values():
            if guest.seat == seat:
                guest.since_roll = SinceRoll(Offers())

    def stop_expecting(self, person: str, now: float, dice_for: DiceForPhrase) -> list[TableThrow]:
        """Give up the name that is kept for a person. Returns the throws that this led to."""
        name = self.reserved.pop(person)
        throws = self.readiness.stop_expecting(name, now, dice_for(self.table.phrase))
        for throw in throws:
            self._watch(throw)
        return throws

    def rename(self, person: str, name: str) -> bool:
        """Whether the name changed, which a blank one does not. Raises `SeatRefused`."""
        index = self.guests[person].seat
        before = self.table.seats[index].name
        if not is_blank(name):
            self.table.rename(index, self._unreserved(name, person))
        return self.table.seats[index].name != before

    def move(
        self, person: str, move: Move, now: float, dice_for: DiceForPhrase
    ) -> list[TableThrow]:
        """Make a person's move, and return the throws that it led to. If refused, do nothing."""
        guest, betting = self.guests[person], self.betting(person)
        was_away = guest.seat in self.readiness.away
        still_in = [one for one in self.guests.values() if self.table.seats[one.seat].is_in]
        self.readiness.require_may_move(guest.seat, move.action, now)
        if move.action.sets_bets:
            betting.set_totals(move.bets, move.mode)
            if move.action is not TableAction.BET:
                betting.end_offers()
        if move.phrase is not None and self.table.seats[guest.seat].is_in:
            self.table.set_phrase(guest.seat, move.phrase)
        throws = self.readiness.move(guest.seat, move.action, now, self._dice(move, dice_for))
        if move.action is TableAction.CLOSE:
            for other in still_in:
                other.cashed_out_by = self.table.seats[guest.seat].name
        # Someone who was away and stops the dice has yet to be told what they did.
        if move.action is not TableAction.WAIT or not was_away:
            guest.rolls_since_move, guest.nets_since_move = 0, {}
        for throw in throws:
            self._watch(throw)
        return throws

    def take_back(self, earlier: Self, throws: Callable[[], Iterable[TableThrow]]) -> Self:
        """The table as it was before the last roll, with the name and routine that it has now.

        `throws` gives the history of the earlier table.
        """
        for guest, before in zip(self.guests.values(), earlier.guests.values(), strict=True):
            before.receipt, before.tabs = guest.receipt, guest.tabs
            earlier.table.seats[guest.seat].name = self.table.seats[guest.seat].name
        for seat, routine in self.table.routines.items():
            if routine.text != earlier.table.routines[seat].text:
                earlier.replace_routine(seat, routine, throws())
        return replace(earlier, taken_back=self.taken_back + 1)

    def _dice(self, move: Move, dice_for: DiceForPhrase) -> Dice:
        if not self.table.has_own_dice:
            return dice_for(self.table.phrase)
        # With another phrase, a roll that was taken back gets new dice.
        return _ChosenDice(dice_for(str(self.taken_back)), self.table.rolls_thrown, move.faces)

    def _unreserved(self, name: str, person: str) -> str:
        """The name as it will be shown. Raises `SeatRefused` if it is kept for someone else."""
        kept = [one for browser, one in self.reserved.items() if browser != person]
        if not kept:
            return name
        own = self.guests[person].seat if person in self.guests else None
        others = [seat.name for index, seat in enumerate(self.table.seats) if index != own]
        return person_name(name, [*others, *kept])

    def _watch(self, throw: TableThrow) -> None:
        self.last_throw = throw
        self.recent = [*self.recent, (throw.dice, throw.point)][-RECENT_ROLLS:]
        for guest in self.guests.values():
            guest.watch(throw, self.table.layout)
