"""A form that comes after the roll, or holds the dice, stakes nothing. Its chips stay unsent.

They travel in the address of the page that answers it, so they also outlast a reload.
"""

from collections.abc import Mapping

from app.casino.rules.spots import BetsMode
from app.casino.seats.history import Settlement
from app.casino.seats.seat import Seat
from app.casino.table.hosted import Guest
from app.storage.games.tables import StoredTable
from app.web.table.forms import MoveForm
from app.web.visit import store

_LONGEST_AMOUNT, _LONGEST_CALL = 12, 200  # characters, so that the address stays short


def unsent_query(stored: StoredTable, guest: Guest, form: MoveForm, thrown: str) -> dict[str, str]:
    """What the form would have changed. A bet that merely stood, and has since lost, is not."""
    table = stored.hosted.table
    if thrown not in map(str, range(table.rolls_thrown + 1)):
        return {}
    stood: Seat | Settlement | None = table.seats[guest.seat]
    if int(thrown) < table.rolls_thrown:
        (missed,) = store().tables.throws(stored, int(thrown) + 1, int(thrown) + 1)
        stood = missed.settlement_of(guest.seat)
    bets, mode = (stood.bets, stood.mode) if stood else ({}, BetsMode.ON)
    unchanged = guest.reminders.offer(table, guest.seat) | bets  # so a declined offer stays so
    query = {
        name: text[:_LONGEST_AMOUNT]
        for name, text in form.typed.items()
        if form.bets.get(name) != unchanged.get(name, 0)
    }
    if form.bets_mode.data not in (None, mode):
        query["bets-mode"] = form.bets_mode.data
    if form.call.data:
        query["call"] = form.call.data[:_LONGEST_CALL]
    return query | {"after": _last_move(guest)} if query else {}


def is_current(query: Mapping[str, str], guest: Guest) -> bool:
    """Once the player has moved again, an old address must not bring its chips back."""
    return query.get("after") == _last_move(guest)


def _last_move(guest: Guest) -> str:
    return guest.receipt[:8] or "start"
