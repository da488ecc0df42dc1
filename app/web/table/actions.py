"""What the page's script sends: its queue of taps, calls and moves that have no answer yet.

The actions are numbered, so one that is sent again counts once. Each says which roll it was made
after, and which action's answer the player had seen by then.
"""

import time
from dataclasses import dataclass, field, replace
from typing import Annotated
from urllib.parse import parse_qsl

import msgspec
from flask import session
from msgspec import Meta
from werkzeug.datastructures import MultiDict

from app.casino.rules.bet_limits import BetsRefused
from app.casino.rules.spots import Family, Spot
from app.casino.seats.history import TableThrow
from app.casino.table.betting import MODE, Betting, Change
from app.casino.table.hosted import Move, Tab
from app.casino.table.readiness import TableAction
from app.casino.table.shortcuts import Shortcut
from app.game.bets import DOLLAR, Line
from app.storage.games.tables import StoredTable
from app.text.table import calls as says
from app.text.table.bet_help import in_a_sentence
from app.text.table.dealer import lost_cents
from app.web.shared.forms import UNKNOWN_ACTION, Refused
from app.web.shared.visit import browser_id
from app.web.table import moves
from app.web.table.forms import MoveForm, read_bets
from app.web.table.moves import CallHelp, is_out_of_play, make_move

MOST_AT_ONCE = 50  # the script sends the rest again
_LONGEST_SAID = 1_000  # characters
_CHANGES = {change.value: change for change in Change}
_MOVES = {move.value: move for move in TableAction}

_Count = Annotated[int, Meta(ge=0, le=10**9)]


class QueuedAction(msgspec.Struct):
    number: _Count
    kind: str  # a `Change` or a `TableAction`
    thrown: _Count
    seen: _Count
    taken_back: _Count | None = None  # the table's number of take-backs, as the page had it
    faces: str = ""  # of a roll that was chosen
    spot: str = ""
    dollars: Annotated[int, Meta(ge=1, le=1_000)] = 1  # of a chip
    # A total, call, mode or phrase as typed; a shortcut's name; or a move's offers, as a query.
    value: str = ""
    label: str | None = None  # the detail on a shortcut's button, unless that was out of date


@dataclass
class QueueAnswer:
    """What the dealer says to a queue."""

    tab: Tab  # which has the dealer's remarks, and the last action taken
    done: list[str] = field(default_factory=list)  # for a screen reader
    is_refusal: bool = False
    call_help: CallHelp | None = None
    throws: list[TableThrow] = field(default_factory=list)


def read_actions(text: str) -> list[QueuedAction]:
    """Raises `ValueError`."""
    return msgspec.json.decode(text, type=list[QueuedAction])


def take_actions(actions: list[QueuedAction], tab: Tab, stored: StoredTable) -> QueueAnswer:
    """Makes each action that the server has not already taken from that tab."""
    answer, remarks = QueueAnswer(tab), []
    if actions:
        was_answer_lost = actions[0].number <= tab.taken
        answer.is_refusal = actions[0].seen < tab.refused  # one that the player had not yet seen
        if was_answer_lost or answer.is_refusal:
            remarks.append(tab.said)
    for action in actions[:MOST_AT_ONCE]:
        if action.number <= tab.taken:
            continue
        tab.taken = action.number
        try:
            remarks.append(_take(action, stored, answer))
        except Refused as refusal:
            tab.refused, answer.is_refusal = action.number, True
            remarks += refusal.reasons.values()
        if action.kind == Change.CALL:  # each can take a tenth of a second to read
            break
        if action.kind in _MOVES and stored.hosted.table.has_own_dice:  # each is saved by itself
            break
    tab.said = " ".join(dict.fromkeys(filter(None, remarks)))[-_LONGEST_SAID:]
    return answer


