"""What a routine's text shows, without play, of calls that will not do what their writer wanted."""

from collections.abc import Collection, Iterator
from enum import StrEnum
from typing import NamedTuple

from app.casino.routines import calls
from app.casino.routines.calls import BetCall, Call, OddsCall, Series, SpotsCall, TakeDown
from app.casino.routines.conditions import PointIs, PuckIs, StakeIs, moments_of
from app.casino.routines.moments import every_moment
from app.casino.routines.routine import Routine, RoutineLine
from app.casino.routines.targets import Box, MovingSpot
from app.casino.rules.catalog import odds_behind
from app.casino.rules.layout import Layout
from app.casino.rules.line_bets import LineBet, Odds
from app.casino.rules.side_bets import Hop, OneRollBet
from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import BetsMode, Spot
from app.game.bets import DOLLAR, Line

_ANY_STAKE = 60 * DOLLAR
_Bet = BetCall | Series | OddsCall


class Kind(StrEnum):
    REPEATS = "repeats"
    PUT_BACK = "put-back"
    STAYS_OFF = "stays-off"
    STAYS_UP = "stays-up"
    ON_THE_POINT = "on-the-point"
    CHANGED = "changed"
    COMMENT = "comment"
    NEVER = "never"


class Pitfall(NamedTuple):
    kind: Kind
    spot: str = ""
    other_line: int = 0  # that puts the bet back
    asked: int = 0  # an amount that the minimum raises


def closed_spot(call: Call, points: Collection[int], layout: Layout) -> str | None:
    """A spot that keeps the call from acting, if the puck is on one of `points`, with 0 for off."""
    if isinstance(call, OddsCall):
        # On a come-out, odds that do not name Come were most likely meant for the line bet.
        is_for_come = any(layout.spots[str(name)].number for name in call.targets)
        return "pass-odds" if set(points) == {0} and not is_for_come else None
    if not isinstance(call, SpotsCall) or isinstance(call, calls.Step) or not call.targets:
        return None
    boxes = [one.box for one in call.targets if isinstance(one, MovingSpot)]
    if set(points) == {0} and boxes == [Box.POINT] * len(call.targets):
        return Box.POINT
    is_make_it = isinstance(call, BetCall) and call.make_it
    may_lower = is_make_it or isinstance(call, calls.Lower | TakeDown)
    spots = [layout.spots[name] for name in call.targets if isinstance(name, str)]
    closed = [one.name for one in spots if not _may_change(one, points, layout, may_lower)]
    needs_them_all = isinstance(call, BetCall | Series)
    return closed[0] if closed and (needs_them_all or len(closed) == len(call.targets)) else None


def pitfalls(routine: Routine, layout: Layout) -> Iterator[tuple[int, int, Pitfall]]:
    """Each with the number of its line, and the index of its call in that line."""
    survey = _Survey(routine, layout)
    for line in routine.lines:
        seen: set[Call] = set()
        has_ended = False
        for index, call in enumerate(line.all_calls):
            if has_ended and index < len(line.calls):
                yield line.number, index, Pitfall(Kind.NEVER)
            elif call not in seen:
                yield from ((line.number, index, one) for one in survey.of_call(line, call))
            seen.add(call)
            has_ended = has_ended or call.ends_the_reading


def _may_change(spot: Spot, points: Collection[int], layout: Layout, may_lower: bool) -> bool:
    bets = {spot.behind.name: _ANY_STAKE} if isinstance(spot, Odds) else {}
    if may_lower:
        bets[spot.name] = DOLLAR
    for point in points:
        rolled = frozenset([point] if point else [])
        situation = DiceSituation(layout.states[point], len(rolled), totals=rolled)
        if not spot.limits(situation, bets).is_fixed:
            return True
    return False


