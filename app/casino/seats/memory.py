"""What a seat remembers of the dice. It is all that a condition or a call can see of the past."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Self

from app.casino.rules.layout import Layout
from app.casino.rules.line_bets import Odds
from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import Bets, Family, Spot
from app.casino.seats.history import Settlement
from app.game.bets import Line
from app.game.states import Outcome

HIT_FAMILIES = (Family.PLACE, Family.BUY)

Counts = tuple[tuple[str, int], ...]  # each with the name of its counter
_NONE: Bets = {}


class LastRoll(NamedTuple):
    """What the last roll did to one seat."""

    total: int = 0  # 0 before the table's first roll
    outcome: Outcome | None = None
    bets: Bets = _NONE  # as they stood for it
    nets: Bets = _NONE
    won: tuple[str, ...] = ()
    was_hit: bool = False  # it won a Place or Buy bet

    @classmethod
    def of(cls, total: int, outcome: Outcome | None, part: Settlement, layout: Layout) -> Self:
        won = [name for name, net in part.nets.items() if _is_win(layout.spots[name], net)]
        was_hit = any(layout.spots[name].family in HIT_FAMILIES for name in won)
        return cls(total, outcome, part.bets, part.nets, tuple(won), was_hit)

    @property
    def ended_the_hand(self) -> bool:
        return self.outcome is Outcome.SEVEN_OUT

    def lost(self, spot: str) -> int:
        """The stake that it lost there, or 0."""
        return self.bets.get(spot, 0) if self.nets.get(spot, 0) < 0 else 0


class Counter(NamedTuple):
    """Something that a routine counts. The name is saved, so it must never change."""

    name: str
    after: Callable[[int, LastRoll], int]  # the count once that roll is made
    cap: int | None = None  # past it, the count makes no difference to the routine


def in_this_hand(name: str, adds: Callable[[LastRoll], int]) -> Counter:
    return Counter(name, lambda count, last: 0 if last.ended_the_hand else count + adds(last))


def merged(counters: Iterable[Counter]) -> tuple[Counter, ...]:
    """Each once, with the highest cap that was asked for."""
    by_cap = sorted(counters, key=lambda counter: counter.cap or 0)
    return tuple({counter.name: counter for counter in by_cap}.values())


HITS = in_this_hand("hits", lambda last: last.was_hit)
HAND_ROLLS = in_this_hand("rolls", lambda last: 1)
POINTS_MADE = in_this_hand("points", lambda last: last.outcome is Outcome.HIT_POINT)


class Memory(NamedTuple):
    """A roll gives the next memory, as it gives the next state. It is saved as it is."""

    last: LastRoll = LastRoll()
    counts: Counts = ()

    @classmethod
    def on_sitting_down(cls, last_total: int, situation: DiceSituation) -> Self:
        """What anyone can see of the hand in play."""
        rolls, points = situation.hand_rolls, len(situation.points_made)
        counts = (HAND_ROLLS.name, rolls), (POINTS_MADE.name, points)
        return cls(LastRoll(last_total), counts)

    def after(self, last: LastRoll, counters: Iterable[Counter]) -> "Memory":
        before, counts = dict(self.counts), []
        for name, after, cap in counters:
            count = after(before.get(name, 0), last)
            counts.append((name, count if cap is None else min(count, cap)))
        return Memory(last, tuple(counts))


def _is_win(spot: Spot, net: int) -> bool:
    if net:
        return net > 0
    # These cannot push, but in whole-dollar chips a small win may come to nothing.
    is_laid_odds = isinstance(spot, Odds) and spot.behind.line is Line.DONT_PASS
    return is_laid_odds or spot.family in (Family.BUY, Family.LAY)