def _take(action: QueuedAction, stored: StoredTable, answer: QueueAnswer) -> str:
    """Returns the dealer's remark, which may be blank. Raises `Refused`."""
    hosted = stored.hosted
    betting, table = hosted.betting(browser_id()), hosted.table
    if is_out_of_play(table, betting.index, action.kind):
        raise Refused({"action": says.OUT_OF_PLAY})
    if action.taken_back not in (None, hosted.taken_back):
        raise Refused({"action": says.SINCE_TAKEN_BACK})
    rolls_late = abs(table.rolls_thrown - action.thrown)  # a restored table can be behind
    if action.kind in _MOVES:
        move = _move(action, betting, rolls_late, answer.tab.refused > action.seen)
        answer.throws += make_move(stored, move)
        return says.TAKEN_BACK if move.action is TableAction.TAKE_BACK else ""

    change = _CHANGES.get(action.kind)
    has_a_spot = change in (Change.CHIP, Change.TAKE_DOWN, Change.TOTAL)
    if change is None or (has_a_spot and action.spot not in table.layout.spots):
        raise Refused({"action": UNKNOWN_ACTION})
    hosted.readiness.see(betting.index, time.time())
    if rolls_late:
        betting.cap_offers(_lines_wanted(change, action))
    if not change.counts_after(rolls_late):
        raise Refused({"action": says.dropped(change, action.spot)})
    before = replace(betting.seat)
    try:
        remark = _change(change, action, betting, is_late=rolls_late > 0)
    except BetsRefused as refused:
        late = says.dropped(change, action.spot) if rolls_late and change is Change.CHIP else ""
        raise Refused({"action": f"{late} {moves.first_refusal(refused)}".strip()}) from None
    except Refused as refusal:
        if change is Change.CALL:
            answer.call_help = moves.help_with(action.value, refusal.reasons["call"], table)
        raise
    answer.done.append(says.what_was_done(before, betting.seat, table.layout))
    changed = dict(betting.seat.bets.items() - before.bets.items())
    return f"{remark} {lost_cents(changed, table)}".strip()


def _move(action: QueuedAction, betting: Betting, rolls_late: int, follows_a_refusal: bool) -> Move:
    kind = _MOVES[action.kind]
    if rolls_late and kind is not TableAction.WAIT:  # a player can always stop the dice
        raise Refused({"action": f"{says.ALREADY_ROLLED} {says.ROLL_WAITS}"})
    if not kind.sets_bets:
        return Move(kind)
    if follows_a_refusal:
        raise Refused({"action": says.ROLL_WAITS})
    shown = dict(parse_qsl(action.value))
    shown_mode = shown.pop(MODE, "")
    mode = betting.offered_mode if shown_mode == betting.offered_mode else None
    faces = _read({"faces": action.faces}, betting).faces.data if action.faces else None
    return Move(kind, betting.offers_among(read_bets(shown)[0]), mode, faces=faces)


def _change(change: Change, action: QueuedAction, betting: Betting, is_late: bool) -> str:
    """Raises `Refused` or `BetsRefused`."""
    name = action.spot
    match change:
        case Change.CHIP:
            tapped = betting.add_chip(name, action.dollars * DOLLAR, is_late)
            spot = betting.table.layout.spots[name]
            became = says.what_a_chip_became(spot, tapped, betting.seat.bets[name])
            return f"{_first_explanation(spot)} {became}".strip()
        case Change.TAKE_DOWN:
            name = betting.where_it_went(name) if is_late else name
            is_empty = name not in betting.seat.bets and name not in betting.offered
            betting.take_down(name)
            return says.nothing_to_take_down(name) if is_empty else ""
        case Change.UNDO:
            return "" if betting.undo() else says.NOTHING_TO_UNDO
        case Change.CALL:
            return moves.tell(action.value, betting).answer
        case Change.SHORTCUT if action.value in list(Shortcut):
            return moves.use_shortcut(Shortcut(action.value), betting, action.label).answer
        case Change.SHORTCUT:
            raise Refused({"action": UNKNOWN_ACTION})
    # A total, a mode and a phrase are each one field of the form, so the form reads them.
    field_name = {Change.MODE: MODE, Change.PHRASE: "phrase"}.get(change, name)
    form = _read({field_name: action.value}, betting)
    if form.good_phrase is not None:
        betting.table.set_phrase(betting.index, form.good_phrase)
    betting.set_totals(form.bets, form.mode)
    return ""


def _first_explanation(spot: Spot) -> str:
    """Blank once this browser has been told of that kind of bet."""
    kind = spot.name if spot.family is Family.PROPOSITION else spot.family.value
    if kind in session.get("explained", []):
        return ""
    session["explained"] = [*session.get("explained", []), kind]
    return in_a_sentence(spot)


def _read(fields: dict[str, str], betting: Betting) -> MoveForm:
    form = MoveForm(betting.table, MultiDict(fields))
    if form.reasons:
        raise Refused(form.reasons)
    return form


def _lines_wanted(change: Change, action: QueuedAction) -> dict[str, int]:
    """The most that a late action may have wanted on each line."""
    if change is Change.TOTAL:
        return read_bets({action.spot: action.value})[0]
    if change is Change.TAKE_DOWN:
        return {action.spot: 0}
    return {line.value: 0 for line in Line} if action.value == Shortcut.ALL_DOWN else {}
