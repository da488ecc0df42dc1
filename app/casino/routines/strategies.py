"""How the computers bet. docs/computers.md shows how to add a strategy.

A strategy is a routine, or a pure function from a `SeatPosition` to the totals that it wants.
"""

from collections.abc import Callable
from typing import NamedTuple, Self

from app.casino.routines.calling import SeatPosition
from app.casino.routines.calls import BetCall, Call, OddsCall, TakeDown
from app.casino.routines.conditions import Condition, FewerOnNumbers, PuckIs
from app.casino.routines.rival import rival
from app.casino.routines.routine import Plan, Routine, RoutineLine
from app.casino.rules.layout import Layout
from app.casino.rules.spots import Bets, Family
from app.casino.seats.memory import Counter
from app.game.bets import DOLLAR

ROUTINE = "routine"  # the strategy of a seat that plays someone's own routine

_COME_OUT, _POINT_ON = PuckIs(on=False), PuckIs(on=True)


class Strategy(NamedTuple):
    name: str  # of a seat that plays it
    bets: Routine | Callable[[SeatPosition], Bets]

    @classmethod
    def of(cls, routine: Routine) -> Self:
        return cls(routine.name or "Routine", routine)

    def plan(self, position: SeatPosition) -> Plan:
        if isinstance(self.bets, Routine):
            return self.bets.plan(position)
        totals = {**position.bets, **self.bets(position)}
        return Plan({spot: total for spot, total in totals.items() if total}, position.mode)

    @property
    def counters(self) -> tuple[Counter, ...]:
        return self.bets.counters if isinstance(self.bets, Routine) else ()

    def can_play(self, layout: Layout) -> bool:
        """Whether the table has every spot that it names."""
        return not isinstance(self.bets, Routine) or self.bets.spots <= layout.spots.keys()


def affordable(position: SeatPosition, wanted: Bets) -> Bets:
    """For a function: its bets in order, held to the table's limits and to the bankroll."""
    rail = position.bankroll - sum(position.bets.values())
    covered = {}
    for spot, total in wanted.items():
        found = position.layout.spots[spot]
        total = min(
            found.raised_to_minimum(total) if total else 0,
            found.limits(position.situation, position.bets).high.cents,
        )
        cost = total - position.bets.get(spot, 0)
        if cost and cost <= rail:
            covered[spot] = total
            rail -= cost
    return covered


def _routine(name: str, *rows: tuple[str, list[Condition], Call]) -> Routine:
    """The rules read no text, so a row has both words and values. A test holds them together."""
    lines = [RoutineLine(n, tuple(when), (call,)) for n, (_, when, call) in enumerate(rows, 2)]
    return Routine(tuple(lines), name, "\n".join([f"# {name}", *(text for text, *_ in rows)]))


def _bet(dollars: int, *spots: str) -> Call:
    return BetCall(cents=dollars * DOLLAR, targets=spots)


def _with_full_odds(name: str, text: str, line: str) -> Routine:
    odds = OddsCall(targets=(f"{line}-odds",))
    only_line = RoutineLine(2, (_COME_OUT,), (_bet(10, line),), (odds,))
    return Routine((only_line,), name, f"# {name}\n{text}")


PASS_ODDS = _with_full_odds("Pass Odds", "come-out: $10 pass with full odds", "pass")
DONT_ODDS = _with_full_odds("Don't Odds", "come-out: $10 don't pass with full odds", "dont-pass")
MOLLY = _routine(
    "Molly",
    ("come-out: $10 pass", [_COME_OUT], _bet(10, "pass")),
    ("$20 odds", [], OddsCall(cents=20 * DOLLAR)),
    (
        "point on and fewer than 2 come bets: $10 come",
        [_POINT_ON, FewerOnNumbers(2, Family.COME)],
        _bet(10, "come"),
    ),
)
SIX_EIGHT = _routine(
    "Six and Eight", ("point on: $12 on 6 and 8", [_POINT_ON], _bet(12, "place-6", "place-8"))
)
IRON_CROSS = _routine(
    "Iron Cross",
    ("point on: $10 on 5", [_POINT_ON], _bet(10, "place-5")),
    ("point on: $12 on 6 and 8", [_POINT_ON], _bet(12, "place-6", "place-8")),
    ("point on: $5 field", [_POINT_ON], _bet(5, "field")),
    ("come-out: take down field", [_COME_OUT], TakeDown(targets=("field",))),
)

STRATEGIES = {
    "pass-odds": Strategy.of(PASS_ODDS),
    "dont-odds": Strategy.of(DONT_ODDS),
    "molly": Strategy.of(MOLLY),
    "six-eight": Strategy.of(SIX_EIGHT),
    "iron-cross": Strategy.of(IRON_CROSS),
    "rival": Strategy("Rival", rival),
}
