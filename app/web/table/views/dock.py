"""The controls under the felt. Each keeps its place, whether or not it can be used now."""

from collections.abc import Mapping
from typing import NamedTuple

from app.casino.routines.calls import OddsCall, Parlay, Press, SameBets
from app.casino.rules.bet_limits import BetsRefused
from app.casino.rules.line_bets import Odds
from app.casino.seats.memory import HIT_FAMILIES, LastRoll
from app.casino.seats.seat import Seat
from app.casino.table.dealer import make_calls
from app.casino.table.hosted import Guest
from app.casino.table.readiness import Readiness, TableAction
from app.casino.table.reminders import ODDS_CHOICES
from app.casino.table.table import Table
from app.game.bets import DOLLAR
from app.game.dice import Roll
from app.game.states import Outcome
from app.text.table.wording import signed, spot_name
from app.text.wording import money, tone
from app.web.table.calls import Shortcut, odds_id, shortcuts
from app.web.table.unsent import Unsent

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


class Button(NamedTuple):
    id: str
    label: str
    detail: str  # its amount, or else what it would act on
    is_useful: bool  # whether it would change a bet


class Buttons(NamedTuple):
    """The dealer's shortcuts, and where each is shown."""

    in_sheet: list[Button]
    at_hand: list[Button]  # those that suit the moment, which need no sheet
    same: Button | None  # while it has something to offer
    odds: Button  # the choice that is remembered
    is_timely: bool  # whether the last roll has asked something that the player has yet to answer
    too_little: str  # blank unless the seat has no bet, and less than the minimum


def buttons(table: Table, guest: Guest, unsent: Unsent) -> Buttons:
    seat, last = unsent.seat, unsent.seat.memory.last
    every = {
        key: _button(key, shortcut, table, guest, seat)
        for key, shortcut in shortcuts(seat, table).items()
    }
    same = every["same"] if every["same"].is_useful else None
    new_odds = [odds for odds in _odds_just_opened(table, last) if odds.behind.name in seat.bets]
    if last.was_hit and any(name in seat.bets for name in last.won):
        keys = ["press", "up-a-unit", "parlay"]
        is_timely = all(seat.bets.get(name) in (last.bets[name], None) for name in last.won)
    elif new_odds:
        # Where two choices come to the same, the later name is the true one.
        by_amount = {every[key].detail: key for key in map(odds_id, ODDS_CHOICES)}
        keys = [key for amount, key in by_amount.items() if amount]
        is_timely = not any(odds.name in seat.bets for odds in new_odds)
    else:
        # Unsent chips do not count, or a second tap on Inside would land on Press.
        staked = unsent.standing.bets
        has_numbers = any(table.layout.spots[name].family in HIT_FAMILIES for name in staked)
        keys = ["press", "up-a-unit", "all-down"] if has_numbers else ["inside", "across"]
        is_timely = False
    is_same_timely = last.outcome is Outcome.POINT_SET or any(map(last.lost, last.nets))
    return Buttons(
        in_sheet=[one for key, one in every.items() if not key.startswith("odds-")],
        at_hand=[every[key] for key in keys],
        same=same,
        odds=every[odds_id(guest.reminders.odds_choice(seat.bets, table.layout, table.situation))],
        is_timely=is_timely or bool(same and is_same_timely),
        too_little=_too_little(seat, table),
    )


def _button(key: str, shortcut: Shortcut, table: Table, guest: Guest, seat: Seat) -> Button:
    try:
        called = make_calls([shortcut.call], table, guest.seat, seat, guest.reminders)
    except BetsRefused:
        return Button(key, shortcut.label, shortcut.detail, is_useful=False)
    changes, detail, spots = called.changes, shortcut.detail, table.layout.spots
    if isinstance(shortcut.call, OddsCall):
        odds = sum(called.after.bets.get(one.name, 0) for one in table.layout.odds_spots)
        detail = money(odds) if odds else ""
    elif changes and isinstance(shortcut.call, SameBets):
        detail = money(sum(changes.values()))
    elif len(changes) == 1 and isinstance(shortcut.call, Press | Parlay):
        ((name, total),) = changes.items()
        detail = f"{spots[name].number or spot_name(name)} to {money(total)}"
    return Button(key, shortcut.label, detail, bool(changes))


def _odds_just_opened(table: Table, last: LastRoll) -> list[Odds]:
    """Behind the bets that the last roll gave a point."""
    return [
        odds
        for odds in table.layout.odds_spots
        if odds.behind.family in last.bets  # Pass, Come and the Don'ts start on a spot of that name
        and odds.behind.state(table.situation).point == last.total
    ]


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
    return ("+" if cents > 0 else "\N{MINUS SIGN}" if cents < 0 else "") + amount
