"""Telling the dealer: a typed call, or one of his shortcuts."""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from app.casino.routines.calls import (
    BetCall,
    Call,
    OddsCall,
    Parlay,
    Press,
    SameBets,
    SetMode,
    TakeDown,
)
from app.casino.routines.targets import place_bets, smallest_group_bet
from app.casino.rules.bet_limits import BetsRefused
from app.casino.rules.spots import BetsMode
from app.casino.seats.memory import HIT_FAMILIES
from app.casino.seats.seat import Seat
from app.casino.table.dealer import Called, make_calls
from app.casino.table.hosted import Guest
from app.casino.table.readiness import Move, TableAction
from app.casino.table.reminders import FULL, ODDS_CHOICES
from app.casino.table.table import Table
from app.text.advice.phrasebook import Entry, nearest
from app.text.routines import reading
from app.text.routines.mistakes import Mistake, Rewrite
from app.text.routines.parser import read_calls
from app.text.table.calls import what_was_done, what_was_not
from app.text.table.wording import refusal
from app.text.wording import money
from app.web.forms import Refused
from app.web.reviews import marked
from app.web.table.forms import MoveForm

UNTOLD = "You did not tell the dealer “{}”, so it is not staked."
NO_CHANGE = "That changes nothing now."
UNSURE = "Press Set my bets to tell the dealer that, or erase it."
_LONGEST_ECHO, _LONGEST_ANSWER = 60, 800  # characters, since an answer may travel in the cookie
_BUTTONS_OF_1_2 = {"same-bets-button": "same", "full-odds-button": "full"}
_NO_ODDS = "There are no odds to add now."
_NO_NUMBER = "You have no bet on a number to press."


class Shortcut(NamedTuple):
    label: str  # which is also the call that its button sends
    call: Call
    detail: str = ""
    if_nothing: str = ""  # what the dealer says when it changes nothing


class Told(NamedTuple):
    called: Called
    answer: str
    is_as_called: bool  # whether no amount was changed, and no bet left out


class CallHelp(NamedTuple):
    marked: tuple[str, str, str] | None  # the call before, at and after the fault
    rewrites: Sequence[Rewrite]
    examples: list[Entry]


def odds_id(times: int) -> str:
    return "full" if times == FULL else f"odds-{times}"


def shortcuts(seat: Seat, table: Table) -> dict[str, Shortcut]:
    """By the id of its button. `seat` has the unsent chips too."""
    spots, last = table.layout.spots, seat.memory.last
    numbers = tuple(name for name in seat.bets if spots[name].family in HIT_FAMILIES)
    rolled = tuple(name for name in numbers if spots[name].number == last.total)
    pressed, which = (rolled, f"the {last.total}") if rolled else (numbers, "all numbers")
    winners = tuple(name for name in last.won if name in seat.bets)
    won = tuple(name for name in winners if name in rolled) or winners
    # A win is added once: a bet that has been raised since has had it.
    won = tuple(name for name in won if seat.bets[name] <= last.bets[name])
    found = {}
    for group in ("inside", "across"):
        units, cents = smallest_group_bet(group, table.layout)
        call = BetCall(targets=place_bets(group), units=units)
        found[group] = Shortcut(group.capitalize(), call, money(cents))
    found |= {
        "same": Shortcut("Same bets", SameBets(), "", "There is no bet to put back now."),
        "press": Shortcut("Press", Press(targets=pressed), which, _NO_NUMBER),
        "up-a-unit": Shortcut("Up a unit", Press(targets=pressed, units=1), which, _NO_NUMBER),
        "parlay": Shortcut("Parlay", Parlay(targets=won), "", "There is no win left to add."),
        "all-down": Shortcut("Take down", TakeDown(), "everything"),
    }
    for times in ODDS_CHOICES:
        label = "Full odds" if times == FULL else f"{times}\N{MULTIPLICATION SIGN} odds"
        found[odds_id(times)] = Shortcut(label, OddsCall(multiple=times), "", _NO_ODDS)
    return found


