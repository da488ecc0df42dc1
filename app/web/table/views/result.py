"""A table that has ended, as one viewer sees it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from app.casino.seats.history import TableThrow
from app.casino.table import summary
from app.casino.table.summary import is_in_doubt, last_decided
from app.game.dice import Roll
from app.records.fairness import Fairness, fairness_of
from app.storage.games.tables import StoredTable, Tables
from app.text.table.house import placard
from app.text.table.story import (
    Story,
    account,
    contract_bets,
    dealer_rolled_on,
    how_left,
    longest_hand,
    when_left,
)
from app.text.table.wording import (
    FAMILIES,
    Ending,
    Net,
    call,
    decisions,
    ending,
    net,
    signed,
)
from app.text.wording import count, isolated, money
from app.web.shared.charts import LineChart, Series, line_chart
from app.web.shared.history import Downloads, downloads
from app.web.shared.visit import browser_id, store, stored_table
from app.web.table.views.rehearsal import Rehearsal, rehearsal


class BetResult(NamedTuple):
    name: str
    staked: str
    net: Net
    expected: str


class FinalStanding(NamedTuple):
    number: int  # of the seat, counted from 1; it sets the color
    place: int
    name: str
    is_viewer: bool
    remarks: list[str]
    bankroll: str
    overall: Net
    bets_title: str
    bets: list[BetResult]


def final_standings(story: Story) -> list[FinalStanding]:
    """The highest bankroll first."""
    table = story.table
    return [
        FinalStanding(
            number=seat + 1,
            place=place,
            name=table.seats[seat].name,
            is_viewer=seat == story.viewer,
            remarks=_remarks(story, seat),
            bankroll=money(table.seats[seat].bankroll),
            overall=net(table.seats[seat].bankroll - table.buy_in),
            bets_title="Your bets" if seat == story.viewer else f"Bets by {story.name(seat)}",
            bets=_bet_results(story, seat),
        )
        for place, seat in table.standings
    ]


def _remarks(story: Story, index: int) -> list[str]:
    seat = story.table.seats[index]
    remarks = [] if seat.is_person else ["Computer"]
    if missed := sum(throw.settlement_of(index) is None for throw in story.throws):
        remarks.append(f"Sat down after roll {missed:,}")
    if index in story.left:
        remarks.append(f"{how_left(seat).capitalize()} {when_left(seat, story.left[index])}")
    return remarks


def _bet_results(story: Story, seat: int) -> list[BetResult]:
    found = summary.family_results(story.table.layout, story.throws, seat)
    rows = [_bet_result(FAMILIES[one.family], [one]) for one in found]
    return [*rows, _bet_result("All bets", found)] if len(found) > 1 else rows


def _bet_result(name: str, families: Sequence[summary.FamilyResult]) -> BetResult:
    return BetResult(
        name=name,
        staked=money(sum(one.staked for one in families)),
        net=net(sum(one.net for one in families)),
        expected=signed(sum(one.expected for one in families)),
    )


class DecidingRoll(NamedTuple):
    caption: str
    dice: Roll
    call: str
    net: Net | None  # None if it decided none of the reader's bets
    decisions: str
    winners: list[str]  # what the last roll did for each other seat that finished first


def deciding_roll(story: Story) -> DecidingRoll | None:
    """The table's last roll, unless the reader was out by then. None if they never bet."""
    seat, number, caption = story.subject, len(story.throws), "The last roll"
    if seat is not None and seat in story.left:
        number = last_decided(story.throws, seat)
        caption = f"Roll {number:,} decided {story.whose(seat, 'your')} last bet"
    if not number:
        return None
    throw = story.throws[number - 1]
    nets = throw.nets_of(seat)
    return DecidingRoll(
        caption=caption,
        dice=throw.dice,
        call=call(throw),
        net=net(sum(nets.values())) if nets else None,
        decisions=decisions(nets),
        winners=[
            f"{story.name(winner)}: {decisions(throw.nets_of(winner))}."
            for winner in story.table.leaders
            if winner != seat and throw is story.throws[-1] and throw.nets_of(winner)
        ],
    )


class ResultView(NamedTuple):
    id: str
    address: str
    step: int
    ending: Ending
    verdict: str  # for the viewer; blank for a watcher
    account: list[str]  # its sentences
    roll: DecidingRoll | None
    contract_bets: str
    standings: list[FinalStanding]
    featured: FinalStanding  # whose bets come first: the viewer's, or else the winner's
    chart: LineChart | None  # None if nobody stayed for a roll
    terms: list[str]
    longest_hand: str
    dealer_rolled_on: str
    fairness: Fairness
    links: Downloads
    rehearsal: Rehearsal


def result_view(
    stored: StoredTable, throws: Sequence[TableThrow], browser: str, address: str
) -> ResultView:
    story = Story.of(stored.hosted, throws, browser)
    table, viewer, standings = story.table, story.viewer, final_standings(story)
    courses = [_course(story, seat) for seat in range(len(table.seats))]
    in_doubt = any(is_in_doubt(story.left, *roll) for roll in enumerate(throws, 1))
    return ResultView(
        id=stored.id,
        address=address,
        step=stored.step,
        ending=ending(table, viewer, isolated),
        verdict="" if viewer is None else stored.hosted.verdict(viewer) or "",
        account=account(story),
        roll=deciding_roll(story),
        contract_bets=contract_bets(story),
        standings=standings,
        featured=next((one for one in standings if one.is_viewer), standings[0]),
        chart=line_chart(courses) if any(course.end for course in courses) else None,
        terms=[
            count(table.hands_planned, "hand"),
            f"{money(table.buy_in)} buy-in",
            *placard(table.rules),
        ],
        longest_hand="" if in_doubt else longest_hand(story),
        dealer_rolled_on="" if in_doubt else dealer_rolled_on(throws, story.left),
        fairness=fairness_of(table, stored.seed, table.phrase),
        links=downloads(address, stored.id),
        rehearsal=rehearsal(table, viewer),
    )


def _course(story: Story, seat: int) -> Series:
    course = summary.course(story.table, story.throws, seat, story.left)
    return Series(story.name(seat), course.bankrolls, course.sat_down_after)


# Working out a result reads the table's whole history. It shares its address with the page of
# play, so a proxy cannot give it a lower rate. Each worker therefore keeps the latest ones.
MAX_KEPT = 64


def kept_result(stored: StoredTable, address: str) -> ResultView:
    """The result of a table that is over, as this browser sees it."""
    viewer = browser_id() if browser_id() in stored.hosted.guests else ""  # watchers share one
    return _result(store().tables, stored.id, (stored.seed, stored.step), viewer, address)


@lru_cache(MAX_KEPT)
def _result(
    tables: Tables, table_id: str, version: object, viewer: str, address: str
) -> ResultView:
    """`version` is part of the cache's key, so that a table that changes is worked out again."""
    stored = stored_table(table_id)
    return result_view(stored, tables.throws(stored), viewer, address)
