"""Tells how a table went, from one reader's side: who went out and when, and how they fared."""

from collections import defaultdict
from collections.abc import Sequence

from app.casino.seats.history import TableThrow
from app.casino.seats.seat import Seat
from app.casino.table import summary
from app.casino.table.hosted import HostedTable
from app.casino.table.summary import Hand, is_dealers, is_in_doubt
from app.casino.table.table import Table
from app.text.table.wording import DICE_WERE_CHOSEN, against_the_best, decision, name_of, stakes
from app.text.wording import count, listed, money

PLACES = ("first", "second", "third", "fourth", "fifth", "sixth")


def how_left(seat: Seat) -> str:
    return "cashed out" if seat.cashed_out else "went broke"


def when_left(seat: Seat) -> str:
    """Such as "after roll 4, in hand 1" or, for a seat that went broke, "on roll 30, in hand 3"."""
    assert seat.left is not None
    rolls, hands, is_exact = seat.left
    if not seat.cashed_out:
        return f"on roll {rolls:,}, in hand {hands}"
    if not is_exact:
        return f"some time after roll {rolls:,}" if rolls else "with no bet made"
    return f"after roll {rolls:,}, in hand {hands}" if rolls else "before the first roll"


def notes(
    table: Table, history: Sequence[TableThrow], names: Sequence[str]
) -> dict[int, list[str]]:
    """Who went out and when the dealer took the dice, by the number of the roll just before."""
    found = defaultdict(list)
    for seat, name in zip(table.seats, names, strict=True):
        if seat.left:
            doubt = "" if seat.left.is_exact else ", here or later"
            found[seat.left.rolls].append(f"{name} {how_left(seat)}{doubt}.")
    was_dealers = False
    for number, throw in enumerate(history, 1):
        by_dealer = is_dealers(table, number, throw)
        if by_dealer and not was_dealers and not is_in_doubt(table, number, throw):
            found[number - 1].append("The dealer took over the dice.")
        was_dealers = by_dealer
    return dict(found)


class Story:
    """Its sentences go through the filter `with_names`."""

    def __init__(self, hosted: HostedTable, history: Sequence[TableThrow], browser: str) -> None:
        self.hosted, self.table, self.history = hosted, hosted.table, history
        self.guest = hosted.guests.get(browser)
        self.viewer = self.guest.seat if self.guest else None
        # Whose result to tell: the reader's, or for a watcher that of someone who played alone.
        is_alone = len(self.table.seats) == 1 or self.table.has_own_dice
        self.subject = 0 if is_alone else self.viewer
        self.names = [self.name(seat) for seat in range(len(self.table.seats))]

    def name(self, seat: int, you: str = "You") -> str:
        return name_of(self.table, seat, self.viewer, you)

    def whose(self, seat: int, your: str = "Your") -> str:
        return your if seat == self.viewer else f"{self.name(seat)}'s"

    def account(self) -> list[str]:
        hands, buy_in = count(self.table.hands_planned, "hand"), money(self.table.buy_in)
        everyone = f"They played {hands}, with {buy_in} each."
        told = [everyone if self.subject is None else self._own(self.subject)]
        if self.hosted.closed_by is not None:
            told.append(
                f"{self.name(self.hosted.closed_by)} closed the table after play had stopped."
            )
        if self.viewer is not None and len(self.table.seats) > 1:
            told.append(self._place(self.viewer))
        return [*told, DICE_WERE_CHOSEN] if self.table.has_own_dice else told

    def remarks(self, index: int) -> list[str]:
        """For a seat's line in the standings."""
        seat = self.table.seats[index]
        remarks = [] if seat.is_person else ["Computer"]
        if missed := summary.rolls_missed(self.history, index):
            remarks.append(f"Sat down after roll {missed:,}")
        if seat.left:
            remarks.append(f"{how_left(seat).capitalize()} {when_left(seat)}")
        return remarks

    def deciding_roll(self) -> tuple[int, str]:
        """Its number and caption. It is the last roll, unless the reader was out by then."""
        if self.subject is None or not self.table.seats[self.subject].left:
            return len(self.history), "The last roll"
        number = summary.last_decided(self.history, self.subject)
        return number, f"The roll that settled {self.whose(self.subject, 'your')} last bet"

    def contract_bets(self) -> str:
        """What became of the bets that could not come down when the reader cashed out, if any."""
        seat = self.subject
        if seat is None or not (left := self.table.seats[seat].left) or not left.is_exact:
            return ""
        fates = [
            f"{decision(spot, cents)} on roll {number:,}"
            for number, throw in enumerate(self.history[left.rolls :], left.rolls + 1)
            for spot, cents in throw.nets_of(seat).items()
        ]
        if not fates:
            return ""
        stayed = stakes(self.history[left.rolls].seats[seat].bets, self.table.layout)
        return f"{self.whose(seat)} {stayed} had to stay until decided: {listed(fates, 'and')}."

    def shooter_of(self, hand: Hand) -> str:
        """Blank if it is not known."""
        if is_in_doubt(self.table, hand.last_roll, hand.throws[-1]):
            return ""
        if is_dealers(self.table, hand.first_roll, hand.throws[0]):
            return "The dealer rolls"
        if is_dealers(self.table, hand.last_roll, hand.throws[-1]):
            return f"{self.name(hand.shooter)}, then the dealer"
        return "You shoot" if hand.shooter == self.viewer else f"{self.name(hand.shooter)} shoots"

    def longest_hand(self) -> str:
        hand = summary.longest_hand(self.table, self.history)
        doubts = (is_in_doubt(self.table, n, throw) for n, throw in enumerate(self.history, 1))
        if hand is None or any(doubts):
            return ""
        rolls, shooter = count(len(hand.throws), "roll"), self.name(hand.shooter, "you")
        return f"The longest hand was {rolls}, by {shooter} in hand {hand.number}."

    def _own(self, index: int) -> str:
        """The figure itself is in the headline, or in the standings."""
        table, seat, who = self.table, self.table.seats[index], self.name(index)
        bought_in = f"{who} bought in for {money(table.buy_in)}"
        if not seat.left:
            return f"{bought_in}, and played {count(table.hands_planned, 'hand')}."
        was_closed = self.guest and self.guest.cashed_out_by
        how = "were cashed out" if was_closed else how_left(seat)
        return f"{bought_in}, and {how} {when_left(seat)}."

    def _place(self, viewer: int) -> str:
        """The reader's place, and the gap to the winner or, for the winner, to the runner-up."""
        table = self.table
        if len(table.leaders) > 1 and all(seat.is_broke for seat in table.seats):
            return "You both went broke." if len(table.seats) == 2 else "Everyone went broke."
        place = PLACES[table.place(viewer) - 1]
        return f"You finished {place}, {against_the_best(table, viewer, viewer)}."
