"""What a player can tell the dealer. `app.text.routines.parser` reads the words into these.

A call only says which totals it wants, spot by spot. Whoever makes it holds those to the
rules: `app.casino.table.dealer` for a person, and `app.casino.routines.routine` for a routine.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from app.casino.routines.targets import Target, spots_named
from app.casino.rules.catalogue import odds_behind
from app.casino.rules.layout import Layout
from app.casino.rules.line_bets import LineBet, Odds
from app.casino.rules.spots import BetsMode
from app.casino.seats.position import SeatPosition
from app.casino.seats.seat import is_contract_bet
from app.game.bets import DOLLAR, Line

Totals = Iterator[tuple[str, int]]  # a spot's name, and the cents wanted there


class Draft:
    """A seat's bets while calls are being made. Each call sees what the earlier ones did."""

    def __init__(self, position: SeatPosition, in_routine: bool) -> None:
        self.position = position
        self.in_routine = in_routine
        self.spots = position.layout.spots
        self.bets = dict(position.bets)
        self.mode = position.mode
        self._pressed: set[str] = set()

    def put(self, spot: str, total: int) -> None:
        if total:
            self.bets[spot] = total
        else:
            self.bets.pop(spot, None)

    def may_bet(self, spot: str, make_it: bool) -> bool:
        """In a routine a plain bet only fills an empty spot, so that it undoes no press."""
        return make_it or not self.in_routine or spot not in self.bets

    def may_come_down(self, spot: str) -> bool:
        return not is_contract_bet(self.spots[spot], self.bets[spot], self.position.situation)

    def start_press(self, spot: str) -> int:
        """The stake to press. A routine's first press of a spot starts from what it just lost."""
        is_first = self.in_routine and spot not in self._pressed
        self._pressed.add(spot)
        lost = self.position.memory.lost(spot) if is_first else 0
        return lost or self.bets.get(spot, 0)


@dataclass(frozen=True, kw_only=True)
class SpotsCall(ABC):
    """A call that changes bets."""

    targets: tuple[Target, ...] = ()
    except_point: bool = False

    @abstractmethod
    def totals(self, draft: Draft) -> Totals:
        """What it wants on each spot. The draft may change between one total and the next."""

    def _spots(self, draft: Draft) -> list[str]:
        names = spots_named(self.targets, draft.position)
        return self._without_the_point(names, draft) if self.except_point else names

    def _without_the_point(self, names: list[str], draft: Draft) -> list[str]:
        return [name for name in names if draft.spots[name].number != draft.position.puck.point]


@dataclass(frozen=True, kw_only=True)
class BetCall(SpotsCall):
    """Either `cents` or `units`, on each spot."""

    cents: int = 0
    units: int = 0
    make_it: bool = False

    def totals(self, draft: Draft) -> Totals:
        for name in self._spots(draft):
            if draft.may_bet(name, self.make_it):
                spot = draft.spots[name]
                yield name, spot.raised_to_minimum(self.cents or self.units * spot.unit)


@dataclass(frozen=True, kw_only=True)
class OddsCall(SpotsCall):
    """`cents` or a `multiple`, as far as the table allows. With neither, full odds."""

    cents: int = 0
    multiple: int = 0
    make_it: bool = False

    def totals(self, draft: Draft) -> Totals:
        situation = draft.position.situation
        for odds in odds_spots(draft.position.layout):
            stake = draft.bets.get(odds.behind.name)
            if not stake or not draft.may_bet(odds.name, self.make_it):
                continue
            state = odds.behind.state(situation)
            if not state.is_on or (self.except_point and state.point == situation.puck.point):
                continue
            most = odds.limits(situation, draft.bets).high.cents
            if self.multiple:
                most = min(most, _odds_allowed(odds.behind.line, state.point, self.multiple, stake))
            yield odds.name, min(most, self.cents or most)


@dataclass(frozen=True, kw_only=True)
class Press(SpotsCall):
    """Adds `units` to each bet that is there. With none, doubles it."""

    units: int = 0

    def totals(self, draft: Draft) -> Totals:
        for name in self._spots(draft):
            if stake := draft.start_press(name):
                yield name, stake + (self.units * draft.spots[name].unit or stake)


@dataclass(frozen=True, kw_only=True)
class TakeDown(SpotsCall):
    """With no targets, everything but the contract bets."""

    def totals(self, draft: Draft) -> Totals:
        for name in self._spots(draft) if self.targets else self._everything(draft):
            if name not in draft.bets:
                continue
            spot = draft.spots[name]
            if isinstance(spot, LineBet) and spot.odds_spot and draft.may_come_down(name):
                yield spot.odds_spot, 0
            yield name, 0

    def _everything(self, draft: Draft) -> list[str]:
        names = [name for name in sorted(draft.bets) if draft.may_come_down(name)]
        return self._without_the_point(names, draft) if self.except_point else names


@dataclass(frozen=True)
class SetMode:
    mode: BetsMode


@dataclass(frozen=True)
class CashOut:
    """In a routine only."""


DealerCall = SpotsCall | SetMode
Call = DealerCall | CashOut


@lru_cache(maxsize=16)
def odds_spots(layout: Layout) -> list[Odds]:
    """Those of the lines first, and then those of the numbers in rising order."""
    found = [spot for spot in layout.spots.values() if isinstance(spot, Odds)]
    return sorted(found, key=lambda spot: spot.number or 0)


@lru_cache(maxsize=1024)
def _odds_allowed(line: Line, point: int, multiple: int, stake: int) -> int:
    """What a table with that multiple would allow behind the stake."""
    return stake * odds_behind(line, point, str(multiple)).multiple // DOLLAR * DOLLAR
