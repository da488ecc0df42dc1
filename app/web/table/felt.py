"""The layout as one viewer sees it: what is printed at each spot, and the chips that are on it."""

from collections import Counter
from collections.abc import Container, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from app.casino.rules.bonus_bets import MemoryBet
from app.casino.rules.layout import Layout
from app.casino.rules.line_bets import ComeBet, LineBet, Odds
from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import Family, Spot
from app.casino.seats.history import Settlement
from app.casino.seats.seat import Seat
from app.casino.table.table import Table
from app.game.bets import DOLLAR
from app.game.dice import ROLLS, Roll
from app.text.table.wording import refusal
from app.web.table.dock import Shown

TIMES = {2: "Double", 3: "Triple"}
# A phone keeps these in a sheet. A new bet is among the propositions.
IN_THE_SHEET = (Family.BUY, Family.LAY, Family.PROPOSITION, Family.HOP, Family.ALL, Family.FIRE)


class Print(NamedTuple):
    pays: str  # "7 to 1"; blank where no single figure says it
    dice: Roll | None  # if only one pair of faces wins, or is barred
    numbers: dict[int, str]  # those that it covers, each with any word printed under it


class Money(NamedTuple):
    """The money on a spot, or on several that are out of sight."""

    cents: int
    is_dashed: bool
    others: dict[int, int]  # the other seats' stakes, by their numbers, counted from 1
    result: int  # of the last roll


class Felt:
    def __init__(
        self,
        table: Table,
        coming: Sequence[Seat],
        shown: Shown | None,
        last: Settlement | None,
        refused: Container[str],
    ) -> None:
        """A watcher has no `shown`. `last` is the viewer's part in a roll that was just made."""
        self.table, self.shown, self.refused = table, shown, refused
        self.stood, self.nets = (last.bets, last.nets) if last else ({}, {})
        self.is_fresh = last is not None
        self.bets = shown.betting.seat.bets if shown else {}
        self.prints = _prints(table.layout)
        self.others: dict[str, dict[int, int]] = {}
        for index, seat in enumerate(coming):
            if not shown or index != shown.betting.index:
                for name, stake in seat.bets.items():
                    self.others.setdefault(name, {})[index + 1] = stake
        self.spots = {
            name: SpotView(spot, self)
            for name, spot in table.layout.spots.items()
            if not _is_on_a_number(spot) or any(map(self._is_in_use, _with_its_partner(spot)))
        }
        self.in_sheet = self.of(*IN_THE_SHEET)

    def of(self, *families: Family) -> list["SpotView"]:
        return [view for view in self.spots.values() if view.family in families]

    def together(self, views: Sequence["SpotView"]) -> Money:
        others: Counter[int] = Counter()
        for view in views:
            others.update(view.chips.others)
        return Money(
            cents=sum(view.chips.cents for view in views),
            is_dashed=any(view.chips.is_dashed for view in views),
            others=dict(sorted(others.items())),
            result=sum(view.net for view in views),
        )

    def _is_in_use(self, name: str) -> bool:
        return any(name in names for names in (self.bets, self.others, self.nets, self.refused))


class SpotView:
    def __init__(self, spot: Spot, felt: Felt) -> None:
        name, table, shown = spot.name, felt.table, felt.shown
        self.name, self.family, self.print = name, spot.family, felt.prints[name]
        self.stands = felt.bets.get(name, 0)
        self.net = felt.nets.get(name, 0)
        self.is_refused = name in felt.refused
        self.marks = spot.marks(table.situation) if isinstance(spot, MemoryBet) else frozenset()

        total = shown.dashed.get(name, self.stands) if shown else 0
        self.value = (shown.typed if shown else {}).get(name, str(total // DOLLAR or ""))
        self.is_leaving = bool(self.stands and not total)  # a routine offers to take it down
        self.is_off = bool(shown and total and spot.is_off(table.state, shown.seat.mode))

        # A number's box has room for one result, so a Come bet shows that of its odds too.
        result = self.net
        if _is_on_a_number(spot):
            names = () if isinstance(spot, Odds) else _with_its_partner(spot)
            result = sum(felt.nets.get(one, 0) for one in names)
        others = felt.others.get(name, {})
        self.chips = Money(total or self.stands, total != self.stands, others, result)
        has_moved = isinstance(spot, ComeBet) and spot.number and self.stands and felt.is_fresh
        self.has_arrived = bool(has_moved) and (name not in felt.stood or name in felt.nets)

        self.is_open, self.why_closed = False, ""
        if shown and shown.betting.seat.is_in:
            # A Don't bet can come down along with its odds, so they are not counted against it.
            bets = {name: self.stands} if isinstance(spot, LineBet) else felt.bets
            limits = spot.limits(table.situation, bets)
            self.is_open = self.is_refused or not limits.is_fixed
            if not self.is_open:
                self.why_closed = refusal(name, limits.low if limits.low.cents else limits.high)


def _is_on_a_number(spot: Spot) -> bool:
    """Whether it is a Come or Don't Come bet that has moved, or its odds."""
    return isinstance(spot, ComeBet | Odds) and spot.number is not None


def _with_its_partner(spot: Spot) -> tuple[str, str]:
    """The names of a bet on a number and of its odds, given either one."""
    bet = spot.behind if isinstance(spot, Odds) else spot
    return bet.name, f"{bet.family}-odds-{bet.number}"


@lru_cache(maxsize=16)
def _prints(layout: Layout) -> dict[str, Print]:
    come_out = DiceSituation(layout.come_out)
    return {name: _print(spot, come_out) for name, spot in layout.spots.items()}


def _print(spot: Spot, come_out: DiceSituation) -> Print:
    if isinstance(spot, MemoryBet):
        pays = " · ".join(map(str, spot.pays.values()))
        return Print(f"{pays} to 1", None, dict.fromkeys(sorted(spot.numbers), ""))
    payouts = spot.payouts(come_out)
    if isinstance(spot, LineBet | Odds):
        barred = (roll for roll in ROLLS if roll.total in payouts.get(Fraction(0), []))
        return Print("", next(barred, None), {})
    wins = {total: pays for pays, totals in payouts.items() if pays > 0 for total in totals}
    faces = [r for r in ROLLS if r.first <= r.second and (spot.fate(come_out, r).pays or 0) > 0]
    best, *others = set(wins.values())
    return Print(
        pays="" if others else f"{best.numerator} to {best.denominator}",
        dice=faces[0] if len(faces) == 1 else None,
        numbers={total: TIMES.get(int(wins[total]), "") for total in sorted(wins)},
    )
