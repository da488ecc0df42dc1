"""A table that has ended, as one viewer sees it."""

from collections.abc import Sequence
from typing import NamedTuple

from app.casino import summary
from app.casino.history import TableThrow
from app.casino.table import Table
from app.records.fairness import Fairness, fairness_of
from app.storage.tables import StoredTable
from app.text.table_wording import FAMILIES, against_buy_in, ending, signed
from app.text.wording import count, money
from app.web.charts import LineChart, Series, line_chart
from app.web.downloads import Downloads, downloads
from app.web.table.views.nets import Net, net
from app.web.table.views.seats import SeatView, seat_views
from app.web.table.views.stage import StageView, final_stage_view


class BetResult(NamedTuple):
    name: str
    staked: str
    net: Net
    expected: str


class ResultView(NamedTuple):
    id: str
    address: str
    ending: str
    verdict: str  # for the viewer; blank for an onlooker
    account: str
    is_seated: bool
    has_friends: bool
    stage: StageView | None
    seats: list[SeatView]
    chart: LineChart
    bets_title: str
    bets: list[BetResult]
    longest_hand: str
    fairness: Fairness
    links: Downloads


def result_view(
    stored: StoredTable, throws: Sequence[TableThrow], browser: str, address: str
) -> ResultView:
    hosted, table = stored.hosted, stored.hosted.table
    guest = hosted.guests.get(browser)
    viewer = guest.seat if guest else None
    # An onlooker is told about whoever opened the table.
    subject = viewer or 0
    who = "You" if guest else table.seats[subject].name
    throws = _rolls_that_mattered(table, throws)
    return ResultView(
        id=stored.id,
        address=address,
        ending=ending(table, viewer),
        verdict=(table.verdict(subject) or "") if guest else "",
        account=_account(table, subject, who),
        is_seated=guest is not None,
        has_friends=len(hosted.guests) > 1,
        stage=final_stage_view(table.layout, throws, viewer) if throws else None,
        seats=seat_views(hosted, viewer),
        chart=line_chart([_course(table, throws, seat) for seat in range(len(table.seats))]),
        bets_title="Your bets" if guest else f"{who}'s bets",
        bets=_bet_results(table, throws, subject),
        longest_hand=_longest_hand(table, throws, viewer),
        fairness=fairness_of(table, stored.seed, table.phrase),
        links=downloads(address, stored.id),
    )


def _rolls_that_mattered(table: Table, throws: Sequence[TableThrow]) -> Sequence[TableThrow]:
    """After someone alone is out, the hands left are rolled at an empty table."""
    if len(table.seats) > 1 or table.seats[0].is_in:
        return throws
    with_bets = [number for number, throw in enumerate(throws, 1) if throw.seats[0].bets]
    return throws[: max(with_bets, default=0)]


def _account(table: Table, index: int, who: str) -> str:
    seat = table.seats[index]
    if seat.is_broke:
        return f"{who} went broke, from a buy-in of {money(table.buy_in)}."
    how = "cashed out" if seat.cashed_out else f"finished {count(table.hands_planned, 'hand')}"
    against = f"from a buy-in of {money(table.buy_in)}: {against_buy_in(table, index)}"
    return f"{who} {how} with {money(seat.bankroll)}, {against}."


def _course(table: Table, throws: Sequence[TableThrow], seat: int) -> Series:
    course = summary.course(table, throws, seat)
    return Series(table.seats[seat].name, course.bankrolls, course.sat_down_after)


def _bet_results(table: Table, throws: Sequence[TableThrow], seat: int) -> list[BetResult]:
    found = summary.family_results(table.layout, throws, seat)
    rows = [_bet_result(FAMILIES[one.family], [one]) for one in found]
    return [*rows, _bet_result("All bets", found)] if len(found) > 1 else rows


def _bet_result(name: str, families: Sequence[summary.FamilyResult]) -> BetResult:
    return BetResult(
        name=name,
        staked=money(sum(one.staked for one in families)),
        net=net(sum(one.net for one in families)),
        expected=signed(sum(one.expected for one in families)),
    )


def _longest_hand(table: Table, throws: Sequence[TableThrow], viewer: int | None) -> str:
    hand = summary.longest_hand(throws)
    if hand is None:
        return ""
    shooter = "you" if hand.shooter == viewer else table.seats[hand.shooter].name
    return f"{count(len(hand.throws), 'roll')}, by {shooter} in hand {hand.number}"
