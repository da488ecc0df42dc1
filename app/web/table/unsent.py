"""A player's unsent chips: those offered, typed or called for, and not yet staked.

A form that comes after the roll, or holds the dice, stakes nothing. Its chips travel in the
address of the page that answers it, so they also outlast a reload.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from werkzeug.datastructures import MultiDict

from app.casino.routines.routine import Plan
from app.casino.rules.bet_limits import BetsRefused
from app.casino.rules.spots import BetsMode
from app.casino.seats.history import TableThrow
from app.casino.seats.seat import Seat
from app.casino.table.hosted import Guest
from app.casino.table.table import Table
from app.casino.table.unsent import Change, Ending, Left, what_is_left, widest_limits
from app.game.bets import DOLLAR
from app.storage.games.tables import StoredTable
from app.text.table import bet_help, dealer
from app.text.table.changes import describe
from app.text.table.wording import payout, spot_name
from app.web.forms import Refused
from app.web.table.calls import CallHelp, help_with, refusals, tell
from app.web.table.forms import MoveForm, read_bets, write_bets
from app.web.visit import store

_LONGEST_AMOUNT, _LONGEST_CALL = 12, 200  # characters, so that the address stays short


@dataclass
class Unsent:
    index: int
    standing: Seat
    seat: Seat  # a copy, with the unsent chips too, unless there are `reasons` against them
    offered: dict[str, int]  # the totals that the table or a routine suggests
    offered_mode: BetsMode
    mode: BetsMode
    typed: dict[str, str]
    shown: dict[str, int]  # each total that is not the one that stands
    reasons: dict[str, str]
    advice: str | None  # None for a seat with no routine
    # For the script: each total as it came, and what the rolls since have left of it, if anything.
    left: dict[str, tuple[str, str | None]]
    since: int | None  # the rolls that had been thrown when they were laid
    what_became: str  # the same in the dealer's words; blank if they changed nothing
    # For the script: the dealer's answer to a question or a call, and the fields that it changed.
    answer: str = ""
    called: dict[str, str] | None = None  # None unless a call was accepted
    help: CallHelp | None = None  # with a call that was refused

    @property
    def has_changes(self) -> bool:
        return bool(self.shown) or self.mode is not self.standing.mode

    @property
    def against(self) -> str:
        return write_bets(self.standing.bets)


def unsent_of(
    stored: StoredTable, guest: Guest, sent: MultiDict[str, str], was_refused: bool
) -> Unsent:
    """`sent` is a refused form, or a query of unsent chips that may also `tell` or `ask`."""
    table = stored.hosted.table
    standing, form, plan = table.seats[guest.seat], MoveForm(table, sent), table.advice(guest.seat)
    offered = _offered(table, guest, plan)
    spots = table.layout.spots
    left = _left_of(stored, guest, form)
    now = {name: _text_left(text, left.get(name)) for name, text in form.typed.items()}
    typed = {
        name: text
        for name, text in now.items()
        if text is not None
        and name in spots
        and (was_refused or not widest_limits(spots[name], table, standing.bets).is_fixed)
    }
    totals = offered | read_bets(typed)[0]
    offered_mode = plan.mode if plan else standing.mode
    has_checkbox = "working" in sent
    unsent = Unsent(
        index=guest.seat,
        standing=standing,
        seat=replace(standing),
        offered=offered,
        offered_mode=offered_mode,
        mode=(form.mode if has_checkbox else form.bets_mode.data) or offered_mode,
        typed=typed,
        shown={
            name: total for name, total in totals.items() if total != standing.bets.get(name, 0)
        },
        reasons={name: reason for name, reason in form.reasons.items() if name in typed},
        advice=_advice(table, guest.seat, plan),
        left={name: (form.typed[name], text) for name, text in now.items()},
        since=form.thrown,
        what_became=dealer.what_became_of_unsent(left, table.layout),
    )
    unsent.seat.mode = unsent.mode
    try:
        unsent.seat.set_bets(totals, table.layout, table.situation)
    except BetsRefused as refused:
        unsent.reasons |= refusals(refused)
    if sent.get("ask") in spots:
        unsent.answer = _about(sent["ask"], table)
    elif was_refused:
        unsent.help = help_with(form.call.data or "", table)
    elif words := (form.tell.data or "").strip():
        _answer_call(unsent, words, table, guest)
    return unsent


def _text_left(typed: str, left: Left | None) -> str | None:
    if left is None or left.ending is Ending.KEPT:
        return typed
    return None if left.is_dropped else str(left.cents // DOLLAR)


def _offered(table: Table, guest: Guest, plan: Plan | None) -> dict[str, int]:
    if guest.seat not in table.routines:
        return guest.reminders.offer(table, guest.seat)
    bets = table.seats[guest.seat].bets
    totals = plan.totals(bets) if plan else {}
    return {name: total for name, total in totals.items() if total != bets.get(name, 0)}


def _advice(table: Table, seat: int, plan: Plan | None) -> str | None:
    if seat not in table.routines or table.routines[seat].is_refused:
        return None
    by_line: dict[int, list[str]] = {}
    for change in plan.changes if plan else ():
        by_line.setdefault(change.line, []).append(describe(change))
    routine = table.routines[seat]
    told = [f"“{routine.source(line)}”: {', '.join(made)}." for line, made in by_line.items()]
    return " ".join(told) or "Your routine changes nothing for this roll."


def _about(name: str, table: Table) -> str:
    layout = table.layout
    what, cost = bet_help.explanation(name, layout), bet_help.cost(name, layout)
    return f"{spot_name(name)}. {what} Pays {payout(name, layout)}. {cost}"


def _answer_call(unsent: Unsent, words: str, table: Table, guest: Guest) -> None:
    if unsent.reasons:
        unsent.answer = f"First mend your bets. {next(iter(unsent.reasons.values()))}"
        return
    try:
        called, unsent.answer, _ = tell(words, unsent.seat, table, guest)
    except Refused as refused:
        unsent.answer, unsent.help = refused.reasons["call"], help_with(words, table)
        return
    unsent.called = {name: str(total // DOLLAR) for name, total in called.changes.items()}
    if called.after.mode is not unsent.mode:
        unsent.called["bets-mode"] = called.after.mode


def unsent_query(stored: StoredTable, guest: Guest, form: MoveForm) -> dict[str, str]:
    """What the form would have changed, and the roll that it was made for."""
    table = stored.hosted.table
    if form.thrown is None:
        return {}
    missed = _missed(stored, form)
    stood = missed[0].settlement_of(guest.seat) if missed else table.seats[guest.seat]
    bets, mode = (stood.bets, stood.mode) if stood else ({}, BetsMode.ON)
    untouched = bets if form.against is None else form.against
    # An offer counts as untouched, so that one which was declined stays declined.
    if not missed or guest.seat not in table.routines:
        offered = _offered(table, guest, table.advice(guest.seat))
        untouched = offered | untouched if missed else untouched | offered
    query = {
        name: text[:_LONGEST_AMOUNT]
        for name, text in form.typed.items()
        if form.number or form.bets.get(name) != untouched.get(name, 0)  # a script sends no others
    }
    if against := {name: cents for name, cents in (form.against or {}).items() if name in query}:
        query["against"] = write_bets(against)
    if form.bets_mode.data not in (None, mode):
        query["bets-mode"] = form.bets_mode.data
    if form.call.data:
        query["call"] = form.call.data[:_LONGEST_CALL]
    return query | {"thrown": str(form.thrown), "after": _last_move(guest)} if query else {}


def untold_query(guest: Guest, form: MoveForm) -> dict[str, str]:
    """Keeps a call that was typed, and not told, in its field."""
    call = (form.call.data or "").strip()
    return {"call": call[:_LONGEST_CALL], "after": _last_move(guest)} if call else {}


def _missed(stored: StoredTable, form: MoveForm) -> list[TableThrow]:
    """The throws since the form's chips were laid."""
    if form.thrown is None or form.thrown == stored.hosted.table.rolls_thrown:
        return []
    return store().tables.throws(stored, form.thrown + 1)


def _left_of(stored: StoredTable, guest: Guest, form: MoveForm) -> dict[str, Left]:
    """By spot, what the rolls since have left of each total. Empty if there were none."""
    table, against = stored.hosted.table, form.against or {}
    changes = [
        Change(name, total, against.get(name, 0))
        for name, total in form.bets.items()
        if name in table.layout.spots
    ]
    missed = _missed(stored, form) if changes else []
    return {one.spot: what_is_left(one, missed, table, guest.seat) for one in changes if missed}


def is_current(query: Mapping[str, str], guest: Guest) -> bool:
    """Once the player has moved again, an old address must not bring its chips back."""
    return query.get("after") == _last_move(guest)


def _last_move(guest: Guest) -> str:
    return guest.receipt[:8] or "start"
