"""The words in which spots and amounts are said back, worked out for one table."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from app.casino.routines.calls import (
    BetCall,
    Lower,
    OddsCall,
    Press,
    Series,
    SpotsCall,
    Step,
    odds_spots,
)
from app.casino.routines.targets import (
    Box,
    MovingSpot,
    Target,
)
from app.casino.rules.layout import Layout
from app.casino.rules.spots import Spot
from app.game.bets import DOLLAR
from app.game.states import POINTS
from app.text.table.house import value_name
from app.text.table.wording import spot_name
from app.text.wording import count as counting
from app.text.wording import listed, money

_BOXES = {Box.IT: "the number just rolled", Box.POINT: "the point"}


class Telling(NamedTuple):
    """What a reading depends on, beside the value that it says."""

    layout: Layout
    in_routine: bool
    points: Callable[[], Iterable[int]]  # where the puck may be when the line holds; 0 is off

    def spots(self, targets: Iterable[Target], conjunction: str = "and") -> str:
        """Such as "Hard 6 and 8 and Field". A number alone is its Place and its Buy bet."""
        kinds: dict[str, list[str]] = {}  # by box, or by the name of a spot that has none
        for target in targets:
            if isinstance(target, MovingSpot):
                kinds.setdefault(_BOXES[target.box], []).append(target.kind)
            elif number := self.layout.spots[target].number:
                kinds.setdefault(str(number), []).append(target.removesuffix(f"-{number}"))
            else:
                kinds[spot_name(target)] = []
        told = []
        for alike, run in groupby(kinds, kinds.__getitem__):
            boxes = list(run)
            names, where = listed(map(spot_name, alike or [""]), "or"), listed(boxes, conjunction)
            if not alike:
                told += boxes
            elif alike == ["place", "buy"]:
                told.append("the " * boxes[0].isdecimal() + where)
            elif len(alike) == 1 and boxes[0].isdecimal():
                told.append(f"{names} on the {where}" if "odds" in names else f"{names} {where}")
            else:
                told.append(f"the {names} bet on {'the ' * boxes[0].isdecimal()}{where}")
        return listed(told, conjunction)


def _spot(target: Target, layout: Layout, number: int = 5) -> Spot:
    """For a moving spot, any one of its kind that has that number's unit."""
    if isinstance(target, str):
        return layout.spots[target]
    return layout.spots.get(f"{target.kind}-{number}") or layout.spots[f"{target.kind}-4"]


def _twins(call: SpotsCall) -> dict[Target, Target]:
    """Each Buy bet that a bare number stands for, with that number's Place bet."""
    placed: dict[Target, Target] = {
        one: one.replace("buy", "place")
        if isinstance(one, str)
        else one._replace(kind=one.kind.replace("buy", "place"))
        for one in call.targets
    }
    return {buy: place for buy, place in placed.items() if place != buy and place in call.targets}


def _amounts(
    call: SpotsCall, table: Telling, amounts: Sequence[int], in_units: bool, is_bet: bool = True
) -> list[tuple[str, str]]:
    """Each amount worked out for the table, and the spots that get it."""

    def worked_out(spot: Spot) -> tuple[str, bool]:
        asked = [amount * (spot.unit if in_units else 1) for amount in amounts]
        stakes = [spot.raised_to_minimum(one) if is_bet else one for one in asked]
        return ", ".join(map(money, stakes)), stakes != asked

    by_amount: dict[str, list[Target]] = {}
    twins = _twins(call)
    for target in call.targets:
        spots = (_spot(twins.get(target, target), table.layout, number) for number in (5, 6))
        (amount, is_raised), (on_six, _) = map(worked_out, spots)
        asides = [f"or {on_six} for a 6 or an 8"] * (amount != on_six)
        asides += ["raised to the table's minimum"] * is_raised
        told = f"{amount} ({', '.join(asides)})" if asides else amount
        by_amount.setdefault(told, []).append(target)
    return [(amount, table.spots(targets)) for amount, targets in by_amount.items()]


def but_the_point(call: SpotsCall) -> str:
    return ", except on the point" * call.except_point


def _where_empty(make_it: bool, table: Telling, spots: int) -> str:
    if not table.in_routine:
        return ""
    if make_it:
        return ", whatever is there now"
    return ", if you have no bet there" if spots == 1 else ", wherever you have no bet"


def said_bet(call: BetCall, table: Telling) -> str:
    amounts = _amounts(call, table, [call.cents or call.units], bool(call.units))
    told = (
        "bet "
        + " and ".join(f"{amount} on {spots}" for amount, spots in amounts)
        + but_the_point(call)
    )
    if len(call.targets) > 1 and all(isinstance(target, str) for target in call.targets):
        spots = [_spot(target, table.layout) for target in call.targets]
        totals = {
            sum(
                s.raised_to_minimum(call.cents or call.units * s.unit)
                for s in spots
                if s.number != point
            )
            for point in (table.points() if call.except_point else [0])
        }
        told += f", {' to '.join(map(money, sorted({min(totals), max(totals)})))} in all"
    return told + _where_empty(call.make_it, table, len(call.targets))


def said_odds(call: OddsCall, table: Telling) -> str:
    rule = table.layout.rules.odds
    most = value_name("odds", rule)
    multiples = [int(part) for part in rule.split("-")]
    if call.cents:
        told = f"{money(call.cents)} odds, or the table's most if that is less,"
    elif not call.multiple or call.multiple >= max(multiples):
        told = f"{most} odds, the table's most,"
    elif call.multiple > min(multiples) or (
        len(table.layout.points) > len(POINTS) and multiples[1:]
    ):
        told = f"{call.multiple}× odds, or the table's most if that is less,"
    else:
        told = f"{call.multiple}× odds"
    behind = [odds.behind.name for odds in odds_spots(table.layout) if odds.name in call.targets]
    bets = table.spots(behind) if behind else "each line and Come bet that has a point"
    is_plain = table.in_routine and not call.make_it
    rest = ", wherever there are none" if is_plain else _where_empty(True, table, 0)
    return f"put {told} behind {bets}{but_the_point(call)}{rest}"


def said_press(call: Press, table: Telling) -> str:
    if not (call.cents or call.units):
        return f"double {table.spots(call.targets)}{but_the_point(call)}"
    verb, to = ("take", "off") if isinstance(call, Lower) else ("add", "to")
    amounts = _amounts(call, table, [call.cents or call.units], bool(call.units), is_bet=False)
    each = " each" * (len(call.targets) - len(_twins(call)) > 1)
    told = " and ".join(f"{amount}{each} {to} {spots}" for amount, spots in amounts)
    if call.units and any(
        _spot(one, table.layout, 6).unit > 5 * DOLLAR for one in _twins(call).values()
    ):
        told += f", or {money(call.units * 5 * DOLLAR)} {to} a Buy bet"
    return f"{verb} {told}{but_the_point(call)}"


def said_series(call: Series, table: Telling) -> str:
    amounts = _amounts(call, table, call.amounts, call.in_units)
    told = " and ".join(f"{amount} on {spots}" for amount, spots in amounts) + but_the_point(call)
    end = "starting again after the last step" if call.goes_round else "staying on the last step"
    return f"bet the present step of {told}, {end}{_where_empty(False, table, len(call.targets))}"


def said_step(call: Step, table: Telling) -> str:
    series = f"the series on {table.spots(call.targets)}" if call.targets else "every series"
    way = f"{'forward' if call.steps > 0 else 'back'} {counting(abs(call.steps), 'step')}"
    return f"go {way if call.steps else 'to the first step'} in {series}{but_the_point(call)}"
