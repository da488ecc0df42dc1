"""The layout as one viewer sees it: each spot with its chips, and what may be done there."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from app.casino.rules.bet_limits import Limits
from app.casino.rules.bonus_bets import MemoryBet
from app.casino.rules.house import Variant
from app.casino.rules.line_bets import ComeBet, LineBet, Odds
from app.casino.rules.spots import Bets, BetsMode, Family, Spot
from app.casino.seats.history import Settlement
from app.casino.seats.seat import Seat
from app.casino.table.table import Table
from app.game.bets import DOLLAR
from app.text.table.wording import Net, net, refusal
from app.web.table.views.prints import Print, Printing, printing_of
from app.web.table.views.shown import Shown


class ChipsView(NamedTuple):
    """The money on a spot, or on several that are out of sight."""

    cents: int
    is_dashed: bool
    others: list[tuple[int, int]]  # each other seat's number, from 1, and its stake
    result: Net | None  # of the last roll


class SpotView(NamedTuple):
    name: str
    print: Print
    value: str  # in its field
    stands: int  # in dollars
    chips: ChipsView
    is_leaving: bool  # it stands, and a routine offers to take it down
    is_open: bool
    why_closed: str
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
    shown: Shown | None,
    last: Settlement | None,
    errors: Mapping[str, str],
) -> FeltView:
    """A watcher has no `shown`. `last` is the viewer's part in a roll that has just been made."""
    printing = printing_of(table.layout)
    others: dict[str, list[tuple[int, int]]] = {}
    for index, seat in enumerate(coming):
        if shown and index == shown.betting.index:
            continue
        for name, stake in seat.bets.items():
            others.setdefault(name, []).append((index + 1, stake))
    in_use = {
        *others,
        *errors,
        *(last.nets if last else ()),
        *(shown.betting.seat.bets if shown else ()),
    }
    spots = {
        name: _spot_view(spot, table, shown, last, others.get(name, []), name in errors)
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
    shown: Shown | None,
    last: Settlement | None,
    others: list[tuple[int, int]],
    is_refused: bool,
) -> SpotView:
    name, bets = spot.name, shown.betting.seat.bets if shown else {}
    stands = bets.get(name, 0)
    total = shown.dashed.get(name, stands) if shown else 0
    limits = _widest_limits(spot, table, bets)
    is_playing = shown is not None and shown.betting.seat.is_in
    is_open = is_playing and (is_refused or not limits.is_fixed)
    result = last.nets.get(name) if last else None
    return SpotView(
        name=name,
        print=printing_of(table.layout).prints[name],
        value=(shown.typed if shown else {}).get(name, str(total // DOLLAR or "")),
        stands=stands // DOLLAR,
        chips=ChipsView(total or stands, total != stands, others, _tag(spot, last)),
        is_leaving=bool(stands and not total),
        is_open=is_open,
        why_closed=_why_closed(name, limits) if is_playing and not is_open else "",
        is_off=bool(total) and spot.is_off(table.state, shown.seat.mode if shown else BetsMode.ON),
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
    """The names of a bet and of its odds, given either one."""
    bet = spot.behind if isinstance(spot, Odds) else spot
    return {bet.name, bet.odds_spot if isinstance(bet, LineBet) else None}


def _tag(spot: Spot, last: Settlement | None) -> Net | None:
    """A number's box has room for one tag for a Come bet and its odds together."""
    names: set[str | None] = {spot.name}
    if _is_on_a_number(spot):
        names = set() if isinstance(spot, Odds) else _with_its_partner(spot)
    cents = sum(won for name, won in last.nets.items() if name in names) if last else 0
    return net(cents) if cents else None


def _widest_limits(spot: Spot, table: Table, bets: Bets) -> Limits:
    """A Don't bet can come down along with its odds, so they are not counted against it."""
    odds = spot.odds_spot if isinstance(spot, LineBet) else None
    return spot.limits(table.situation, {name: bets[name] for name in bets if name != odds})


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
    cents, is_dashed, others = 0, False, Counter[int]()
    for chips in all_chips:
        cents, is_dashed = cents + chips.cents, is_dashed or chips.is_dashed
        for seat, stake in chips.others:
            others[seat] += stake
    result = sum(last.nets.get(name, 0) for name in names) if last else 0
    return ChipsView(cents, is_dashed, sorted(others.items()), net(result) if result else None)
