"""How a table ended for each seat, and what its bets came to."""

from collections.abc import Sequence
from typing import NamedTuple

from app.casino import summary
from app.text.departure_wording import how_left, when_left
from app.text.table_wording import FAMILIES, signed
from app.text.wording import money
from app.web.table.views.nets import Net, net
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
