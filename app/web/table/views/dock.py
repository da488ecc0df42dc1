"""The controls under the felt. Each keeps its place, whether or not it can be used now."""

from collections.abc import Mapping
from typing import NamedTuple

from app.casino.rules.bet_limits import BetsRefused
from app.casino.seats.seat import Seat
from app.casino.table import shortcuts
from app.casino.table.betting import Betting
from app.casino.table.readiness import Readiness, TableAction
from app.casino.table.shortcuts import IN_THE_SHEET, Shortcut
from app.casino.table.table import Table
from app.game.bets import DOLLAR
from app.game.dice import Roll
from app.text.table.calls import LABELS, detail
from app.text.table.wording import signed
from app.text.wording import money, tone

LOW_CHIPS = (1, 5, 25, 100)
HIGH_CHIPS = (1000, 500)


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
        label=label,
        action=TableAction.ROLL_ON if ready and ready.rolling_on else TableAction.ROLL,
        is_ready=ready is not None,
        would_throw=set(readiness.waited_for) <= {seat} and not readiness.yet_to_sit,
    )


def _rack(table: Table) -> tuple[int, ...]:
    """It goes by the buy-in and not the bankroll, so that the chips never change during play."""
    rack = tuple(chip for chip in LOW_CHIPS if chip * DOLLAR <= table.buy_in)
    largest_useful = max(table.buy_in // 10, 5 * table.rules.minimum)
    for chip in HIGH_CHIPS:  # there is room for one more
        if chip * DOLLAR <= largest_useful:
            return (*rack, chip)
    return rack


class Button(NamedTuple):
    shortcut: Shortcut
    label: str
    detail: str  # its amount, or else what it would act on
    is_useful: bool  # whether it would change a bet


class Buttons(NamedTuple):
    """The dealer's shortcuts, and where each is shown."""

    in_sheet: list[Button]
    at_hand: list[Button]  # those that suit the moment, which need no sheet
    same: Button | None  # while it has something to offer
    is_timely: bool  # whether the last roll has asked something that the player has yet to answer
    too_little: str  # blank unless the seat has no bet, and less than the minimum


def buttons(betting: Betting) -> Buttons:
    at_hand, is_timely = shortcuts.at_hand(betting)
    every = {one: _button(one, betting) for one in {*IN_THE_SHEET, *at_hand}}
    same = every[Shortcut.SAME_BETS] if every[Shortcut.SAME_BETS].is_useful else None
    return Buttons(
        in_sheet=[every[one] for one in IN_THE_SHEET],
        at_hand=[every[one] for one in at_hand],
        same=same,
        is_timely=is_timely or bool(same and shortcuts.is_time_for_same_bets(betting)),
        too_little=_too_little(betting.seat, betting.table),
    )


def _button(shortcut: Shortcut, betting: Betting) -> Button:
    try:
        called = shortcuts.trying(shortcut, betting)
    except BetsRefused:
        called = None
    is_useful = bool(called and (called.changes or called.totals.keys() & betting.offered.keys()))
    return Button(shortcut, LABELS[shortcut], detail(shortcut, called, betting), is_useful)


def _too_little(seat: Seat, table: Table) -> str:
    if seat.bets or seat.bankroll >= table.rules.minimum:
        return ""
    return (
        f"Your {money(seat.bankroll)} is under the {money(table.rules.minimum)} minimum. "
        "Hardways and propositions still take it."
    )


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
    if cents < 0:
        return f"\N{MINUS SIGN}{amount}"
    return f"+{amount}" if cents else amount
