"""What a table's history comes to: its hands, who threw them, and how each seat fared."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from app.casino.rules.layout import Layout
from app.casino.rules.spots import BetsMode, Family
from app.casino.seats.history import TableThrow
from app.casino.seats.seat import Seat
from app.casino.table.table import Table
from app.game.bets import MIN_WAGER
from app.game.dice import ROLLS
from app.game.states import Outcome


class FamilyResult(NamedTuple):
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


def is_dealers(table: Table, number: int, throw: TableThrow) -> bool:
    """Whether roll `number` was thrown for a shooter who was out by then.

    By the rules that seat keeps the hand, and the record names it. Players are told that the
    dealer rolled.
    """
    left = table.seats[throw.shooter].left
    return left is not None and left.rolls < number


def is_in_doubt(table: Table, number: int, throw: TableThrow) -> bool:
    """Whether roll `number` may have been either its shooter's or the dealer's."""
    left = table.seats[throw.shooter].left
    return left is not None and not left.is_exact and is_dealers(table, number, throw)


def bankrolls(table: Table, history: Sequence[TableThrow]) -> list[list[int]]:
    """By seat: the buy-in, and then the bankroll after each of the table's rolls."""
    nets = (
        [sum(throw.nets_of(seat).values()) for throw in history] for seat in range(len(table.seats))
    )
    return [list(accumulate(own, initial=table.buy_in)) for own in nets]


def rolls_missed(history: Sequence[TableThrow], seat: int) -> int:
    """Those thrown before the seat was taken."""
    return sum(throw.settlement_of(seat) is None for throw in history)


def last_decided(history: Sequence[TableThrow], seat: int) -> int:
    """The number of the last roll that decided one of the seat's bets, or 0."""
    return max((n for n, throw in enumerate(history, 1) if throw.nets_of(seat)), default=0)


def last_roll_of(table: Table, history: Sequence[TableThrow], seat: int) -> int:
    """A seat's play ends once it is out and its contract bets are decided."""
    left = table.seats[seat].left
    return max(left.rolls, last_decided(history, seat)) if left else len(history)


def family_results(
    layout: Layout, history: Sequence[TableThrow], seat: int
) -> dict[Family, FamilyResult]:
    """What each kind of bet has won or lost, beside the house's edge on the same stakes."""
    nets: Counter[Family] = Counter()
    # Most bets are made again and again, so each is counted first, and worked out only once.
    decided: Counter[tuple[str, int, int, BetsMode]] = Counter()
    for throw in history:
        for name, net in throw.nets_of(seat).items():
            nets[layout.spots[name].family] += net
            decided[name, throw.seats[seat].bets[name], throw.point, throw.seats[seat].mode] += 1
    staked: Counter[Family] = Counter()
    expected = dict.fromkeys(nets, Fraction())
    for (name, stake, point, mode), times in decided.items():
        staked[layout.spots[name].family] += times * stake
        expected[layout.spots[name].family] += times * layout.expected(name, stake, point, mode)
    families = (family for family in Family if family in nets)
    return {one: FamilyResult(staked[one], nets[one], round(expected[one])) for one in families}


def hands(history: Sequence[TableThrow]) -> list[Hand]:
    """A table's whole history, cut after each seven out."""
    found: list[Hand] = []
    for number, throw in enumerate(history, 1):
        if not found or found[-1].throws[-1].outcome is Outcome.SEVEN_OUT:
            found.append(Hand(len(found) + 1, throw.shooter, [], number))
        found[-1].throws.append(throw)
    return found


def longest_hand(table: Table, history: Sequence[TableThrow]) -> Hand | None:
    """Of those that their shooters threw to the end."""
    own = [one for one in hands(history) if not is_dealers(table, one.last_roll, one.throws[-1])]
    return max(own, key=lambda hand: len(hand.throws), default=None)


def leaders_on_a_seven(table: Table, seats: Sequence[Seat]) -> set[tuple[int, ...]]:
    """Who would be first after a 7 now. A hop can make one 7 differ from another."""
    previews = [(seat.bankroll, seat.preview(table.layout, table.situation)) for seat in seats]
    outcomes = set()
    for seven in (roll for roll in ROLLS if roll.total == 7):
        after = [bankroll + nets[seven] for bankroll, nets in previews]
        most = max(*after, MIN_WAGER)  # nobody is first if all go broke
        outcomes.add(tuple(seat for seat, cents in enumerate(after) if cents == most))
    return outcomes
