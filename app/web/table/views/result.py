"""A table that has ended, as one viewer sees it."""

from collections.abc import Sequence
from typing import NamedTuple

from app.casino.seats.history import TableThrow
from app.casino.table import summary
from app.casino.table.summary import is_in_doubt, last_decided
from app.game.dice import Roll
from app.records.fairness import Fairness, fairness_of
from app.storage.games.tables import StoredTable
from app.text.table.departures import dealer_rolled_on, how_left, when_left
from app.text.table.house import placard
from app.text.table.wording import (
    FAMILIES,
    Ending,
    Net,
    against_buy_in,
    against_the_best,
    call,
    decision,
    decisions,
    ending,
    net,
    signed,
    stakes,
)
from app.text.wording import count, isolated, listed, money
from app.web.charts import LineChart, Series, line_chart
from app.web.history import Downloads, downloads
from app.web.table.views.rehearsal import Rehearsal, rehearsal
from app.web.table.views.story import Story


class BetResult(NamedTuple):
    name: str
    staked: str
    net: Net
    expected: str


class FinalStanding(NamedTuple):
    number: int  # of the seat, counted from 1; it sets the colour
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


def contract_bets(story: Story) -> str:
    """What became of the bets that could not come down when the reader cashed out, if any."""
    seat = story.subject
    if seat is None or seat not in story.left or not story.left[seat].is_exact:
        return ""
    rolls = story.left[seat].rolls
    fates = [
        f"{decision(spot, cents)} on roll {number:,}"
        for number, throw in enumerate(story.throws[rolls:], rolls + 1)
        for spot, cents in throw.nets_of(seat).items()
    ]
    if not fates:
        return ""
    stayed = stakes(story.throws[rolls].seats[seat].bets, story.table.layout)
    return f"{story.whose(seat)} {stayed} had to stay until decided: {listed(fates, 'and')}."


PLACES = ("first", "second", "third", "fourth", "fifth", "sixth")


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
        longest_hand="" if in_doubt else _longest_hand(story),
        dealer_rolled_on="" if in_doubt else dealer_rolled_on(throws, story.left),
        fairness=fairness_of(table, stored.seed, table.phrase),
        links=downloads(address, stored.id),
        rehearsal=rehearsal(table, viewer),
    )


def _account(story: Story) -> list[str]:
    closed = []
    if story.closed_by is not None:
        closed = [f"{story.name(story.closed_by)} closed the table, as play had stopped."]
    if story.subject is None:
        return [_everyones_account(story), *closed]
    own = [*_own_account(story, story.subject), *closed]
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
    if story.was_closed_out:
        return [f"{who} were cashed out {when}, {money_left}."]
    if seat.cashed_out:
        return [f"{who} cashed out {money_left}.", f"{who} left {when}."]
    return [f"{who} went broke {when}, {buy_in}."]


def _place(story: Story, viewer: int) -> str:
    """The reader's place, and the gap to the winner or, for the winner, to the runner-up."""
    table = story.table
    if len(table.leaders) > 1 and all(seat.is_broke for seat in table.seats):
        return "You both went broke." if len(table.seats) == 2 else "Everyone went broke."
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
