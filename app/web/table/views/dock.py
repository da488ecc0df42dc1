"""The buttons under the felt, for someone who is still in."""

import math
from typing import NamedTuple

from app.casino.readiness import Readiness, TableAction
from app.game.bets import DOLLAR

RACK = (1, 5, 10, 25, 100)
HIGH_RACK = (1, 10, 25, 100, 1000)
HIGH_BUY_IN = 5_000 * DOLLAR


class DockView(NamedTuple):
    chips: tuple[int, ...]
    label: str  # of the main button
    action: str
    is_ready: bool
    skip_in: int | None  # seconds until "Roll without them", for someone who is kept waiting


def dock_view(readiness: Readiness, seat: int, now: float) -> DockView:
    table = readiness.table
    chips = HIGH_RACK if table.buy_in >= HIGH_BUY_IN else RACK
    allowed_from = readiness.may_skip_from(seat)
    if allowed_from is None:
        throws = seat == table.shooter or table.people_in == [seat]
        return DockView(chips, "Roll" if throws else "Ready", TableAction.ROLL, False, None)
    action = TableAction.ROLL_ON if readiness.ready[seat].rolling_on else TableAction.ROLL
    return DockView(chips, "Update bets", action, True, max(0, math.ceil(allowed_from - now)))
