"""The layout as one viewer sees it: each spot with its chips, and what may be done there."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from app.casino.rules.bet_limits import Limits
from app.casino.rules.bonus_bets import MemoryBet
from app.casino.rules.house import Variant
from app.casino.rules.line_bets import ComeBet, LineBet, Odds
from app.casino.rules.spots import BetsMode, Family, Spot
from app.casino.seats.history import Settlement
from app.casino.seats.seat import Seat
from app.casino.table.table import Table
from app.casino.table.unsent import widest_limits
from app.game.bets import DOLLAR
from app.text.table.wording import Net, net, refusal
from app.web.table.unsent import Unsent
from app.web.table.views.prints import Print, Printing, printing_of


class Taps(NamedTuple):
    """What the script may do at a spot, in dollars. It knows no rules but these."""

    least: int  # what Take down leaves
    most: int
    step: int  # a tap adds a multiple of this
    minimum: int


class ChipsView(NamedTuple):
    """The money on a spot, or on several that are out of sight."""

    cents: int
    is_unsent: bool
    others: list[tuple[int, int]]  # each other seat's number, from 1, and its stake
    result: Net | None  # of the last roll


class SpotView(NamedTuple):
    name: str
    print: Print
    value: str  # in its field
    stands: int  # in dollars, as is `offered`
    offered: int | None
    chips: ChipsView
    taps: Taps | None  # None if it cannot be changed
    why_closed: str
    odds_spot: str | None  # which comes down with it
    is_off: bool
    is_refused: bool
    marks: frozenset[int]
    paid: int  # the cents that the last roll brought here
    raked: int  # or the stake that it took
    came_from: str  # the spot that the last roll moved this bet from


class FeltView(NamedTuple):
    game: Variant
    printing: Printing
    spots: dict[str, SpotView]  # without the Come numbers that have nothing to show
    numbers: tuple[int, ...]
    point: int
    in_sheet: ChipsView  # all that a phone keeps in its sheet
    on_hops: ChipsView
    is_sheet_refused: bool
    is_hop_refused: bool


def felt_view(
    table: Table,
    coming: Sequence[Seat],
    unsent: Unsent | None,
    last: Settlement | None,
    errors: Mapping[str, str],
) -> FeltView:
    """A watcher has no `unsent`. `last` is the viewer's part in a roll that has just been made."""
    printing = printing_of(table.layout)
    others: dict[str, list[tuple[int, int]]] = {}
    for index, seat in enumerate(coming):
        for name, stake in seat.bets.items() if not unsent or index != unsent.index else ():
            others.setdefault(name, []).append((index + 1, stake))
    in_use = {
        *others,
        *errors,
        *(last.nets if last else ()),
        *(unsent.standing.bets if unsent else ()),
    }
    spots = {
        name: _spot_view(spot, table, unsent, last, others.get(name, []), name in errors)
        for name, spot in table.layout.spots.items()
        if not _is_on_a_number(spot) or in_use & _with_its_partner(spot)
    }
    in_sheet = [
        *(f"{family}-{n}" for family in (Family.BUY, Family.LAY) for n in table.layout.points),
        *printing.propositions,
        *printing.hops,
        *printing.memory_bets,
    ]
    return FeltView(
        game=table.rules.game,
        printing=printing,
        spots=spots,
        numbers=table.layout.points,
        point=table.point,
        in_sheet=_together((spots[name].chips for name in in_sheet), in_sheet, last),
        on_hops=_together((spots[name].chips for name in printing.hops), printing.hops, last),
        is_sheet_refused=any(name in errors for name in in_sheet),
        is_hop_refused=any(name in errors for name in printing.hops),
    )


def _spot_view(
    spot: Spot,
    table: Table,
    unsent: Unsent | None,
    last: Settlement | None,
    others: list[tuple[int, int]],
    is_refused: bool,
) -> SpotView:
    name, bets = spot.name, unsent.standing.bets if unsent else {}
    stands = bets.get(name, 0)
    shown = unsent.shown.get(name, stands) if unsent else 0
    limits = widest_limits(spot, table, bets)
    is_playing = unsent is not None and unsent.standing.is_in
    is_open = is_playing and (is_refused or not limits.is_fixed)
    result = last.nets.get(name) if last else None
    offered = unsent.offered.get(name) if unsent else None
    return SpotView(
        name=name,
        print=printing_of(table.layout).prints[name],
        value=(unsent.typed if unsent else {}).get(name, str(shown // DOLLAR or "")),
        stands=stands // DOLLAR,
        offered=None if offered is None else offered // DOLLAR,
        chips=ChipsView(shown, shown != stands, others, _tag(spot, last)),
        taps=_taps(spot, table, limits) if is_open else None,
        why_closed=_why_closed(name, limits) if is_playing and not is_open else "",
        odds_spot=spot.odds_spot if isinstance(spot, LineBet) else None,
        is_off=bool(shown) and spot.is_off(table.state, unsent.mode if unsent else BetsMode.ON),
        is_refused=is_refused,
        marks=spot.marks(table.situation) if isinstance(spot, MemoryBet) else frozenset(),
        paid=max(result or 0, 0),
        raked=max(-(result or 0), 0),
        came_from=_came_from(spot, stands, last),
    )


def _is_on_a_number(spot: Spot) -> bool:
    """Whether it is a Come or Don't Come bet that has moved, or its odds."""
    return isinstance(spot, ComeBet | Odds) and spot.number is not None


def _with_its_partner(spot: Spot) -> set[str | None]:
    bet = spot.behind if isinstance(spot, Odds) else spot
    return {bet.name, bet.odds_spot if isinstance(bet, LineBet) else None}


def _tag(spot: Spot, last: Settlement | None) -> Net | None:
    """A number's box has room for one tag for a Come bet and its odds together."""
    names: set[str | None] = {spot.name}
    if _is_on_a_number(spot):
        names = set() if isinstance(spot, Odds) else _with_its_partner(spot)
    cents = sum(won for name, won in last.nets.items() if name in names) if last else 0
    return net(cents) if cents else None


def _taps(spot: Spot, table: Table, limits: Limits) -> Taps:
    step = spot.proper_stake(table.situation) if spot.family is Family.PLACE else DOLLAR
    return Taps(*(c // DOLLAR for c in (limits.low.cents, limits.high.cents, step, spot.minimum)))


def _why_closed(name: str, limits: Limits) -> str:
    return refusal(name, limits.low if limits.low.cents else limits.high)


def _came_from(spot: Spot, stands: int, last: Settlement | None) -> str:
    if not (stands and last and isinstance(spot, ComeBet) and spot.number):
        return ""
    has_arrived = spot.name not in last.bets or spot.name in last.nets
    return spot.family if has_arrived else ""


def _together(
    all_chips: Iterable[ChipsView], names: Sequence[str], last: Settlement | None
) -> ChipsView:
    cents, is_unsent, others = 0, False, Counter[int]()
    for chips in all_chips:
        cents, is_unsent = cents + chips.cents, is_unsent or chips.is_unsent
        for seat, stake in chips.others:
            others[seat] += stake
    result = sum(last.nets.get(name, 0) for name in names) if last else 0
    return ChipsView(cents, is_unsent, sorted(others.items()), net(result) if result else None)
