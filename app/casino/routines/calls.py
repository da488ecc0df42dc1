"""What a player can tell the dealer. `app.text.routines` reads the words into these.

A call only says which totals it wants, spot by spot. Whoever makes it holds those to the
rules: `app.casino.table.dealer` for a person, and `routine` for a routine.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from functools import lru_cache
from typing import ClassVar

from app.casino.routines.calling import Calling
from app.casino.routines.targets import COME_BOXES, Target
from app.casino.rules.catalog import odds_behind
from app.casino.rules.line_bets import ComeBet, LineBet
from app.casino.rules.spots import BetsMode, Family, Spot
from app.casino.seats.memory import Counter
from app.game.bets import DOLLAR, Line

WAITING = Counter("waiting", lambda waiting, last: 0 if last.ended_the_hand else waiting)


class Call(ABC):
    ends_the_reading: ClassVar[bool] = False  # so that no later call is made for this roll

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
    excepted: tuple[Target, ...] = ()

    def _spots(self, seat: Calling) -> list[str]:
        return self._without_exceptions(seat.named(self.targets), seat)

    def _without_exceptions(self, names: list[str], seat: Calling) -> list[str]:
        if self.excepted:
            excepted = seat.named(self.excepted)
            names = [name for name in names if name not in excepted]
        if not self.except_point:
            return names
        return [name for name in names if seat.spots[name].number != seat.puck.point]


@dataclass(frozen=True, kw_only=True)
class BetCall(SpotsCall):
    """Either `cents` or `units`, on each spot."""

    cents: int = 0
    units: int = 0
    make_it: bool = False
    total: int = field(default=0, compare=False)  # as it was named, if that left out the point
    # The Place bets among `targets` that give way to a Buy bet which stands alone on their number.
    or_buy: tuple[Target, ...] = ()

    def make(self, seat: Calling) -> None:
        for name in self._spots(seat):
            if seat.may_bet(name, self.make_it):
                spot = seat.spots[self._placed_or_bought(name, seat)]
                asked = self.asked_on(spot)
                seat.put(spot.name, spot.raised_to_minimum(asked), asked)

    def asked_on(self, spot: Spot) -> int:
        return self.cents or self.units * spot.unit

    def _placed_or_bought(self, name: str, seat: Calling) -> str:
        if not self.or_buy or name in seat.bets or name not in seat.named(self.or_buy):
            return name
        buy = f"buy-{seat.spots[name].number}"
        return buy if buy in seat.bets else name


@dataclass(frozen=True, kw_only=True)
class OddsCall(SpotsCall):
    """`cents` or a `multiple`, as far as the table allows. With neither, full odds.

    With no targets, it goes behind every bet that has a point.
    """

    cents: int = 0
    multiple: int = 0
    make_it: bool = False

    def make(self, seat: Calling) -> None:
        for odds in seat.layout.odds_spots:
            bet = odds.behind
            if bet.name not in seat.bets or not seat.may_bet(odds.name, self.make_it):
                continue
            if self.targets and odds.name not in self.targets:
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
    """Adds `cents` or `units` to each bet that is there. With neither, doubles it."""

    cents: int = 0
    units: int = 0
    # Its line says that a Come bet lost, which may have been on its number.
    counts_numbers: bool = False

    def make(self, seat: Calling) -> None:
        for name in self._spots(seat):
            on_numbers = seat.layout.points if self.counts_numbers and name in COME_BOXES else ()
            lost = max(map(seat.last.lost, [name, *(f"{name}-{n}" for n in on_numbers)]))
            if stake := seat.stake_to_change(name, lost):
                seat.put(name, self._changed(stake, seat.spots[name]))

    def _changed(self, stake: int, spot: Spot) -> int:
        return stake + (self.cents or self.units * spot.unit or stake)


@dataclass(frozen=True, kw_only=True)
class HalfPress(Press):
    """Adds half the stake, rounded down as a parlay is, and never nothing."""

    def _changed(self, stake: int, spot: Spot) -> int:
        piece = _smallest_addition(spot)
        return stake + max(stake // 2 // piece, 1) * piece


@dataclass(frozen=True, kw_only=True)
class Lower(Press):
    """A bet that would go to nothing, or under the minimum, keeps its stake."""

    def _changed(self, stake: int, spot: Spot) -> int:
        lowered = stake - (self.cents or self.units * spot.unit)
        return lowered if lowered >= spot.minimum else stake


@dataclass(frozen=True, kw_only=True)
class Parlay(SpotsCall):
    """Adds the last roll's win to each bet that is still there."""

    def make(self, seat: Calling) -> None:
        for name in self._spots(seat):
            spot, won = seat.spots[name], seat.last.nets.get(name, 0)
            piece = _smallest_addition(spot)
            if won >= piece and name in seat.bets:
                seat.put(name, seat.bets[name] + won // piece * piece)


@dataclass(frozen=True, kw_only=True)
class Series(SpotsCall):
    """A plain bet of the amount at each spot's own step."""

    amounts: tuple[int, ...]  # cents, or else units
    in_units: bool = False
    is_cycle: bool = False

    @property
    def counters(self) -> tuple[Counter, ...]:
        return tuple(_step_of(name) for name in self.targets if isinstance(name, str))

    def make(self, seat: Calling) -> None:
        for name in self._spots(seat):
            if seat.may_bet(name, make_it=False):
                self.bet(name, seat)

    def bet(self, name: str, seat: Calling) -> None:
        spot = seat.spots[name]
        asked = self.amounts[seat.count(_step_of(name))] * (spot.unit if self.in_units else 1)
        seat.put(name, spot.raised_to_minimum(asked), asked)

    def moved(self, step: int, steps: int) -> int:
        step = max(step + steps, 0)
        return step % len(self.amounts) if self.is_cycle else min(step, len(self.amounts) - 1)


@dataclass(frozen=True, kw_only=True)
class Step(SpotsCall):
    """Moves each spot's series by `steps`, or with none to its start. No targets means all."""

    steps: int = 0
    series: tuple[Series, ...] = ()  # the routine's

    def make(self, seat: Calling) -> None:
        series = {name: one for one in self.series for name in one.targets}
        names = self._without_exceptions(seat.named(self.targets or series), seat)
        for name in filter(series.__contains__, names):
            before = seat.count(_step_of(name))
            step = series[name].moved(before, self.steps or -before)
            if step != before:
                seat.counts[_step_of(name).name] = step
                seat.note(name, step)
            if name in seat.bets:
                series[name].bet(name, seat)


@dataclass(frozen=True, kw_only=True)
class TakeDown(SpotsCall):
    """With no targets, everything but the contract bets."""

    def make(self, seat: Calling) -> None:
        for name in self._spots(seat) if self.targets else self._everything(seat):
            if name not in seat.bets:
                continue
            spot = seat.spots[name]
            if isinstance(spot, LineBet) and spot.odds_spot and seat.may_come_down(name):
                if spot.odds_spot in seat.bets and spot.odds_spot in seat.named(self.excepted):
                    continue  # odds that stay need their bet
                seat.put(spot.odds_spot, 0)
            seat.put(name, 0)

    def _everything(self, seat: Calling) -> list[str]:
        return self._without_exceptions(list(filter(seat.may_come_down, sorted(seat.bets))), seat)


@dataclass(frozen=True)
class SetMode(Call):
    mode: BetsMode

    def make(self, seat: Calling) -> None:
        if seat.mode is not self.mode:
            seat.mode = self.mode
            seat.note()


@dataclass(frozen=True)
class CashOut(Call):
    ends_the_reading = True

    def make(self, seat: Calling) -> None:
        TakeDown().make(seat)
        seat.cashes_out = True
        seat.note()


@dataclass(frozen=True)
class Wait(Call):
    """No line is read until after the next seven out."""

    counters = (WAITING,)
    ends_the_reading = True

    def make(self, seat: Calling) -> None:
        seat.counts[WAITING.name] = 1
        seat.note()


@dataclass(frozen=True)
class Collect(Call):
    """People write it to say that a hit is not pressed."""

    def make(self, seat: Calling) -> None:
        pass


@dataclass(frozen=True)
class SameBets(Collect):
    """The dealer's button, which `app.casino.table.dealer` carries out."""


def _smallest_addition(spot: Spot) -> int:
    return spot.unit if spot.family is Family.PLACE else DOLLAR


@lru_cache(maxsize=128)
def _step_of(name: str) -> Counter:
    return Counter(f"step of {name}", lambda step, last: step)


@lru_cache(maxsize=1024)
def odds_allowed(line: Line, point: int, multiple: int, stake: int) -> int:
    """What a table with that multiple would allow behind the stake."""
    return stake * odds_behind(line, point, str(multiple)).multiple // DOLLAR * DOLLAR
