"""A person's bets between two rolls. Each change is a bet that stands, and can be undone.

Offers are the only chips that do not stand yet: the first Pass bet, a lost line bet, and the bets
that a rehearsed routine calls for.
"""

from collections.abc import Container, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from app.casino.routines.calls import Call
from app.casino.routines.routine import Plan
from app.casino.rules.bet_limits import BetsRefused, Limit, Reason
from app.casino.rules.line_bets import LineBet
from app.casino.rules.spots import Bets, BetsMode
from app.casino.seats.history import Settlement
from app.casino.table.dealer import Called, Reminders, make_calls
from app.casino.table.table import Table
from app.game.bets import DOLLAR, Line

OPENING_BET = 10 * DOLLAR
MOST_UNDONE = 30  # changes
MODE = "bets-mode"  # stands among the names of spots, for a routine's offer to turn bets off or on


class Change(StrEnum):
    """What a person can do at the table, other than a move such as Roll."""

    CHIP = "chip"
    TAKE_DOWN = "take-down"
    TOTAL = "total"
    MODE = "mode"
    SHORTCUT = "shortcut"
    CALL = "call"
    UNDO = "undo"
    PHRASE = "phrase"

    def counts_after(self, rolls: int) -> bool:
        """Whether it still counts if the dice were thrown that often while it was on its way.

        The others were chosen by looking at a felt that has gone.
        """
        return not rolls or self is Change.TAKE_DOWN or (self is Change.CHIP and rolls == 1)


@dataclass(frozen=True)
class Offers:
    """What the dealer still has to offer a person. Saved field by field."""

    lines: dict[str, int] = field(default_factory=dict)  # the line bets to offer on a come-out
    # What the person wanted on a line when it could not be had. It caps the next offer there.
    wanted: dict[str, int] = field(default_factory=dict)
    answered: tuple[str, ...] = ()  # the spots that they have acted on since the last roll
    are_over: bool = False  # Roll or Ready has taken or left them all
    has_pressed: bool = False  # the Press shortcut is offered once for each roll


class Snapshot(NamedTuple):
    bets: dict[str, int]
    mode: BetsMode
    offers: Offers


@dataclass
class SinceRoll:
    """What a person has done since the last roll. Saved field by field."""

    offers: Offers
    undo: list[Snapshot] = field(default_factory=list)  # the first is as the roll left things

    @classmethod
    def first(cls, table: Table) -> "SinceRoll":
        return cls(Offers({Line.PASS.value: max(OPENING_BET, table.rules.minimum)}))

    def after(self, own: Settlement) -> "SinceRoll":
        """A lost line bet is offered again."""
        lines, wanted = dict(self.offers.lines), dict(self.offers.wanted)
        for line in (line.value for line in Line if line in own.nets):
            most = wanted.pop(line, own.bets[line])
            if own.nets[line] < 0:
                lines[line] = min(own.bets[line], most)
        return SinceRoll(Offers(lines, wanted))


