"""Every change to a stored table: load, one call on the context, save.

Friends move at the same moment, so the loser of a race loads the table again and repeats its call.
"""

import time
from collections.abc import Callable
from functools import partial

from flask import abort

from app.casino.seats.history import TableThrow
from app.casino.table.readiness import Move
from app.storage.games.tables import StoredTable
from app.web.visit import browser_id, dice_from, remember_browser, store


def stored_table(table_id: str) -> StoredTable:
    """Its address is all that anyone needs to see a table."""
    return store().tables.load(table_id) or abort(404)


def make_move(table_id: str, choose: Callable[[StoredTable], Move | None]) -> StoredTable:
    """Make this browser's move. `choose` sees the table as it stands, and may decline to move."""
    while True:
        stored = stored_table(table_id)
        move = choose(stored)
        if move is None or store().tables.save(stored, _play(stored, move)):
            return stored


def take_seat(table_id: str, name: str) -> None:
    """Seat this browser, or rename the seat that it has. Raises `SeatRefused`."""
    browser = remember_browser()
    while True:
        stored = stored_table(table_id)
        hosted, is_new = stored.hosted, browser not in stored.hosted.guests
        if is_new:
            hosted.join(browser, name, time.time())
        elif hosted.table.is_over or not hosted.rename(browser, name):
            return
        if store().tables.save(stored, newcomer=browser if is_new else None):
            return


def _play(stored: StoredTable, move: Move) -> list[TableThrow]:
    return stored.hosted.move(browser_id(), move, time.time(), partial(dice_from, stored.seed))
