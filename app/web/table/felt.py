"""The layout as one viewer sees it: what is printed at each spot, and the chips that are on it."""

from collections import Counter
from collections.abc import Container, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from app.casino.rules.bonus_bets import MemoryBet
from app.casino.rules.layout import Layout
from app.casino.rules.line_bets import ComeBet, LineBet, Odds
from app.casino.rules.situation import THROWS, DiceSituation
from app.casino.rules.spots import Bets, Family, Spot
from app.casino.seats.history import Settlement
from app.casino.seats.seat import Seat
from app.casino.table.table import Table
from app.game.bets import DOLLAR
from app.game.dice import ROLLS, Roll
from app.text.table.wording import refusal
from app.web.table.dock import OwnBets

TIMES = {2: "Double", 3: "Triple"}
# A phone keeps these in a sheet. A new bet is among the propositions.
MORE_BETS = (Family.BUY, Family.LAY, Family.PROPOSITION, Family.HOP, Family.ALL, Family.FIRE)


class Print(NamedTuple):
    pays: str  # "7 to 1"; blank where no single figure says it
    dice: Roll | None  # if only one pair of faces wins, or is barred
    numbers: dict[int, str]  # those that it covers, each with any word printed under it


class Stacks(NamedTuple):
    """The money on a spot, or on several that are out of sight."""

    cents: int
    is_dashed: bool
    others: dict[int, int]  # the other seats' stakes, by their numbers, counted from 1
    result: int  # of the last roll


class Felt:
    def __init__(
        self,
        table: Table,
        seats: Sequence[Seat],
        own: OwnBets | None,
        last: Settlement | None,
        refused: Container[str],
    ) -> None:
        """`last` is the viewer's part in a roll that was just made. A watcher has no `own`."""
        self.table, self.own, self.refused = table, own, refused
        self.stood, self.nets = (last.bets, last.nets) if last else ({}, {})
        self.is_fresh = last is not None
        self.bets = own.betting.seat.bets if own else {}
        self.prints = _prints(table.layout)
        self.others: dict[str, dict[int, int]] = {}
        for index, seat in enumerate(seats):
            if not own or index != own.betting.index:
                for name, stake in seat.bets.items():
                    self.others.setdefault(name, {})[index + 1] = stake
        self.spots = {
            name: SpotView(spot, self)
            for name, spot in table.layout.spots.items()
            if not _is_on_a_number(spot) or any(map(self._is_in_use, _with_its_partner(spot)))
        }
        self.in_sheet = self.of(*MORE_BETS)

    def of(self, *families: Family) -> list["SpotView"]:
        return [view for view in self.spots.values() if view.family in families]

    def together(self, views: Sequence["SpotView"]) -> Stacks:
        others: Counter[int] = Counter()
        for view in views:
            others.update(view.chips.others)
        return Stacks(
            cents=sum(view.chips.cents for view in views),
            is_dashed=any(view.chips.is_dashed for view in views),
            others=dict(sorted(others.items())),
            result=sum(view.net for view in views),
        )

    def _is_in_use(self, name: str) -> bool:
        return any(name in names for names in (self.bets, self.others, self.nets, self.refused))


class SpotView:
    def __init__(self, spot: Spot, felt: Felt) -> None:
        name, table, own = spot.name, felt.table, felt.own
        self.name, self.family, self.print = name, spot.family, felt.prints[name]
        self.stands = felt.bets.get(name, 0)
        self.net = felt.nets.get(name, 0)
        self.is_refused = name in felt.refused
        self.marks = spot.marks(table.situation) if isinstance(spot, MemoryBet) else frozenset()

        total = own.dashed.get(name, self.stands) if own else 0
        self.value = (own.typed if own else {}).get(name, str(total // DOLLAR or ""))
        self.is_leaving = bool(self.stands and not total)  # a routine offers to take it down
        self.is_off = bool(own and total and spot.is_off(table.state, own.seat.mode))

        result, others = _result_shown(spot, felt.nets), felt.others.get(name, {})
        self.chips = Stacks(total or self.stands, total != self.stands, others, result)

        # A Come bet is new on its number if none stood there, or if the roll decided that one.
        is_new = felt.is_fresh and (name not in felt.stood or name in felt.nets)
        is_a_come_number = isinstance(spot, ComeBet) and spot.number is not None
        self.has_arrived = is_a_come_number and self.stands > 0 and is_new

        is_playing = own is not None and own.betting.seat.is_in
        self.why_closed = _why_closed(spot, felt) if is_playing and not self.is_refused else ""
        self.is_open = is_playing and not self.why_closed


def _result_shown(spot: Spot, nets: Bets) -> int:
    """A number's box has room for one result, so a Come bet there shows that of its odds too."""
    if not _is_on_a_number(spot):
        return nets.get(spot.name, 0)
    if isinstance(spot, Odds):
        return 0
    return sum(nets.get(name, 0) for name in _with_its_partner(spot))


def _why_closed(spot: Spot, felt: Felt) -> str:
    """Blank if the bet there can be changed."""
    # A Don't bet can come down along with its odds, so they are not counted against it.
    bets = {spot.name: felt.bets.get(spot.name, 0)} if isinstance(spot, LineBet) else felt.bets
    limits = spot.limits(felt.table.situation, bets)
    if not limits.is_fixed:
        return ""
    return refusal(spot.name, limits.low if limits.low.cents else limits.high)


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
    faces = [roll for roll in THROWS if (spot.fate(come_out, roll).pays or 0) > 0]
    rate = max(wins.values())
    has_one_rate = rate == min(wins.values())
    return Print(
        pays=f"{rate.numerator} to {rate.denominator}" if has_one_rate else "",
        dice=faces[0] if len(faces) == 1 else None,
        numbers={total: TIMES.get(int(wins[total]), "") for total in sorted(wins)},
    )