class Betting:
    """One person's place at a table. A change that is refused raises `BetsRefused`."""

    def __init__(
        self, table: Table, index: int, since_roll: SinceRoll, reminders: Reminders
    ) -> None:
        self.table, self.index, self.seat = table, index, table.seats[index]
        self.since_roll, self.reminders = since_roll, reminders

    # Questions

    @property
    def current(self) -> Snapshot:
        return Snapshot(self.seat.bets, self.seat.mode, self.since_roll.offers)

    @property
    def start(self) -> Snapshot:
        """As the last roll left things."""
        return self.since_roll.undo[0] if self.since_roll.undo else self.current

    @cached_property
    def advice(self) -> Plan | None:
        """What the person's routine wants for the next roll."""
        return self.table.advice(self.index, self.start.bets, self.start.mode)

    @property
    def offered(self) -> dict[str, int]:
        """The total on offer for each spot. An offer gives way to the bets that stand."""
        if self.since_roll.offers.are_over or not self.seat.is_in:
            return {}
        if self.index not in self.table.routines:
            return self._lines_offered()
        totals = self.advice.totals(self.start.bets) if self.advice else {}
        bets, answered = self.seat.bets, self.since_roll.offers.answered
        totals = _without(totals, answered)
        # The lowerings go first and together, since they free money, and odds come down with a bet.
        lowerings = {name: total for name, total in totals.items() if total < bets.get(name, 0)}
        raises = [{name: total} for name, total in totals.items() if total > bets.get(name, 0)]
        trial, offered = replace(self.seat), dict[str, int]()
        for change in [lowerings, *raises]:
            with suppress(BetsRefused):
                trial.set_bets(change, self.table.layout, self.table.situation)
                offered |= change
        return offered

    @property
    def offered_mode(self) -> BetsMode:
        offers = self.since_roll.offers
        is_open = not offers.are_over and MODE not in offers.answered
        return self.advice.mode if self.advice and is_open else self.seat.mode

    def offers_among(self, shown: Bets) -> dict[str, int]:
        """Those that a page showed, and that have not grown since."""
        offered = self.offered.items()
        return {name: total for name, total in offered if name in shown and total <= shown[name]}

    def trying(self, calls: Iterable[Call], lowers_nothing: bool = False) -> Called:
        """What the calls would do. They see the offers as bets, as the person does."""
        offered = self.offered
        same = self.reminders.same_bets(self.table, self.index, self.seat.bets | offered)
        return make_calls(calls, self.table, self.index, offered, same, lowers_nothing)

    def is_changed_by(self, called: Called) -> bool:
        """Whether the calls would change a bet, or else decline an offer."""
        return bool(called.changes or called.totals.keys() & self.offered.keys())

    # Changes

    def add_chip(self, name: str, chip: int, is_late: bool = False) -> int:
        """It makes a proper bet, as far as the limit and the money go.

        Returns what the bet would have been with just that chip added.
        A late chip takes no offer, since the offer was not there to be seen.
        """
        spot, standing = self.table.layout.spots[name], self.seat.bets.get(name, 0)
        before = standing if is_late else self.offered.get(name, standing)
        as_tapped = before + chip
        if is_late and as_tapped < spot.minimum:
            raise BetsRefused({name: Limit(Reason.MINIMUM, spot.minimum)})
        limit = spot.limits(self.table.situation, self.seat.bets).high
        most = min(limit.cents, standing + self.seat.rail) // spot.step * spot.step
        total = min(spot.rounded_up(max(as_tapped, spot.minimum)), most)
        if total <= before or total < spot.minimum:
            is_full = limit.cents < max(before + spot.step, spot.minimum)
            no_money = Limit(Reason.BANKROLL, self.seat.bankroll)
            raise BetsRefused({name: limit if is_full else no_money})
        self.set_totals({name: total})
        return as_tapped

    def where_it_went(self, name: str) -> str:
        """The spot itself, unless the last roll moved its Come or Don't Come bet to a number."""
        last = self.seat.memory.last
        number = f"{name}-{last.total}"
        has_moved = name in last.bets and name not in self.seat.bets and number in self.seat.bets
        return number if has_moved else name

    def take_down(self, name: str) -> None:
        """A Don't bet takes its odds along."""
        spot = self.table.layout.spots[name]
        odds = spot.odds_spot if isinstance(spot, LineBet) and name in self.seat.bets else None
        self.set_totals({name: 0, odds: 0} if odds else {name: 0})

    def make(self, called: Called, is_the_press: bool = False) -> None:
        """`called` is from `trying`."""
        self.set_totals(called.totals, called.mode)
        if is_the_press and called.totals:
            self.since_roll.offers = replace(self.since_roll.offers, has_pressed=True)

    def set_totals(self, totals: Bets, mode: BetsMode | None = None) -> None:
        """It ends the offers on those spots."""
        earlier, offered, offered_mode = self.current, self.offered, self.offered_mode
        self.table.set_bets(self.index, totals, mode)
        offers, ended = earlier.offers, set(totals)
        if any(totals.get(line) and line not in offered for line in Line):
            ended |= {line.value for line in Line}  # a bet on one line ends the other's offer
        if mode is not None:
            ended.add(MODE)
        changes_a_bet = self.seat.bets != earlier.bets or self.seat.mode != earlier.mode
        ends_an_offer = not ended.isdisjoint(offered) or mode not in (None, offered_mode)
        if changes_a_bet or ends_an_offer:
            self.since_roll.undo.append(earlier)
            del self.since_roll.undo[1:-MOST_UNDONE]  # keeps the first, and the latest
        changed = {name for name in totals if totals[name] != earlier.bets.get(name, 0)}
        is_come_out = not self.table.state.is_on
        self.since_roll.offers = replace(
            offers,
            lines=_without(offers.lines, ended if is_come_out else ()),
            wanted=_without(offers.wanted, changed),
            answered=tuple(sorted(ended.union(offers.answered))) if self.advice else (),
        )

    def end_offers(self) -> None:
        """The person is ready, and has left whatever is still on offer."""
        lines = self.since_roll.offers.lines if self.table.state.is_on else {}
        self.since_roll.offers = replace(self.since_roll.offers, lines=lines, are_over=True)

    def undo(self) -> bool:
        """It asks no limit, so that a Don't bet which came down by mistake can return."""
        if not self.since_roll.undo:
            return False
        self.seat.bets, self.seat.mode, offers = self.since_roll.undo.pop()
        # Someone who has pressed Ready stays so, and no later press would take an offer.
        self.since_roll.offers = replace(offers, are_over=self.since_roll.offers.are_over)
        return True

    def cap_offers(self, totals: Bets) -> None:
        """These totals came too late to be bet. A lost line bet is offered for no more."""
        lines, wanted = dict(self.since_roll.offers.lines), dict(self.since_roll.offers.wanted)
        for line in (line.value for line in Line if line in totals):
            if line in lines:
                lines[line] = min(lines[line], totals[line])
            if totals[line] < self.seat.bets.get(line, 0):
                wanted[line] = totals[line]
        self.since_roll.offers = replace(self.since_roll.offers, lines=lines, wanted=wanted)

    def _lines_offered(self) -> dict[str, int]:
        """An offer does not grow when a take-down frees money, since no page has shown more."""
        if self.table.state.is_on:
            return {}
        staked = max(sum(self.start.bets.values()), self.seat.on_layout)
        rail, offered = (self.seat.bankroll - staked) // DOLLAR * DOLLAR, {}
        for line, stake in self.since_roll.offers.lines.items():
            if min(stake, rail) >= self.table.rules.minimum and line not in self.seat.bets:
                offered[line] = min(stake, rail)
                rail -= offered[line]
        return offered


def _without(totals: Mapping[str, int], names: Container[str]) -> dict[str, int]:
    return {name: total for name, total in totals.items() if name not in names}
