"""The controls under the felt. Each keeps its place, whether or not it can be used now."""

from collections.abc import Mapping
from typing import NamedTuple

from app.casino.routines.targets import smallest_group_bet
from app.casino.table.hosted import HostedTable
from app.casino.table.readiness import Readiness, TableAction
from app.casino.table.table import Table
from app.game.bets import DOLLAR
from app.game.dice import Roll
from app.text.table.wording import signed
from app.text.wording import money, tone
from app.web.table.unsent import SAME_BETS, Unsent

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


def dock_view(readiness: Readiness, seat: int, is_alone: bool) -> DockView:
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
    )


def _rack(table: Table) -> tuple[int, ...]:
    """By the buy-in and not the present bankroll, so that no chip changes under the thumb."""
    most = max(table.buy_in // CHIPS_IN_A_BUY_IN, 5 * table.rules.minimum) // DOLLAR
    affordable = [chip for chip in LOW_CHIPS if chip * DOLLAR <= table.buy_in]
    return (*affordable, *[chip for chip in HIGH_CHIPS if chip <= most][:1])


class Shortcut(NamedTuple):
    id: str
    label: str
    detail: str
    call: str


def shortcuts(hosted: HostedTable, unsent: Unsent) -> list[Shortcut]:
    layout, last, bets = hosted.table.layout, hosted.last_throw, unsent.seat.bets
    totals = {
        group: money(smallest_group_bet(group, layout).total) for group in ("inside", "across")
    }
    placed = [n for n in layout.points if f"place-{n}" in bets or f"buy-{n}" in bets]
    if last and last.dice.total in placed:
        numbers, detail = str(last.dice.total), f"the {last.dice.total}"
    else:
        numbers, detail = " and ".join(map(str, placed)) or "across", "every number"
    return [
        *(
            Shortcut(group, group.capitalize(), total, f"{total} {group}")
            for group, total in totals.items()
        ),
        Shortcut("same", "Same bets", "replace losers", SAME_BETS),
        Shortcut("press", "Press", detail, f"press {numbers}"),
        Shortcut("up-a-unit", "Up a unit", detail, f"press {numbers} 1 unit"),
        Shortcut("all-down", "Take down", "everything", "take down everything"),
    ]


class TotalView(NamedTuple):
    total: int
    short: str  # the least that it would bring, in a few characters
    tone: str
    can_pay_more: bool  # as a hardway or a hop does
    spoken: str


def if_it_rolls(nets: Mapping[Roll, int] | None) -> list[TotalView]:
    """`nets` is None while the bets cannot be made, and so have no preview."""
    if nets is None:
        return [TotalView(total, "?", "push", False, "unknown") for total in range(2, 13)]
    return [_total(total, nets) for total in range(2, 13)]


def _total(total: int, nets: Mapping[Roll, int]) -> TotalView:
    ways = {r: cents for r, cents in nets.items() if r.total == total and r.first <= r.second}
    least = min(ways.values())
    better = [
        f", or {signed(cents)} on {roll.first} and {roll.second}"
        for roll, cents in ways.items()
        if cents > least
    ]
    return TotalView(
        total, _short(least), tone(least), bool(better), signed(least) + "".join(better)
    )


def _short(cents: int) -> str:
    dollars = abs(cents) / DOLLAR
    if dollars >= 10_000:
        amount = f"{dollars / 1000:.0f}k"
    else:
        amount = f"{dollars:.2f}".removesuffix(".00") if dollars < 10 else str(int(dollars))
    return ("+" if cents > 0 else "\N{MINUS SIGN}" if cents < 0 else "") + amount
