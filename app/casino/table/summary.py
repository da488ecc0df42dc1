"""What a table's history comes to: its hands, who threw them, and how each seat fared."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from app.casino.rules.layout import Layout
from app.casino.rules.spots import BetsMode, Family
from app.casino.seats.history import TableThrow
from app.casino.seats.seat import Departure
from app.casino.table.table import Table
from app.game.states import Outcome

Departures = dict[int, Departure]  # by seat, of those that are out


class Course(NamedTuple):
    """One seat's bankroll over the table."""

    sat_down_after: int  # rolls
    bankrolls: list[int]  # the buy-in, then after each of its rolls


class FamilyResult(NamedTuple):
    family: Family
    staked: int  # on the bets that were decided
    net: int
    expected: int


class Hand(NamedTuple):
    number: int
    shooter: int
    throws: list[TableThrow]
    first_roll: int  # its number at the table

    @property
    def last_roll(self) -> int:
        return self.first_roll + len(self.throws) - 1


def departures(table: Table) -> Departures:
    return {index: seat.left for index, seat in enumerate(table.seats) if seat.left}


def is_dealers(left: Departures, number: int, throw: TableThrow) -> bool:
    """Whether roll `number` was thrown for a shooter who was out by then.

    By the rules that seat keeps the hand, and the record names it. Players are told that the
    dealer rolled.
    """
    return throw.shooter in left and left[throw.shooter].rolls < number


def is_in_doubt(left: Departures, number: int, throw: TableThrow) -> bool:
    """Whether roll `number` may have been either its shooter's or the dealer's."""
    return is_dealers(left, number, throw) and not left[throw.shooter].is_exact


def last_decided(history: Sequence[TableThrow], seat: int) -> int:
    """The number of the last roll that decided one of the seat's bets, or 0."""
    return max((n for n, throw in enumerate(history, 1) if throw.nets_of(seat)), default=0)


def course(table: Table, history: Sequence[TableThrow], seat: int, left: Departures) -> Course:
    """It ends once the seat is out and its contract bets are decided."""
    if seat in left:
        history = history[: max(left[seat].rolls, last_decided(history, seat))]
    nets = [throw.seats[seat].net for throw in _seen_by(history, seat)]
    return Course(len(history) - len(nets), list(accumulate(nets, initial=table.buy_in)))


def family_results(layout: Layout, history: Sequence[TableThrow], seat: int) -> list[FamilyResult]:
    """What each kind of bet has won or lost, beside the house's edge on the same stakes."""
    staked: Counter[str] = Counter()
    nets: Counter[str] = Counter()
    decided: Counter[tuple[str, int, int, BetsMode]] = Counter()
    for throw in _seen_by(history, seat):
        settlement = throw.seats[seat]
        for spot, net in settlement.nets.items():
            staked[spot] += settlement.bets[spot]
            nets[spot] += net
            decided[spot, settlement.bets[spot], throw.point, settlement.mode] += 1

    expected = dict.fromkeys(staked, Fraction())
    for (spot, stake, point, mode), times in decided.items():
        expected[spot] += times * layout.expected(spot, stake, point, mode)

    results = []
    for family in Family:
        if spots := [spot for spot in staked if layout.spots[spot].family is family]:
            result = FamilyResult(
                family,
                staked=sum(staked[spot] for spot in spots),
                net=sum(nets[spot] for spot in spots),
                expected=round(sum(expected[spot] for spot in spots)),
            )
            results.append(result)
    return results


def hands(history: Sequence[TableThrow]) -> list[Hand]:
    """A table's whole history, cut after each seven out."""
    found: list[Hand] = []
    for number, throw in enumerate(history, 1):
        if not found or found[-1].throws[-1].outcome is Outcome.SEVEN_OUT:
            found.append(Hand(len(found) + 1, throw.shooter, [], number))
        found[-1].throws.append(throw)
    return found


def longest_hand(history: Sequence[TableThrow], left: Departures) -> Hand | None:
    """Of those that their shooters threw to the end."""
    own = [one for one in hands(history) if not is_dealers(left, one.last_roll, one.throws[-1])]
    return max(own, key=lambda hand: len(hand.throws), default=None)


def _seen_by(history: Sequence[TableThrow], seat: int) -> Iterator[TableThrow]:
    return (throw for throw in history if throw.settlement_of(seat))
