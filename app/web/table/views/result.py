"""A table that has ended, as one viewer sees it."""

from collections.abc import Sequence
from typing import NamedTuple

from app.casino import summary
from app.casino.history import TableThrow
from app.records.fairness import Fairness, fairness_of
from app.storage.tables import StoredTable
from app.text.departure_wording import dealer_rolled_on, when_left
from app.text.house_wording import placard
from app.text.isolating import isolated
from app.text.table_wording import against_buy_in, against_the_best, ending
from app.text.wording import count, listed, money
from app.web.charts import LineChart, Series, line_chart
from app.web.downloads import Downloads, downloads
from app.web.table.views.deciding_roll import DecidingRoll, contract_bets, deciding_roll
from app.web.table.views.standings import FinalStanding, final_standings
from app.web.table.views.story import Story

PLACES = ("first", "second", "third", "fourth", "fifth", "sixth")


class ResultView(NamedTuple):
    id: str
    address: str
    step: int
    ending: str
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


def result_view(
    stored: StoredTable, throws: Sequence[TableThrow], browser: str, address: str
) -> ResultView:
    story = Story.of(stored.hosted, throws, browser)
    table, viewer, standings = story.table, story.viewer, final_standings(story)
    courses = [_course(story, seat) for seat in range(len(table.seats))]
    return ResultView(
        id=stored.id,
        address=address,
        step=stored.step,
        ending=ending(table, viewer, isolated),
        verdict="" if viewer is None else stored.hosted.verdict(viewer) or "",
        account=_account(story),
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
        longest_hand=_longest_hand(story),
        dealer_rolled_on=dealer_rolled_on(throws, story.left),
        fairness=fairness_of(table, stored.seed, table.phrase),
        links=downloads(address, stored.id),
    )


def _account(story: Story) -> list[str]:
    if story.subject is None:
        return [_everyones_account(story)]
    own = _own_account(story, story.subject)
    return own if len(story.table.seats) == 1 else [*own, _place(story, story.subject)]


def _everyones_account(story: Story) -> str:
    table = story.table
    results = [f"{story.name(seat)} {against_buy_in(table, seat)}" for _, seat in table.standings]
    hands = count(table.hands_planned, "hand")
    return f"After {hands}, from {money(table.buy_in)} each: {listed(results, 'and')}."


def _own_account(story: Story, index: int) -> list[str]:
    table, seat, who = story.table, story.table.seats[index], story.name(index)
    buy_in = f"from a buy-in of {money(table.buy_in)}"
    money_left = f"with {money(seat.bankroll)}, {buy_in}: {against_buy_in(table, index)}"
    if index not in story.left:
        return [f"{who} finished {count(table.hands_planned, 'hand')} {money_left}."]
    when = when_left(seat, story.left[index])
    if story.cashed_out_by:
        closed = f"{isolated(story.cashed_out_by)} closed the table {when}, as play had stopped."
        return [closed, f"{who} were cashed out {money_left}."]
    if seat.cashed_out:
        return [f"{who} cashed out {money_left}.", f"{who} left {when}."]
    return [f"{who} went broke {when}, {buy_in}."]


def _place(story: Story, viewer: int) -> str:
    """The reader's place, and the gap to the winner or, for the winner, to the runner-up."""
    table = story.table
    place = next(place for place, seat in table.standings if seat == viewer)
    return f"You came {PLACES[place - 1]}, {against_the_best(table, viewer, story.name)}."


def _course(story: Story, seat: int) -> Series:
    course = summary.course(story.table, story.throws, seat, story.left)
    return Series(story.name(seat), course.bankrolls, course.sat_down_after)


def _longest_hand(story: Story) -> str:
    hand = summary.longest_hand(story.throws, story.left)
    if hand is None:
        return ""
    rolls, shooter = count(len(hand.throws), "roll"), story.name(hand.shooter, "you")
    return f"The longest hand was {rolls}, by {shooter} in hand {hand.number}."
