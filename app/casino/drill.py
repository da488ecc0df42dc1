"""The drill's cards. Each is a winning bet, with a stake that people really make."""

import math
import random
from collections.abc import Callable, Sequence
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple, TypeVar

from app.casino.rules.house import Variant
from app.casino.rules.layout import Layout
from app.casino.rules.line_bets import Odds
from app.casino.rules.side_bets import SplitBet
from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import BetsMode, Family, Spot
from app.casino.seats.history import Settlement, TableThrow
from app.game.bets import DOLLAR, Line
from app.game.dice import ROLLS, Roll
from app.game.states import State

RUN = 20  # cards
ROUND_STAKES = [
    dollars * DOLLAR
    for dollars in (1, 2, 3, 5, 10, 15, 20, 25, 30, 40, 50, 75, 100, 125, 150, 200, 250, 300)
]
LEAST_BUY = 25 * DOLLAR  # where buying the 4 or the 10 begins to pay better than placing it
TRIES = 10  # to draw a card that the run does not have yet

T = TypeVar("T")


class Deck(StrEnum):
    FIRST_NIGHT = "first-night"
    NUMBERS = "numbers"
    DONT = "dont"
    PROPS = "props"

    def suits(self, layout: Layout) -> bool:
        return self is not Deck.DONT or layout.rules.game is Variant.CLASSIC


# A run takes from these in turn. "place" stands for every Place bet, and so on.
KINDS = {
    Deck.FIRST_NIGHT: "pass pass-odds place-6 field pass-odds place-8",
    Deck.NUMBERS: "place come-odds buy-4 place lay place come-odds buy-10 place lay",
    Deck.DONT: "dont-pass-odds dont-come-odds dont-pass dont-pass-odds dont-come-odds dont-come",
    Deck.PROPS: "horn hard c-and-e world any-craps eleven hop hard horn three any-7 two twelve",
}


class Card(NamedTuple):
    spot: Spot
    stake: int
    puck: State
    roll: Roll
    win: int

    @property
    def throw(self) -> TableThrow:
        """As a table would have it, with this bet at its one seat."""
        name = self.spot.name
        own = Settlement(BetsMode.ON, bets={name: self.stake}, nets={name: self.win})
        return TableThrow(self.roll, self.puck, shooter=0, seats=[own])


def deal(deck: Deck, layout: Layout, seed: str, awkward: bool = False) -> list[Card]:
    """A run. With `awkward`, about half of its stakes are a few dollars over a usual one."""
    # Unlike choice() and shuffle(), random() gives the same run on every version of Python.
    chance = random.Random(seed).random
    kinds = KINDS[deck].split()
    cards: list[Card] = []
    for place in sorted(range(RUN), key=lambda _: chance()):
        spots = _spots_of(kinds[place % len(kinds)], layout)
        asked = {(card.spot, card.stake, card.win) for card in cards}
        for _ in range(TRIES):
            card = _draw(spots, layout, awkward, chance)
            if (card.spot, card.stake, card.win) not in asked:
                break
        cards.append(card)
    return cards


def _spots_of(kind: str, layout: Layout) -> list[Spot]:
    return [
        spot for name, spot in layout.spots.items() if kind in (name, name.rstrip("-0123456789"))
    ]


def _draw(spots: list[Spot], layout: Layout, awkward: bool, chance: Callable[[], float]) -> Card:
    def one_of(items: Sequence[T]) -> T:
        return items[int(chance() * len(items))]

    spot = one_of(spots)
    wins = {puck: _winning_rolls(spot, puck) for puck in layout.states.values()}
    puck = one_of([puck for puck, rolls in wins.items() if rolls])
    # Each total is as likely as any other, so that the rare ones get their practice.
    total = one_of(sorted({roll.total for roll in wins[puck]}))
    roll = one_of([roll for roll in wins[puck] if roll.total == total])
    situation = DiceSituation(puck)
    stake = one_of(_usual_stakes(spot, situation, layout.rules.minimum))
    if awkward and chance() < 0.5:
        proper = spot.proper_stake(situation)
        over = [stake + dollars * DOLLAR for dollars in (1, 2, 3, 4)]
        stake = one_of([amount for amount in over if amount % proper] or over)
    return Card(spot, stake, puck, roll, spot.fate(situation, roll).net(stake, layout.rules))


@lru_cache(maxsize=1024)
def _winning_rolls(spot: Spot, puck: State) -> list[Roll]:
    """There are none where a bet would be off, or would seldom or never stand."""
    situation = DiceSituation(puck)
    needs_a_point = spot.family is Family.DONT_COME and not spot.number
    if spot.is_off(puck, BetsMode.ON) or spot.number == puck.point:
        return []
    if needs_a_point and not puck.is_on:
        return []
    return [roll for roll in ROLLS if (spot.fate(situation, roll).pays or 0) > 0]


def _usual_stakes(spot: Spot, situation: DiceSituation, minimum: int) -> list[int]:
    """All are proper: they are paid in whole dollars, before any fee."""
    proper = spot.proper_stake(situation)
    match spot:
        case Odds():
            return _usual_odds(spot, situation, _round_stakes(minimum)[:3])
        case Spot(family=Family.PLACE):
            # Players count in fives, and on the 6 and the 8 they add a dollar to each.
            units = (math.ceil(stake / (5 * DOLLAR)) for stake in _round_stakes(minimum, 5))
            return [_up_to(math.lcm(proper, spot.unit), count * spot.unit) for count in units]
        case Spot(family=Family.BUY):
            return _round_stakes(max(minimum, LEAST_BUY), 25)[:4]
        case Spot(family=Family.LAY):
            return [_up_to(proper, minimum) + more * proper for more in range(4)]
        case Spot(family=Family.HARDWAY | Family.PROPOSITION | Family.HOP):
            parts = len(spot.parts) if isinstance(spot, SplitBet) else 1
            return [stake * parts for stake in _round_stakes(minimum // (10 * DOLLAR) * DOLLAR)[:5]]
    return _round_stakes(minimum)


def _usual_odds(spot: Odds, situation: DiceSituation, line_bets: list[int]) -> list[int]:
    """Single, double and so on, up to full odds. A Don't lays enough to win that much."""
    pays, most = spot.behind.odds[spot.behind.state(situation).point]
    single = Fraction(1) if spot.behind.line is Line.PASS else 1 / pays
    proper = int(spot.proper_stake(situation) / single)
    stakes = set()
    for bet, times in product(line_bets, (1, 2, 3, 5, 10)):
        # People add $1 to $15 to make it proper, but they round $75 up to $80.
        step = proper if bet * times <= 25 * DOLLAR else math.lcm(proper, 5 * DOLLAR)
        taken = min(_up_to(step, bet * times), bet * most / single // step * step)
        stakes.add(int(taken * single))
    return sorted(stakes - {0}) or [spot.proper_stake(situation)]


def _round_stakes(least: int, step: int = 1) -> list[int]:
    """The six lowest, of those that are a multiple of `step` dollars."""
    return [stake for stake in ROUND_STAKES if stake >= least and not stake % (step * DOLLAR)][:6]


def _up_to(multiple: int, cents: int) -> int:
    return math.ceil(cents / multiple) * multiple
