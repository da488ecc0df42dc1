"""Tells how a table went, from one reader's side: who went out and when, and how they fared."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple, Self

from app.casino.seats.history import TableThrow
from app.casino.seats.seat import Departure, Seat
from app.casino.table import summary
from app.casino.table.hosted import HostedTable
from app.casino.table.summary import Departures, departures, is_dealers, is_in_doubt
from app.casino.table.table import Table
from app.text.table.wording import (
    against_buy_in,
    against_the_best,
    decision,
    stakes,
)
from app.text.wording import count, isolated, listed, money


class Story(NamedTuple):
    table: Table
    throws: Sequence[TableThrow]  # all of them
    left: Departures
    viewer: int | None  # the reader's seat; None for a watcher
    closed_by: int | None  # the seat that ended the table with Close
    was_closed_out: bool  # whether the reader was still in then

    @classmethod
    def of(cls, hosted: HostedTable, throws: Sequence[TableThrow], browser: str) -> Self:
        table, guest = hosted.table, hosted.guests.get(browser)
        viewer, was_in = (guest.seat, bool(guest.cashed_out_by)) if guest else (None, False)
        return cls(table, throws, departures(table), viewer, hosted.closed_by, was_in)

    @property
    def subject(self) -> int | None:
        """Whose result to tell: the reader's, or for a watcher that of someone who played alone."""
        return 0 if len(self.table.seats) == 1 else self.viewer

    def name(self, seat: int, you: str = "You") -> str:
        """For a sentence that goes through the filter `with_names`."""
        return you if seat == self.viewer else isolated(self.table.seats[seat].name)

    def whose(self, seat: int, your: str = "Your") -> str:
        return your if seat == self.viewer else f"{self.name(seat)}'s"


def how_left(seat: Seat) -> str:
    return "cashed out" if seat.cashed_out else "went broke"


def when_left(seat: Seat, left: Departure) -> str:
    """Such as "after roll 4, in hand 1" or, for a seat that went broke, "on roll 30, in hand 3"."""
    roll = f"roll {left.rolls:,}, in hand {left.hands}"
    if not seat.cashed_out:
        return f"on {roll}"
    if not left.is_exact:
        return f"some time after roll {left.rolls:,}" if left.rolls else "with no bet made"
    return f"after {roll}" if left.rolls else "before the first roll"


def dealer_rolled_on(history: Sequence[TableThrow], left: Departures) -> str:
    """How much of the table the dealer threw. Blank if none of it."""
    rolls = sum(is_dealers(left, number, throw) for number, throw in enumerate(history, 1))
    if not rolls:
        return ""
    return (
        f"The dealer rolled on to finish the hands of those who were out: {count(rolls, 'roll')}."
    )


def notes(
    table: Table, history: Sequence[TableThrow], left: Departures, names: Sequence[str]
) -> dict[int, list[str]]:
    """Who went out and when the dealer took the dice, by the number of the roll just before."""
    found = defaultdict(list)
    for index, departure in left.items():
        doubt = "" if departure.is_exact else ", here or later"
        found[departure.rolls].append(f"{names[index]} {how_left(table.seats[index])}{doubt}.")
    was_dealers = False
    for number, throw in enumerate(history, 1):
        by_dealer = is_dealers(left, number, throw)
        if by_dealer and not was_dealers and not is_in_doubt(left, number, throw):
            found[number - 1].append("The dealer rolled on.")
        was_dealers = by_dealer
    return dict(found)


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


def account(story: Story) -> list[str]:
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


def longest_hand(story: Story) -> str:
    hand = summary.longest_hand(story.throws, story.left)
    if hand is None:
        return ""
    rolls, shooter = count(len(hand.throws), "roll"), story.name(hand.shooter, "you")
    return f"The longest hand was {rolls}, by {shooter} in hand {hand.number}."
