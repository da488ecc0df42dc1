"""Does what a player asks, whether a form or a script sent it: a move, a shortcut or a call."""

import re
import textwrap
import time
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from app.casino.routines.calls import BetCall
from app.casino.rules.bet_limits import BetsRefused
from app.casino.rules.spots import BetsMode
from app.casino.seats.history import TableThrow
from app.casino.table import shortcuts
from app.casino.table.betting import Betting
from app.casino.table.dealer import Called
from app.casino.table.hosted import MOST_CHOSEN_ROLLS, Move
from app.casino.table.readiness import StillInPlay, TableAction, TooSoon
from app.casino.table.shortcuts import IN_THE_SHEET, Shortcut
from app.casino.table.table import Table
from app.storage.games.tables import StoredTable
from app.text.advice.phrasebook import Entry, nearest
from app.text.routines import reading
from app.text.routines.mistakes import Mistake, Rewrite
from app.text.routines.parser import read_calls
from app.text.table import calls as says
from app.text.table.wording import STILL_IN_PLAY, TOO_SOON, refusal
from app.web.shared.forms import Refused
from app.web.shared.reviews import marked
from app.web.shared.visit import browser_id, dice_from, store

_LONGEST_ANSWER = 800  # characters, since an answer may travel in the cookie
# A button's label can be typed too.
_BY_LABEL = {re.sub(r"\W", "", says.LABELS[one].casefold()): one for one in IN_THE_SHEET}


def is_out_of_play(table: Table, seat: int, action: str) -> bool:
    """All that a seat which is out can still do is close the table."""
    return table.is_over or not (table.seats[seat].is_in or action == TableAction.CLOSE)


def make_move(stored: StoredTable, move: Move) -> list[TableThrow]:
    """Returns the throws that it led to, and saves nothing. Raises `Refused`."""
    table, dice_for = stored.hosted.table, partial(dice_from, stored.seed)
    if not table.has_own_dice and (move.faces or move.action is TableAction.TAKE_BACK):
        raise Refused({"action": says.NOT_OWN_DICE})
    if move.faces and table.rolls_thrown >= MOST_CHOSEN_ROLLS:
        raise Refused({"action": says.NO_MORE_CHOSEN_ROLLS})
    if move.action is TableAction.TAKE_BACK:
        if not store().tables.take_back(stored):
            raise Refused({"action": says.NOTHING_TO_TAKE_BACK})
        return []
    try:
        if table.has_own_dice and move.action in (TableAction.ROLL, TableAction.ROLL_ON):
            # One roll at a time, after its bets, so that each can be taken back to those.
            bets = Move(TableAction.BET, move.bets, move.mode)
            stored.hosted.move(browser_id(), bets, time.time(), dice_for)
            stored.keep_position()
            move = Move(faces=move.faces)
        return stored.hosted.move(browser_id(), move, time.time(), dice_for)
    except BetsRefused as refused:
        raise Refused(refusals(refused)) from None
    except TooSoon:
        raise Refused({"action": TOO_SOON}) from None
    except StillInPlay:
        raise Refused({"action": STILL_IN_PLAY}) from None


def refusals(refused: BetsRefused) -> dict[str, str]:
    return {spot: refusal(spot, limit) for spot, limit in refused.refusals.items()}


def first_refusal(refused: BetsRefused) -> str:
    return refusal(*next(iter(refused.refusals.items())))


class Told(NamedTuple):
    answer: str
    is_as_called: bool  # whether no amount was changed, and no bet left out


class CallHelp(NamedTuple):
    reason: str
    marked: tuple[str, str, str] | None = None  # the call before, at and after the fault
    rewrites: Sequence[Rewrite] = ()
    examples: Sequence[Entry] = ()


def use_shortcut(shortcut: Shortcut, betting: Betting, detail_seen: str | None = None) -> Told:
    """`detail_seen` is what its button read, if known. Raises `Refused` or `BetsRefused`."""
    called = shortcuts.trying(shortcut, betting)
    if detail_seen not in (None, says.detail(shortcut, called, betting)):
        raise Refused({"action": says.OTHER_TAB})
    done, left_out = _report(called, betting)
    betting.make(called, is_the_press=shortcut is Shortcut.PRESS)
    answer = f"{done} {left_out}".strip() or says.IF_NOTHING.get(shortcut, says.NO_CHANGE)
    return Told(answer, is_as_called=not left_out)


def tell(words: str, betting: Betting) -> Told:
    """Raises `Refused`."""
    table, squeezed = betting.table, re.sub(r"[\s.!]", "", words.casefold())
    try:
        if squeezed in _BY_LABEL:
            return use_shortcut(_BY_LABEL[squeezed], betting)
        words = f"bets {squeezed}" if squeezed in list(BetsMode) else words
        calls = read_calls(words, table.layout, table.point)
        called = betting.trying(calls)
    except Mistake as mistake:
        raise Refused({"call": str(mistake)}) from None
    except BetsRefused as refused:
        raise Refused({"call": first_refusal(refused)}) from None
    done, left_out = _report(called, betting)
    betting.make(called)
    answer = reading.of_calls(calls, table.layout, table.point) if calls else ""
    # The reading of a new bet has its amounts already.
    are_only_bets = all(isinstance(call, BetCall) for call in calls)
    are_all_new = called.changes and called.changes.keys().isdisjoint(called.before.bets)
    if not (are_only_bets and are_all_new):
        answer += " " + (f"{done} {left_out}".strip() or says.NO_CHANGE)
    return Told(textwrap.shorten(answer, _LONGEST_ANSWER), is_as_called=not left_out)


def _report(called: Called, betting: Betting) -> tuple[str, str]:
    """What making the calls will do, and where that is not what was called for."""
    layout = betting.table.layout
    done = says.what_was_done(called.before, called.after, layout)
    if not done and betting.is_changed_by(called):
        done = says.DECLINED
    return done, says.what_was_not(called, layout)


def help_with(words: str, reason: str, table: Table) -> CallHelp:
    """For a call that was refused."""
    try:
        read_calls(words, table.layout, table.point)
    except Mistake as mistake:
        examples = nearest(words, table.layout, at_dealer=True) if mistake.at else []
        return CallHelp(mistake.sentence, marked(mistake.at), mistake.rewrites, examples)
    return CallHelp(reason)
