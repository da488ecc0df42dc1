"""The seats, and whom the dice wait for, from the viewer's side."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from app.casino.rules.spots import BetsMode
from app.casino.seats.seat import Seat
from app.casino.table.hosted import HostedTable
from app.casino.table.readiness import SECONDS_BEFORE_SKIP, Readiness
from app.casino.table.table import Table
from app.game.bets import DOLLAR, MIN_WAGER
from app.game.dice import ROLLS
from app.text.table import dealer
from app.text.table.wording import STILL_IN_PLAY, TOO_SOON, Net, against_the_best, net, spot_name
from app.text.wording import isolated, listed, money

SEVENS = [roll for roll in ROLLS if roll.total == 7]


class SeatView(NamedTuple):
    number: int  # counted from 1; it sets the seat's color
    place: int
    name: str
    is_viewer: bool
    is_shooter: bool
    status: str  # such as "Ready" or "Cashed out"; blank if there is nothing to say
    bankroll: str
    dollars: str  # the bankroll without its cents
    overall: Net
    gap: str
    last_roll: Net | None
    bets_title: str
    bets: list[tuple[str, str]]


def as_they_will_bet(table: Table) -> list[Seat]:
    """The seats, each computer with the bets that it will make as the dice are thrown."""
    plans = table.computers_plans()
    return [
        replace(seat, bets=dict(plan.bets), mode=plan.mode) if (plan := plans.get(index)) else seat
        for index, seat in enumerate(table.seats)
    ]


def seat_views(hosted: HostedTable, coming: Sequence[Seat], viewer: int | None) -> list[SeatView]:
    """In the order that they sit. `coming` has each seat with its bets for the next roll."""
    table, last = hosted.table, hosted.last_throw
    places = {seat: place for place, seat in table.standings}
    views = []
    for index, seat in enumerate(coming):
        settled = last.settlement_of(index) if last else None
        view = SeatView(
            number=index + 1,
            place=places[index],
            name=seat.name,
            is_viewer=index == viewer,
            is_shooter=index == table.shooter and seat.is_in,
            status=_status(hosted.readiness, index),
            bankroll=money(seat.bankroll),
            dollars=money(seat.bankroll // DOLLAR * DOLLAR),
            overall=net(seat.bankroll - table.buy_in),
            gap=_gap(table, index, viewer),
            last_roll=net(settled.net) if settled and settled.nets else None,
            bets_title=_bets_title(seat),
            bets=[
                (spot_name(name), money(seat.bets[name]))
                for name in table.layout.spots
                if name in seat.bets
            ],
        )
        views.append(view)
    return views


def first_on_a_seven(table: Table, coming: Sequence[Seat], viewer: int | None) -> str:
    """Blank unless a 7 would end a contest now."""
    if len(coming) == 1 or table.hands_left > 1 or not table.state.is_on:
        return ""
    previews = [(seat.bankroll, seat.preview(table.layout, table.situation)) for seat in coming]
    outcomes = set()
    for seven in SEVENS:  # a hop can make one 7 differ from another
        after = [bankroll + nets[seven] for bankroll, nets in previews]
        most = max(*after, MIN_WAGER)  # nobody is first if all go broke
        outcomes.add(tuple(seat for seat, cents in enumerate(after) if cents == most))
    if len(outcomes) > 1:
        return "On a 7, its faces decide who is first."
    return dealer.first_on_a_seven(table, list(outcomes.pop()), viewer)


def _gap(table: Table, index: int, viewer: int | None) -> str:
    if len(table.seats) == 1:
        return ""
    gap = against_the_best(
        table, index, lambda seat: "you" if seat == viewer else isolated(table.seats[seat].name)
    )
    return f"{gap[0].upper()}{gap[1:]}."


def _status(readiness: Readiness, index: int) -> str:
    seat = readiness.table.seats[index]
    if seat.is_broke:
        return "Broke"
    if seat.cashed_out:
        return "Cashed out"
    if not seat.is_person:
        return "Computer"
    if readiness.table.people_in == [index]:
        return ""
    if index in readiness.ready:
        return "Ready"
    return "Away" if index in readiness.away else "Betting"


def _bets_title(seat: Seat) -> str:
    if not seat.bets:
        return "No bets on the next roll"
    title = "Bets staked" if seat.is_person else "Will bet on the next roll"
    return title if seat.mode is BetsMode.ON else f"{title} ({seat.mode})"


class WaitingView(NamedTuple):
    line: str
    is_awaited: bool = False  # whether someone who is ready waits for the viewer
    can_hold: bool = False
    skip_in: int | None = None  # seconds until "Roll without them"; None unless the seat is ready
    close_in: int | None = None  # seconds until a seat that is out may end the table
    still_in: str = ""  # the people whom that would cash out
    skip_after: int = SECONDS_BEFORE_SKIP
    skip_rule: str = TOO_SOON
    close_rule: str = STILL_IN_PLAY


def waiting_view(readiness: Readiness, viewer: int | None, now: float) -> WaitingView:
    if viewer is None:
        return WaitingView(dealer.whom_the_dice_wait_for(readiness, viewer))
    table = readiness.table
    return WaitingView(
        line=dealer.whom_the_dice_wait_for(readiness, viewer),
        is_awaited=bool(readiness.ready) and viewer in readiness.waited_for,
        can_hold=bool(readiness.ready) or viewer in readiness.away,
        skip_in=_seconds_until(readiness.may_skip_from(viewer), now),
        close_in=_seconds_until(readiness.may_close_from(viewer), now),
        still_in=listed([isolated(table.seats[seat].name) for seat in table.people_in], "and"),
    )


def _seconds_until(moment: float | None, now: float) -> int | None:
    return None if moment is None else max(0, math.ceil(moment - now))
