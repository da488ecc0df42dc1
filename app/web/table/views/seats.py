"""The standings, and whom the dice wait for, from the viewer's side."""

from typing import NamedTuple

from app.casino.history import TableThrow
from app.casino.readiness import Readiness
from app.casino.table import Table
from app.game.bets import DOLLAR
from app.storage.hosted import HostedTable
from app.text.table_wording import stakes
from app.text.wording import listed, money
from app.web.table.views.nets import Net, net


class SeatView(NamedTuple):
    number: int  # counted from 1; it sets the seat's colour
    place: int
    name: str
    is_viewer: bool
    is_shooter: bool
    is_ready: bool
    status: str
    is_away: bool
    bankroll: str
    dollars: str  # the bankroll without its cents
    overall: Net
    bets: str
    last_roll: Net | None


def seat_views(hosted: HostedTable, viewer: int | None) -> list[SeatView]:
    """The highest bankroll first."""
    table, last = hosted.table, hosted.last_throw
    views = []
    for place, index in table.standings:
        seat = table.seats[index]
        settled = last.settlement_of(index) if last else None
        view = SeatView(
            number=index + 1,
            place=place,
            name=seat.name,
            is_viewer=index == viewer,
            is_shooter=index == table.shooter and not table.is_over,
            is_ready=index in hosted.readiness.ready,
            status=_status(hosted.readiness, index),
            is_away=index in hosted.readiness.away,
            bankroll=money(seat.bankroll),
            dollars=money(seat.bankroll // DOLLAR * DOLLAR),
            overall=net(seat.bankroll - table.buy_in),
            bets=_bets(table, index, last),
            last_roll=net(settled.net) if settled and settled.nets else None,
        )
        views.append(view)
    return views


def lead(table: Table, viewer: int | None) -> str:
    """Who leads, and by how much. Blank for someone alone."""
    if len(table.seats) == 1:
        return ""
    first, second = (table.seats[seat] for _, seat in table.standings[:2])
    if len(table.leaders) == len(table.seats):
        return "All level"
    if len(table.leaders) > 1:
        if viewer is None:
            return f"{len(table.leaders)} seats share the lead"
        gap = first.bankroll - table.seats[viewer].bankroll
        return (
            f"You trail {len(table.leaders)} seats by {money(gap)}" if gap else "You share the lead"
        )
    who = "You lead" if table.leaders == [viewer] else f"{first.name} leads"
    return f"{who} by {money(first.bankroll - second.bankroll)}"


def shooting(table: Table, viewer: int | None) -> str:
    return "You shoot" if table.shooter == viewer else f"{table.seats[table.shooter].name} shoots"


def waiting(readiness: Readiness, viewer: int | None) -> str:
    """Whom the dice wait for. Blank for someone who has no friends to wait for, or to keep."""
    table = readiness.table
    if table.people_in == [viewer]:
        return ""
    if viewer in readiness.away:
        return "The dice went on without you. Your next move brings you back."
    if not readiness.waited_for:
        return "Everyone is away, so the dice wait."
    return f"The dice wait for {_names(table, readiness.waited_for, viewer)}."


def _names(table: Table, seats: list[int], viewer: int | None) -> str:
    names = [table.seats[seat].name for seat in seats if seat != viewer]
    return listed(["you", *names] if viewer in seats else names, "and")


def _status(readiness: Readiness, index: int) -> str:
    seat = readiness.table.seats[index]
    if seat.is_broke:
        return "Broke"
    if seat.cashed_out:
        return "Cashed out"
    if not seat.is_person:
        return "Computer"
    if readiness.table.is_over or readiness.table.people_in == [index]:
        return ""
    return "Ready" if index in readiness.ready else "Away" if index in readiness.away else "Betting"


def _bets(table: Table, index: int, last: TableThrow | None) -> str:
    """A computer bets only as the dice are thrown, so its last bets are the ones to show."""
    seat = table.seats[index]
    if seat.is_person and not table.is_over:
        return f"Has {stakes(seat.bets, table.layout)}"
    if last is None:
        return "Bets as the dice are thrown"
    bets = last.seats[index].bets
    return f"Had {stakes(bets, table.layout)}" if bets or seat.is_in else ""
