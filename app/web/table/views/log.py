"""The rolls of a table, hand by hand, as its log lists them."""

from collections.abc import Iterator
from typing import NamedTuple

from app.casino.table import summary
from app.casino.table.summary import is_dealers, is_in_doubt
from app.game.dice import Roll
from app.text.table.story import Story, notes
from app.text.table.wording import Net, decisions, labels, net, stakes
from app.text.table.working import Working, workings
from app.text.wording import money, roll_of


class Part(NamedTuple):
    """One seat's part in a roll."""

    seat_number: int  # counted from 1; it sets the color
    name: str
    bets: str
    decisions: str
    workings: list[Working]  # of the bets that were paid
    net: Net | None
    bankroll: str  # after the roll


class LogEntry(NamedTuple):
    number: int
    dice: Roll
    total: str  # "roll of 8"
    labels: str  # "(hard, point)"
    parts: list[Part]  # of the seats that had a bet
    notes: list[str]  # what happened before the next roll


class LogHand(NamedTuple):
    title: str
    shooter: str  # blank if it is not known
    entries: list[LogEntry]


class LogView(NamedTuple):
    opening_notes: list[str]  # what happened before the first roll
    hands: list[LogHand]


def log_view(story: Story, shown: range) -> LogView:
    """The rolls whose numbers are in `shown`."""
    names = [story.name(seat) for seat in range(len(story.table.seats))]
    told = notes(story.table, story.throws, story.left, names)
    entries = list(_entries(story, shown, told))
    hands = [
        LogHand(_title(hand, shown), _shooter(story, hand), own)
        for hand in summary.hands(story.throws)
        if (own := [one for one in entries if hand.first_roll <= one.number <= hand.last_roll])
    ]
    return LogView(told.get(0, []) if 1 in shown else [], hands)


def _entries(story: Story, shown: range, told: dict[int, list[str]]) -> Iterator[LogEntry]:
    bankrolls = [story.table.buy_in] * len(story.table.seats)
    for number, throw in enumerate(story.throws, 1):
        for seat, settlement in enumerate(throw.seats):
            bankrolls[seat] += settlement.net
        if number in shown:
            parts = [
                Part(
                    seat_number=seat + 1,
                    name=story.name(seat),
                    bets=stakes(settlement.bets, story.table.layout),
                    decisions=decisions(settlement.nets),
                    workings=workings(throw, settlement, story.table.layout),
                    net=net(settlement.net) if settlement.nets else None,
                    bankroll=money(bankrolls[seat]),
                )
                for seat, settlement in enumerate(throw.seats)
                if settlement.bets
            ]
            total = roll_of(throw.dice.total)
            yield LogEntry(number, throw.dice, total, labels(throw), parts, told.get(number, []))


def _title(hand: summary.Hand, shown: range) -> str:
    return f"Hand {hand.number}" + ("" if hand.first_roll in shown else ", continued")


def _shooter(story: Story, hand: summary.Hand) -> str:
    if is_in_doubt(story.left, hand.last_roll, hand.throws[-1]):
        return ""
    if is_dealers(story.left, hand.first_roll, hand.throws[0]):
        return "The dealer rolls"
    name = story.name(hand.shooter)
    if is_dealers(story.left, hand.last_roll, hand.throws[-1]):
        return f"{name}, then the dealer"
    return f"{name} {'shoot' if hand.shooter == story.viewer else 'shoots'}"