def tell(words: str, seat: Seat, table: Table, guest: Guest) -> Told:
    """Nothing given is changed. Raises `Refused`."""
    shortcut = _shortcut_named(words, seat, table)
    try:
        calls: Sequence[Call] = (
            [shortcut.call] if shortcut else read_calls(words, table.layout, table.point)
        )
        called = make_calls(calls, table, guest.seat, seat, guest.reminders)
    except Mistake as mistake:
        raise Refused({"call": str(mistake)}) from None
    except BetsRefused as refused:
        raise Refused({"call": next(iter(refusals(refused).values()))}) from None
    done, not_done = what_was_done(called, table.layout), what_was_not(called, table.layout)
    if shortcut:
        answer = f"{done} {not_done}".strip() or shortcut.if_nothing or NO_CHANGE
    else:
        answer = reading.of_calls(calls, table.layout, table.point)
        # The reading of a new bet has its amounts already.
        are_new = called.changes and not called.changes.keys() & seat.bets.keys()
        if not (are_new and all(isinstance(call, BetCall) for call in calls)):
            answer += " " + (f"{done} {not_done}".strip() or NO_CHANGE)
    return Told(called, textwrap.shorten(answer, _LONGEST_ANSWER), not not_done)


def help_with(words: str, table: Table) -> CallHelp | None:
    """None unless the call cannot be read."""
    try:
        read_calls(words, table.layout, table.point)
    except Mistake as mistake:
        examples = nearest(words, table.layout, at_dealer=True) if mistake.at else []
        return CallHelp(marked(mistake.at), mistake.rewrites, examples)
    return None


def move_of(form: MoveForm, table: Table, guest: Guest, untold: str) -> tuple[Move, str]:
    """What the form asks for, and what the dealer says to it. Raises `Refused` or `BetsRefused`.

    Our page's buttons send `untold` to say that they do not tell the dealer what is in `call`.
    """
    if form.reasons:
        raise Refused(form.reasons)
    action, typed = form.action.data, (form.call.data or "").strip()
    if not action.sets_bets:
        return Move(action, phrase=form.good_phrase), ""
    if typed and untold == "enter":  # it may have been pressed in that very field
        raise Refused({"call": UNSURE})
    words = (form.tell.data or "").strip() or ("" if untold else typed)
    echo = textwrap.shorten(typed, _LONGEST_ECHO, placeholder=" …")
    said = UNTOLD.format(echo) if typed not in ("", words) else ""
    if not words:
        return Move(action, form.bets, form.mode, form.good_phrase), said

    standing = table.seats[guest.seat]
    seat = replace(standing, mode=form.mode or standing.mode)
    seat.set_bets(form.bets, table.layout, table.situation)
    told = tell(words, seat, table, guest)
    if action is TableAction.BET or not told.is_as_called:  # otherwise the roll is the news
        said = f"{told.answer} {said}".strip()
    totals = dict.fromkeys(standing.bets, 0) | told.called.after.bets
    return Move(action, totals, told.called.after.mode, form.good_phrase), said


def refusals(refused: BetsRefused) -> dict[str, str]:
    return {spot: refusal(spot, limit) for spot, limit in refused.refusals.items()}


def _shortcut_named(words: str, seat: Seat, table: Table) -> Shortcut | None:
    known, plain = shortcuts(seat, table), _plain(words)
    if words in _BUTTONS_OF_1_2:
        return known[_BUTTONS_OF_1_2[words]]
    for one in [*known.values(), *(Shortcut(mode, SetMode(mode)) for mode in BetsMode)]:
        if plain == _plain(one.label):
            return one
    return None


def _plain(words: str) -> str:
    return re.sub(r"[\s.!]", "", words.casefold().replace("\N{MULTIPLICATION SIGN}", "x"))
