"""Every spot on the table, as rows of data. docs/adding-a-bet.md shows how to add one."""

from fractions import Fraction
from functools import cache

from app.casino.line_bets import ComeBet, LineBet, Odds
from app.casino.side_bets import Hardway, NumberBet, OneRollBet
from app.casino.spots import Family, Fate, Spot
from app.game.bets import ODDS, Line
from app.game.dice import Roll
from app.game.states import POINTS, ComeOut, Point, State

COMMISSION = Fraction(5, 100)
PLACE_PAYS = {
    4: Fraction(9, 5),
    5: Fraction(7, 5),
    6: Fraction(7, 6),
    8: Fraction(7, 6),
    9: Fraction(7, 5),
    10: Fraction(9, 5),
}


def _line(family: Family, line: Line) -> list[Spot]:
    odds = f"{family}-odds"
    bet = LineBet(name=family.value, family=family, line=line, odds_spot=odds)
    return [bet, Odds(name=odds, behind=bet)]


def _come(family: Family, line: Line) -> list[Spot]:
    spots: list[Spot] = [ComeBet(name=family.value, family=family, line=line, own_state=ComeOut())]
    for n in POINTS:
        name, odds = f"{family}-{n}", f"{family}-odds-{n}"
        bet = ComeBet(
            name=name, family=family, number=n, line=line, own_state=Point(n), odds_spot=odds
        )
        spots += [bet, Odds(name=odds, number=n, behind=bet, can_be_off=line is Line.PASS)]
    return spots


def _for_number(family: Family, n: int, pays: Fraction) -> Spot:
    name = f"{family}-{n}"
    return NumberBet(
        name=name, family=family, number=n, wins_on=n, loses_on=7, pays=pays, can_be_off=True
    )


def _against_number(family: Family, n: int, pays: Fraction) -> Spot:
    name = f"{family}-{n}"
    return NumberBet(name=name, family=family, number=n, wins_on=7, loses_on=n, pays=pays)


_ROWS: list[Spot] = [
    *_line(Family.PASS, Line.PASS),
    *_line(Family.DONT_PASS, Line.DONT_PASS),
    *_come(Family.COME, Line.PASS),
    *_come(Family.DONT_COME, Line.DONT_PASS),
    *(_for_number(Family.PLACE, n, PLACE_PAYS[n]) for n in POINTS),
    # A Buy's commission is a share of its stake, and a Lay's a share of its win.
    *(_for_number(Family.BUY, n, ODDS[Line.PASS, n].pays - COMMISSION) for n in POINTS),
    *(
        _against_number(Family.LAY, n, ODDS[Line.DONT_PASS, n].pays * (1 - COMMISSION))
        for n in POINTS
    ),
    OneRollBet(
        name="field", family=Family.FIELD, pays={2: 2, 3: 1, 4: 1, 9: 1, 10: 1, 11: 1, 12: 3}
    ),
    Hardway(name="hard-4", number=4, pays=7),
    Hardway(name="hard-6", number=6, pays=9),
    Hardway(name="hard-8", number=8, pays=9),
    Hardway(name="hard-10", number=10, pays=7),
    OneRollBet(name="any-7", pays={7: 4}),
    OneRollBet(name="any-craps", pays={2: 7, 3: 7, 12: 7}),
    OneRollBet(name="two", pays={2: 30}),
    OneRollBet(name="three", pays={3: 15}),
    OneRollBet(name="eleven", pays={11: 15}),
    OneRollBet(name="twelve", pays={12: 30}),
    OneRollBet(name="horn", pays={2: Fraction(27, 4), 3: 3, 11: 3, 12: Fraction(27, 4)}),
    OneRollBet(name="c-and-e", pays={2: 3, 3: 3, 11: 7, 12: 3}),
]
SPOTS: dict[str, Spot] = {spot.name: spot for spot in _ROWS}


@cache
def fates(puck: State, roll: Roll, working: bool) -> dict[str, Fate]:
    """What a roll does at every spot. Stakes play no part, so there are only 504 answers."""
    return {
        name: spot.fate_when_off(puck, roll)
        if spot.is_off(puck, working)
        else spot.fate(puck, roll)
        for name, spot in SPOTS.items()
    }
