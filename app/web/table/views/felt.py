"""The layout as one viewer sees it: each spot with its chips, and what may be done there."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from app.casino.layout import DEFAULT_LAYOUT
from app.casino.limits import Limits
from app.casino.line_bets import LineBet, Odds
from app.casino.seat import Seat
from app.casino.situation import Situation
from app.casino.spots import BetsMode, Family, Spot
from app.casino.table import Table
from app.game.bets import DOLLAR
from app.game.dice import ROLLS, Roll
from app.game.states import POINTS, ComeOut
from app.storage.hosted import Guest, HostedTable
from app.text.table_wording import FAMILIES, refusal, spot_name
from app.text.wording import ratio
from app.web.chips import DENOMINATIONS
from app.web.table.forms import read_bets
from app.web.table.views.nets import Net, net

SPOTS = DEFAULT_LAYOUT.spots
CHIPS = sorted({*DENOMINATIONS, 10})
# The spots that templates/table/parts/layout.html puts in place by name. Any other is shown
# among the propositions, so a new bet needs no template.
_PLACED = {"field"} | {
    name
    for name, spot in SPOTS.items()
    if isinstance(spot, LineBet | Odds) or spot.family in (Family.PLACE, Family.BUY, Family.LAY)
}
PROPOSITIONS = [name for name in SPOTS if name not in _PLACED]


class Print(NamedTuple):
    """What is printed on the felt at a spot."""

    label: str  # its full name
    title: str
    pays: str
    dice: Roll | None  # if only one pair of faces wins


class Taps(NamedTuple):
    """What the script may do at a spot, in dollars. It knows no rules but these."""

    least: int
    most: int
    unit: int
    again: int  # what Same bets would put back
    odds_spot: str | None  # which comes down with it
    is_odds: bool


class SpotView(NamedTuple):
    name: str
    print: Print
    value: str  # in its field
    stands: str  # in its field, had nothing been typed
    chip: int  # the colour of its top chip
    taps: Taps | None  # None if it cannot be changed
    why_fixed: str
    can_be_off: bool  # whether Working decides that it is on or off
    is_off: bool
    is_refused: bool
    result: Net | None  # of the last roll
    others: list[int]  # the seats, counted from 1, that also have chips here


class FeltView(NamedTuple):
    spots: dict[str, SpotView]  # without the Come numbers that have no bet
    numbers: tuple[int, ...]
    point: int
    propositions: list[str]
    working: bool


def felt_view(
    hosted: HostedTable,
    guest: Guest | None,
    working: bool,
    typed: Mapping[str, str],
    errors: Mapping[str, str],
) -> FeltView:
    """`guest` is None for someone who only watches, and who sees all the seats' chips together."""
    table, puck = hosted.table, hosted.table.situation
    seat = table.seats[guest.seat] if guest else Seat("", bankroll=0)
    bets = (
        (seat.bets | guest.reminders.offer(table, guest.seat)) if guest else _everyones_bets(table)
    )
    shown = bets | read_bets(typed, table.layout)[0]
    lost = guest.reminders.lost if guest else {}
    last = hosted.last_throw
    nets = last.nets_of(guest.seat) if guest and last else {}
    others: dict[str, list[int]] = {}
    for place, other in enumerate(table.seats, 1):
        for name in other.bets if other is not seat else ():
            others.setdefault(name, []).append(place)

    spots = {}
    for name, spot in SPOTS.items():
        is_refused = name in errors
        if (number := _come_number(spot)) and not (number in bets or name in others or is_refused):
            continue
        limits, stake = spot.limits(puck, seat.bets), bets.get(name, 0)
        is_open = seat.is_in and (is_refused or not limits.is_fixed)
        stands, can_be_off = str(stake // DOLLAR or ""), spot.is_off(puck.puck, BetsMode.ON)
        spots[name] = SpotView(
            name=name,
            print=_print(name),
            value=typed.get(name, stands),
            stands=stands,
            chip=_top_chip(shown.get(name, 0)),
            taps=_taps(spot, limits, puck, seat, lost.get(name, 0)) if is_open else None,
            why_fixed=_why_fixed(name, limits) if seat.is_in and not is_open else "",
            can_be_off=can_be_off,
            is_off=can_be_off and not working,
            is_refused=is_refused,
            result=net(nets[name]) if nets.get(name) else None,
            others=others.get(name, []),
        )
    return FeltView(spots, POINTS, table.point, PROPOSITIONS, working)


def _everyones_bets(table: Table) -> Counter[str]:
    return sum((Counter(seat.bets) for seat in table.seats), Counter())


def _come_number(spot: Spot) -> str | None:
    """For a Come or Don't Come bet on a number, or its odds: the name of that bet."""
    bet = spot.behind if isinstance(spot, Odds) else spot
    return bet.name if isinstance(bet, LineBet) and bet.number else None


def _taps(spot: Spot, limits: Limits, puck: Situation, seat: Seat, lost: int) -> Taps:
    odds_spot = spot.odds_spot if isinstance(spot, LineBet) else None
    if odds_spot in seat.bets:  # they come down together, so its odds do not hold it up
        limits = spot.limits(puck, {spot.name: seat.bets[spot.name]})
    return Taps(
        least=limits.low.cents // DOLLAR,
        most=limits.high.cents // DOLLAR,
        unit=spot.proper_stake(puck) // DOLLAR if spot.family is Family.PLACE else 1,
        again=lost // DOLLAR,
        odds_spot=odds_spot,
        is_odds=spot.family is Family.ODDS,
    )


def _why_fixed(name: str, limits: Limits) -> str:
    return refusal(name, limits.low if limits.low.cents else limits.high)


def _top_chip(cents: int) -> int:
    return max((chip for chip in CHIPS if chip * DOLLAR <= cents), default=1)


@cache
def _print(name: str) -> Print:
    spot, label = SPOTS[name], spot_name(name)
    if isinstance(spot, LineBet | Odds):
        return Print(label, FAMILIES[spot.family], pays="", dice=None)
    wins = {pays: totals for pays, totals in spot.payouts(Situation(ComeOut())).items() if pays > 0}
    if spot.family is Family.FIELD:
        totals = sorted(total for totals in wins.values() for total in totals)
        return Print(label, label, " · ".join(map(str, totals)), dice=None)
    if name in _PLACED:
        # The commission makes a Buy's or a Lay's ratio too odd to print.
        pays = ratio(next(iter(wins))) if spot.family is Family.PLACE else ""
        return Print(label, FAMILIES[spot.family], pays, dice=None)
    faces = [
        r for r in ROLLS if r.first <= r.second and spot.fate(Situation(ComeOut()), r).pays in wins
    ]
    return Print(label, label, " or ".join(map(ratio, wins)), faces[0] if len(faces) == 1 else None)
