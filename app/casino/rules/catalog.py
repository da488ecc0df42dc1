"""Every spot, as rows of data. docs/adding-a-bet.md shows how to add one."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import combinations_with_replacement

from app.casino.rules.bonus_bets import AllBet, FireBet
from app.casino.rules.house import HouseRules, Variant
from app.casino.rules.line_bets import ComeBet, LineBet, Odds, PointOdds
from app.casino.rules.side_bets import Hardway, Hop, NumberBet, OneRollBet, SplitBet
from app.casino.rules.spots import Family, Spot
from app.game.bets import DOLLAR, ODDS, Line, OddsTerms
from app.game.states import POINTS, State

FEE_RATE = Fraction(5, 100)
PLACE_PAYS = {
    **dict.fromkeys((2, 12), Fraction(11, 2)),
    **dict.fromkeys((3, 11), Fraction(11, 4)),
    **dict.fromkeys((4, 10), Fraction(9, 5)),
    **dict.fromkeys((5, 9), Fraction(7, 5)),
    **dict.fromkeys((6, 8), Fraction(7, 6)),
}
# The match's odds behind Pass, and those on the points that only crapless has.
PASS_ODDS = {
    **{point: ODDS[Line.PASS, point] for point in POINTS},
    **dict.fromkeys((2, 12), OddsTerms(Fraction(6), multiple=1)),
    **dict.fromkeys((3, 11), OddsTerms(Fraction(3), multiple=2)),
}
SMALL, TALL = frozenset(range(2, 7)), frozenset(range(8, 13))


def spots_of(rules: HouseRules, states: Mapping[int, State]) -> Iterator[Spot]:
    """In the order in which the pages list them."""
    is_classic = rules.game is Variant.CLASSIC
    points = [point for point in states if point]
    yield from _line(Family.PASS, Line.PASS, rules, states)
    if is_classic:
        yield from _line(Family.DONT_PASS, Line.DONT_PASS, rules, states)
    yield from _come(Family.COME, Line.PASS, rules, states)
    if is_classic:
        yield from _come(Family.DONT_COME, Line.DONT_PASS, rules, states)
    for number_bet in (_place, _buy, _lay):
        yield from (number_bet(point, rules.minimum) for point in points)
    field = {2: 2, 3: 1, 4: 1, 9: 1, 10: 1, 11: 1, 12: rules.field_12}
    yield OneRollBet(name="field", family=Family.FIELD, minimum=rules.minimum, pays=field)
    yield from CENTER
    if is_classic:
        yield FIRE


ANY_7 = OneRollBet(name="any-7", pays={7: 4})
ANY_CRAPS = OneRollBet(name="any-craps", pays={2: 7, 3: 7, 12: 7})
TWO = OneRollBet(name="two", pays={2: 30})
THREE = OneRollBet(name="three", pays={3: 15})
ELEVEN = OneRollBet(name="eleven", pays={11: 15})
TWELVE = OneRollBet(name="twelve", pays={12: 30})

CENTER: list[Spot] = [
    Hardway(name="hard-4", number=4, pays=7),
    Hardway(name="hard-6", number=6, pays=9),
    Hardway(name="hard-8", number=8, pays=9),
    Hardway(name="hard-10", number=10, pays=7),
    ANY_7,
    ANY_CRAPS,
    TWO,
    THREE,
    ELEVEN,
    TWELVE,
    SplitBet.among(TWO, THREE, ELEVEN, TWELVE, name="horn"),
    SplitBet.among(ANY_CRAPS, ELEVEN, name="c-and-e"),
    SplitBet.among(TWO, THREE, ELEVEN, TWELVE, ANY_7, name="world"),
    *(
        Hop(name=f"hop-{low}-{high}", faces=(low, high), pays=30 if low == high else 15)
        for low, high in sorted(combinations_with_replacement(range(1, 7), 2), key=sum)
        if 4 <= low + high <= 10  # the other totals have spots of their own
    ),
    AllBet(name="all-small", numbers=SMALL, pays={5: 30}),
    AllBet(name="all-tall", numbers=TALL, pays={5: 30}),
    AllBet(name="make-em-all", numbers=SMALL | TALL, pays={10: 150}),
]
FIRE = FireBet(name="fire", numbers=frozenset(POINTS), pays={4: 24, 5: 249, 6: 999})


def odds_behind(line: Line, point: int, odds_rule: str) -> PointOdds:
    """A Don't may lay enough to win what Pass may take."""
    pays, usual_multiple = PASS_ODDS[point]
    multiple = Fraction(int(odds_rule) if odds_rule.isdecimal() else usual_multiple)
    return PointOdds(pays, multiple) if line is Line.PASS else PointOdds(1 / pays, multiple * pays)


def _line(family: Family, line: Line, rules: HouseRules, states: Mapping[int, State]) -> list[Spot]:
    bet = LineBet(
        name=family.value,
        family=family,
        minimum=rules.minimum,
        line=line,
        come_out=states[0],
        odds={point: odds_behind(line, point, rules.odds) for point in states if point},
        odds_spot=f"{family}-odds",
    )
    return [bet, Odds(name=f"{family}-odds", behind=bet)]


def _come(
    family: Family, line: Line, rules: HouseRules, states: Mapping[int, State]
) -> Iterator[Spot]:
    """One spot for each state that such a bet can be in, and odds for each point."""
    for point, state in states.items():
        bet = ComeBet(
            name=f"{family}-{point}" if point else family.value,
            family=family,
            number=point or None,
            minimum=rules.minimum,
            line=line,
            come_out=states[0],
            own_state=state,
            odds={point: odds_behind(line, point, rules.odds)} if point else {},
            odds_spot=f"{family}-odds-{point}" if point else None,
        )
        yield bet
        if bet.odds_spot:
            yield Odds(name=bet.odds_spot, number=point, behind=bet, can_be_off=line is Line.PASS)


def _place(number: int, minimum: int) -> Spot:
    return NumberBet(
        name=f"place-{number}",
        family=Family.PLACE,
        number=number,
        minimum=minimum,
        unit=(6 if number in (6, 8) else 5) * DOLLAR,
        can_be_off=True,
        wins_on=number,
        loses_on=7,
        pays=PLACE_PAYS[number],
    )


def _buy(number: int, minimum: int) -> Spot:
    return NumberBet(
        name=f"buy-{number}",
        family=Family.BUY,
        number=number,
        minimum=minimum,
        can_be_off=True,
        wins_on=number,
        loses_on=7,
        pays=PASS_ODDS[number].pays,
        fee_rate=FEE_RATE,  # a share of the stake
    )


def _lay(number: int, minimum: int) -> Spot:
    pays = 1 / PASS_ODDS[number].pays
    return NumberBet(
        name=f"lay-{number}",
        family=Family.LAY,
        number=number,
        minimum=minimum,
        wins_on=7,
        loses_on=number,
        pays=pays,
        fee_rate=FEE_RATE * pays,  # a share of the win
    )