class _Survey:
    """Looks at each call beside the rest of its routine. Where in doubt, it finds nothing."""

    def __init__(self, routine: Routine, layout: Layout) -> None:
        self.layout = layout
        self.moments = {
            line.number: moments_of(line.conditions, layout.rules.game) for line in routine.lines
        }
        self.points = {n: {one.point for one in found} for n, found in self.moments.items()}
        # By spot, and then by line: the last call of that line that can touch the spot.
        self.calls: dict[str, dict[int, SpotsCall]] = {name: {} for name in layout.spots}
        self.steady: set[int] = set()  # the lines that hold roll after roll, whatever is won
        self.steady_bets: dict[str, dict[int, SpotsCall]] = {name: {} for name in layout.spots}
        self.last_timed_bet: dict[str, int] = {}  # by spot: the last other line that bets there
        self.is_ever_on = self.ever_waits = False
        for line in routine.lines:
            if all(isinstance(one, PuckIs | PointIs) for one in line.conditions):
                self.steady.add(line.number)
            for call in dict.fromkeys(line.calls):
                self.is_ever_on |= isinstance(call, calls.SetMode) and call.mode is not BetsMode.OFF
                self.ever_waits |= isinstance(call, calls.Wait)
                if isinstance(call, SpotsCall):
                    self._index(line.number, call)

    def _index(self, number: int, call: SpotsCall) -> None:
        for spot in self._spots(call):
            self.calls[spot.name][number] = call
            if isinstance(call, _Bet) and number in self.steady:
                self.steady_bets[spot.name][number] = call
            elif isinstance(call, _Bet):
                self.last_timed_bet[spot.name] = number

    def of_call(self, line: RoutineLine, call: Call) -> Iterator[Pitfall]:
        """At most one of each kind."""
        if call == calls.SetMode(BetsMode.OFF) and not self.is_ever_on:
            yield Pitfall(Kind.STAYS_OFF)
        if not isinstance(call, SpotsCall):
            return
        if isinstance(call, calls.Press | calls.Step) and _repeats(line, call):
            yield Pitfall(Kind.REPEATS)
        if isinstance(call, OddsCall) and self._is_over_the_odds_limit(line, call):
            yield Pitfall(Kind.CHANGED)
        finders = [self._put_back]
        if isinstance(call, BetCall | Series):
            finders += [self._stays_up, self._stays_on_the_point, self._raised]
        spots = self._spots(call)
        for find in finders:
            if found := next(filter(None, (find(line, call, spot) for spot in spots)), None):
                yield found

    def _put_back(self, line: RoutineLine, call: SpotsCall, spot: Spot) -> Pitfall | None:
        """A steady line undoes what the call did, before this roll or the next."""
        is_take_down = isinstance(call, TakeDown)
        is_lowering = isinstance(call, calls.Lower) or (isinstance(call, BetCall) and call.make_it)
        if self.ever_waits or line.number in self.steady or not (is_take_down or is_lowering):
            return None
        if is_take_down and self.last_timed_bet.get(spot.name, 0) >= line.number:
            return None  # it is taken down in order to be bet again
        if any(one.ends_the_reading for one in line.calls):
            return None
        is_once = any(one.is_event for one in line.conditions)
        for number, bet in self.steady_bets[spot.name].items():
            undoes_it = is_take_down or _raises_again(bet, call, spot)
            if undoes_it and (is_once or number > line.number):
                points = self.points[number] - ({spot.number} if bet.except_point else set())
                # When the puck has just moved, the steady line is making a new bet.
                moments = [m for m in self.moments[line.number] if m.point == m.point_before]
                is_named = spot.name in call.targets or not call.targets
                if any(m.point in points and (is_named or m.total == spot.number) for m in moments):
                    return Pitfall(Kind.PUT_BACK, spot.name, other_line=number)
        return None

    def _stays_up(self, line: RoutineLine, call: SpotsCall, spot: Spot) -> Pitfall | None:
        """A one-roll bet can win on a roll after which its line no longer holds."""
        if not isinstance(spot, OneRollBet | Hop) or len(self.calls[spot.name]) > 1:
            return None
        points, moments = self.points[line.number], self.moments[line.number]
        every = every_moment(self.layout.rules.game)
        wins = (m for m in every if m.point_before in points and m.can_decide([spot.name], True))
        return None if set(wins) <= set(moments) else Pitfall(Kind.STAYS_UP, spot.name)

    def _stays_on_the_point(self, line: RoutineLine, call: SpotsCall, spot: Spot) -> Pitfall | None:
        comes_down = any(isinstance(one, TakeDown) for one in self.calls[spot.name].values())
        if call.except_point and spot.number and not comes_down:
            return Pitfall(Kind.ON_THE_POINT, spot.name)
        return None

    def _raised(self, line: RoutineLine, call: SpotsCall, spot: Spot) -> Pitfall | None:
        if isinstance(call, Series):
            asked = min(call.amounts) * (spot.unit if call.in_units else 1)
        else:
            assert isinstance(call, BetCall)
            asked = call.asked_on(spot)
        return Pitfall(Kind.CHANGED, spot.name, asked=asked) if asked < spot.minimum else None

    def _is_over_the_odds_limit(self, line: RoutineLine, call: OddsCall) -> bool:
        if any(isinstance(one, PointIs) for one in line.conditions):
            return False  # the limit depends on the point, so it is left to a run
        rule = self.layout.rules.odds
        allowed = (odds_behind(Line.PASS, point, rule).multiple for point in self.layout.points)
        return call.multiple > min(allowed)

    def _spots(self, call: SpotsCall) -> list[Spot]:
        """All that the call can touch, on one roll or another."""
        spots, names = self.layout.spots, []
        for target in call.targets:
            if isinstance(target, MovingSpot):
                names += [f"{target.kind}-{point}" for point in self.layout.points]
            else:
                names.append(target)
        if isinstance(call, OddsCall) and not names:
            names = [spot.name for spot in self.layout.odds_spots]
        if isinstance(call, TakeDown) and not names:  # a line bet is meant to be made again
            names = [name for name, spot in spots.items() if not isinstance(spot, LineBet)]
        return [spots[name] for name in names if name in spots and name not in call.excepted]


def _raises_again(bet: SpotsCall, lowering: SpotsCall, spot: Spot) -> bool:
    if not (isinstance(bet, BetCall) and bet.make_it):
        return False
    return not isinstance(lowering, BetCall) or lowering.asked_on(spot) < bet.asked_on(spot)


def _repeats(line: RoutineLine, call: SpotsCall) -> bool:
    """Whether nothing stops it from being made again before the next roll."""
    has_a_stop = any(one.is_event or isinstance(one, StakeIs) for one in line.conditions)
    is_on_it = any(isinstance(one, MovingSpot) and one.box is Box.IT for one in call.targets)
    return not (has_a_stop or is_on_it or any(one.ends_the_reading for one in line.calls))
