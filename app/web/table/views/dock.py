"""The controls under the felt. Each keeps its place, whether or not it can be used now."""

import math
from typing import NamedTuple

from app.casino.readiness import SECONDS_BEFORE_SKIP, Readiness, TableAction
from app.casino.table import Table
from app.game.bets import DOLLAR

LOW_CHIPS = (1, 5, 25, 100)
# A larger chip joins the rack once the buy-in is this many of it, or the minimum a fifth of it.
HIGH_CHIPS, CHIPS_IN_A_BUY_IN = (1000, 500), 10


class DockView(NamedTuple):
    rack: tuple[int, ...]
    first_chip: int
    label: str  # of the main button
    action: TableAction
    is_ready: bool
    would_throw: bool  # whether everyone else is ready
    can_hold: bool
    skip_in: int | None  # seconds until "Roll without them"; None unless the seat is ready
    skip_after: int


def dock_view(readiness: Readiness, seat: int, is_alone: bool, now: float) -> DockView:
    table, ready = readiness.table, readiness.ready.get(seat)
    rack = _rack(table)
    label = "Roll" if is_alone or seat == table.shooter else "Ready"
    return DockView(
        rack=rack,
        first_chip=max(
            chip for chip in rack if chip * DOLLAR <= max(table.rules.minimum, 5 * DOLLAR)
        ),
        label="Update bets" if ready else label,
        action=TableAction.ROLL_ON if ready and ready.rolling_on else TableAction.ROLL,
        is_ready=ready is not None,
        would_throw=set(readiness.waited_for) <= {seat} and not readiness.yet_to_sit,
        can_hold=ready is not None or seat in readiness.away,
        skip_in=seconds_until(readiness.may_skip_from(seat), now),
        skip_after=SECONDS_BEFORE_SKIP,
    )


def seconds_until(moment: float | None, now: float) -> int | None:
    return None if moment is None else max(0, math.ceil(moment - now))


def _rack(table: Table) -> tuple[int, ...]:
    """By the buy-in and not the present bankroll, so that no chip changes under the thumb."""
    most = max(table.buy_in // CHIPS_IN_A_BUY_IN, 5 * table.rules.minimum) // DOLLAR
    affordable = [chip for chip in LOW_CHIPS if chip * DOLLAR <= table.buy_in]
    return (*affordable, *[chip for chip in HIGH_CHIPS if chip <= most][:1])
