"""How a dealer works a payout out. Every figure is asked of the spot, and of its `Fate`."""

import math
from fractions import Fraction
from typing import NamedTuple

from app.casino.rules.bonus_bets import FireBet
from app.casino.rules.catalog import FEE_RATE
from app.casino.rules.house import Chips, Fee, HouseRules
from app.casino.rules.layout import Layout
from app.casino.rules.line_bets import Odds
from app.casino.rules.side_bets import SplitBet
from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import Family, Fate, Spot
from app.casino.seats.history import Settlement, TableThrow
from app.game.bets import DOLLAR
from app.game.dice import Roll
from app.text.table.wording import spot_name
from app.text.wording import money, percent


class HowPaid(NamedTuple):
    bet: str  # "Place 6"
    steps: str  # sentences, whose last figure is the payout


def how_paid(throw: TableThrow, settlement: Settlement, layout: Layout) -> list[HowPaid]:
    """One for each of a seat's bets that won, even if rounding or its losing parts left $0."""
    situation, found = DiceSituation(throw.puck), []
    for name in (name for name in layout.spots if name in settlement.nets):
        spot, stake = layout.spots[name], settlement.bets[name]
        if spot.has_memory:  # a throw does not keep the marks, but they always pay so many to 1
            fate = Fate(Fraction(settlement.nets[name], stake), goes_to=None)
        else:
            fate = layout.fate(name, settlement.mode, situation, throw.dice)
        if (fate.pays or 0) > 0 or (fate.pays == 0 and isinstance(spot, SplitBet)):
            steps = _steps(spot, stake, fate, throw, layout.rules)
            found.append(HowPaid(spot_name(name), steps))
    return found


def to_one(pays: Fraction | int) -> str:
    """Such as "7 to 6", "30 to 1" or "even money"."""
    return "even money" if pays == 1 else f"{pays.numerator} to {pays.denominator}"


def _steps(spot: Spot, stake: int, fate: Fate, throw: TableThrow, rules: HouseRules) -> str:
    if isinstance(spot, SplitBet):
        return _split(spot, stake, fate, throw.dice, rules)
    pays = (fate.pays or Fraction()) + (fate.fee_rate or 0)
    steps = [_why(spot, pays, throw), _at(pays, stake, rules)]
    if fate.fee_rate:
        steps.append(_less_the_fee(spot, stake, fate, _paid(pays, stake, rules), rules))
    return " ".join(filter(None, steps))


def _why(spot: Spot, pays: Fraction, throw: TableThrow) -> str:
    """What set the rate, for a bet whose name does not say."""
    match spot:
        case Odds():
            point = spot.behind.state(DiceSituation(throw.puck)).point
            side = "on" if point == throw.dice.total else "against"
            return f"Odds {side} the {point} pay {to_one(pays)}."
        case FireBet():
            made = next(made for made, rate in spot.pays.items() if rate == pays)
            return f"The shooter made {made} different points."
        case Spot(family=Family.FIELD) if pays > 1:
            return f"The {throw.dice.total} pays extra."
    return ""


def _at(pays: Fraction, stake: int, rules: HouseRules) -> str:
    """A dealer counts whole units, and then pays what is left over."""
    paid = money(_paid(pays, stake, rules))
    if pays.denominator == 1:
        return f"{money(stake)} at {to_one(pays)}: {paid}."
    unit, each = pays.denominator * DOLLAR, pays.numerator * DOLLAR
    units, rest = divmod(stake, unit)
    rate = f"Every {money(unit)} pays {money(each)}"
    if not units:
        return f"{rate}, so {money(stake)} {_part(pays, rest, rules)}"
    whole = f"{rate}, so {money(stake - rest)} pays {money(units * each)}" if units > 1 else rate
    if not rest:
        return f"{whole}."
    return f"{whole}. The other {money(rest)} {_part(pays, rest, rules)} Together: {paid}."


def _part(pays: Fraction, stake: int, rules: HouseRules) -> str:
    """What less than a unit pays, such as "pays $2.33, rounded down to $2."."""
    exact, paid = stake * pays, _paid(pays, stake, rules)
    if paid == exact:
        return f"pays {money(paid)}."
    if rules.chips is Chips.CENTS:
        return f"pays {money(paid)}, rounded down to the cent."
    return f"pays {money(math.floor(exact))}, rounded down to {money(paid)}."


def _less_the_fee(spot: Spot, stake: int, fate: Fate, win: int, rules: HouseRules) -> str:
    net, exact = fate.net(stake, rules), stake * (fate.fee_rate or 0)
    fee = win - net
    of_win = "win" if exact == win * FEE_RATE else "win before rounding"
    share = f"{percent(FEE_RATE, 0)} of the {'stake' if spot.family is Family.BUY else of_win}"
    if fee == exact:
        how = ""
    elif not fee:
        how = ", which comes to nothing here"
    elif fee == DOLLAR and rules.chips is Chips.DOLLARS and exact < DOLLAR:
        how = f", but at least {money(DOLLAR)}"
    elif rules.chips is Chips.DOLLARS:
        rounded = "rounded down" if rules.fee is Fee.DOWN else "to the nearest dollar"
        how = f" ({money(math.floor(exact))}), {rounded}"
    else:
        how = ", in whole cents"
    return f"The fee is {share}{how}. {money(win)} less {money(fee)}: {money(net)}."


def _split(spot: SplitBet, stake: int, fate: Fate, roll: Roll, rules: HouseRules) -> str:
    share, total = stake // len(spot.parts), roll.total
    pays = next(part.pays[total] for part in spot.parts if total in part.pays)
    exact, paid = int(share * pays) - (stake - share), fate.net(stake, rules)
    steps = (
        f"{money(stake)} {spot_name(spot.name)} on {'an' if total in (8, 11) else 'a'} {total}: "
        f"{money(share)} at {to_one(pays)}, less the {money(stake - share)} that lost: "
        f"{money(exact)}"
    )
    return f"{steps}." if paid == exact else f"{steps}, rounded down to {money(paid)}."


def _paid(pays: Fraction, stake: int, rules: HouseRules) -> int:
    return Fate(pays, goes_to=None).net(stake, rules)
