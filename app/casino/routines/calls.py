"""What a player can tell the dealer. `app.text.routines` reads the words into these.

A call only says which totals it wants, spot by spot. Whoever makes it holds those to the
rules: `app.casino.table.dealer` for a person, and `routine` for a routine.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import lru_cache

from app.casino.routines.calling import Calling
from app.casino.routines.targets import Target
from app.casino.rules.catalogue import odds_behind
from app.casino.rules.layout import Layout
from app.casino.rules.line_bets import ComeBet, LineBet, Odds
from app.casino.rules.spots import BetsMode
from app.casino.seats.memory import Counter
from app.game.bets import DOLLAR, Line


class Call(ABC):
    @property
    def counters(self) -> tuple[Counter, ...]:
        """What a routine must remember for it."""
        return ()

    @abstractmethod
    def make(self, seat: Calling) -> None: ...


@dataclass(frozen=True, kw_only=True)
class SpotsCall(Call):
    """A call that changes bets."""

    targets: tuple[Target, ...] = ()
    except_point: bool = False

    def _spots(self, seat: Calling) -> list[str]:
        return self._without_the_point(seat.named(self.targets), seat)

    def _without_the_point(self, names: list[str], seat: Calling) -> list[str]:
        if not self.except_point:
            return names
        return [name for name in names if seat.spots[name].number != seat.puck.point]


@dataclass(frozen=True, kw_only=True)
class BetCall(SpotsCall):
    """Either `cents` or `units`, on each spot."""

    cents: int = 0
    units: int = 0
    make_it: bool = False

    def make(self, seat: Calling) -> None:
        for name in self._spots(seat):
            if seat.may_bet(name, self.make_it):
                spot = seat.spots[name]
                asked = self.cents or self.units * spot.unit
                seat.put(name, spot.raised_to_minimum(asked), asked)


@dataclass(frozen=True, kw_only=True)
class OddsCall(SpotsCall):
    """`cents` or a `multiple`, as far as the table allows. With neither, full odds."""

    cents: int = 0
    multiple: int = 0
    make_it: bool = False

    def make(self, seat: Calling) -> None:
        for odds in odds_spots(seat.layout):
            bet = odds.behind
            if bet.name not in seat.bets or not seat.may_bet(odds.name, self.make_it):
                continue
            state = bet.own_state if isinstance(bet, ComeBet) else seat.puck
            if not state.is_on or (self.except_point and state.point == seat.puck.point):
                continue
            asked = self.cents
            if self.multiple:
                asked = odds_allowed(bet.line, state.point, self.multiple, seat.bets[bet.name])
            most = seat.most(odds)
            seat.put(odds.name, min(most, asked) if self.cents or self.multiple else most, asked)


@dataclass(frozen=True, kw_only=True)
class Press(SpotsCall):
    """Adds `units` to each bet that is there. With none, doubles it."""

    units: int = 0

    def make(self, seat: Calling) -> None:
        for name in self._spots(seat):
            if stake := seat.stake_to_change(name, seat.last.lost(name)):
                seat.put(name, stake + (self.units * seat.spots[name].unit or stake))


@dataclass(frozen=True, kw_only=True)
class TakeDown(SpotsCall):
    """With no targets, everything but the contract bets."""

    def make(self, seat: Calling) -> None:
        for name in self._spots(seat) if self.targets else self._everything(seat):
            if name not in seat.bets:
                continue
            spot = seat.spots[name]
            if isinstance(spot, LineBet) and spot.odds_spot and seat.may_come_down(name):
                seat.put(spot.odds_spot, 0)
            seat.put(name, 0)

    def _everything(self, seat: Calling) -> list[str]:
        return self._without_the_point(list(filter(seat.may_come_down, sorted(seat.bets))), seat)


@dataclass(frozen=True)
class SetMode(Call):
    mode: BetsMode

    def make(self, seat: Calling) -> None:
        if seat.mode is not self.mode:
            seat.mode = self.mode
            seat.note(self)


@dataclass(frozen=True)
class CashOut(Call):
    def make(self, seat: Calling) -> None:
        TakeDown().make(seat)
        seat.cashes_out = seat.is_ended = True
        seat.note(self)


@lru_cache(maxsize=16)
def odds_spots(layout: Layout) -> list[Odds]:
    """Those of the lines first, and then those of the numbers in rising order."""
    found = [spot for spot in layout.spots.values() if isinstance(spot, Odds)]
    return sorted(found, key=lambda spot: spot.number or 0)


@lru_cache(maxsize=1024)
def odds_allowed(line: Line, point: int, multiple: int, stake: int) -> int:
    """What a table with that multiple would allow behind the stake."""
    return stake * odds_behind(line, point, str(multiple)).multiple // DOLLAR * DOLLAR
