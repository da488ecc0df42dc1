"""Makes a move such as Roll, whether a form or the page's script sent it."""

import time
from functools import partial

from app.casino.rules.bet_limits import BetsRefused
from app.casino.seats.history import TableThrow
from app.casino.table.readiness import Move, StillInPlay, TableAction, TooSoon
from app.casino.table.table import Table
from app.storage.games.tables import StoredTable
from app.text.table.wording import STILL_IN_PLAY, TOO_SOON, refusal
from app.web.shared.forms import Refused
from app.web.shared.visit import browser_id, dice_from


def is_out_of_play(table: Table, seat: int, action: str) -> bool:
    """All that a seat which is out can still do is close the table."""
    return table.is_over or not (table.seats[seat].is_in or action == TableAction.CLOSE)


def make_move(stored: StoredTable, move: Move) -> list[TableThrow]:
    """Returns the throws that it led to, and saves nothing. Raises `Refused`."""
    try:
        return stored.hosted.move(browser_id(), move, time.time(), partial(dice_from, stored.seed))
    except BetsRefused as refused:
        raise Refused(refusals(refused)) from None
    except TooSoon:
        raise Refused({"action": TOO_SOON}) from None
    except StillInPlay:
        raise Refused({"action": STILL_IN_PLAY}) from None


def refusals(refused: BetsRefused) -> dict[str, str]:
    return {spot: refusal(spot, limit) for spot, limit in refused.refusals.items()}
