"""What is printed on the felt at each spot. It depends on the house rules alone."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from app.casino.rules.bonus_bets import MemoryBet
from app.casino.rules.layout import Layout
from app.casino.rules.line_bets import LineBet, Odds
from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import Family, Spot
from app.game.dice import ROLLS, Roll
from app.text.table.wording import spot_name

TIMES = {2: "Double", 3: "Triple"}


class Print(NamedTuple):
    label: str  # its full name
    pays: str  # "7 to 1"; blank where no single figure says it
    dice: Roll | None  # if only one pair of faces wins
    numbers: list[tuple[int, str]]  # those that it covers, each with any word printed under it


class Printing(NamedTuple):
    prints: dict[str, Print]
    # The names of the spots in each part of the center. A new bet is among the propositions.
    hardways: list[str]
    propositions: list[str]
    hops: list[str]
    memory_bets: list[str]


@lru_cache(maxsize=16)
def printing_of(layout: Layout) -> Printing:
    def names(*families: Family) -> list[str]:
        return [name for name, spot in layout.spots.items() if spot.family in families]

    come_out = DiceSituation(layout.come_out)
    return Printing(
        prints={name: _print(spot, come_out) for name, spot in layout.spots.items()},
        hardways=names(Family.HARDWAY),
        propositions=names(Family.PROPOSITION),
        hops=names(Family.HOP),
        memory_bets=names(Family.ALL, Family.FIRE),
    )


def _print(spot: Spot, come_out: DiceSituation) -> Print:
    label = spot_name(spot.name)
    if isinstance(spot, MemoryBet):
        pays = " · ".join(map(str, spot.pays.values()))
        return Print(label, f"{pays} to 1", None, [(number, "") for number in sorted(spot.numbers)])
    if isinstance(spot, LineBet | Odds):
        bars = spot.payouts(come_out).get(Fraction(0))
        barred = next((roll for roll in ROLLS if bars and roll.total in bars), None)
        return Print(label, "", barred, [])
    wins = {pays: totals for pays, totals in spot.payouts(come_out).items() if pays > 0}
    faces = [r for r in ROLLS if r.first <= r.second and spot.fate(come_out, r).pays in wins]
    (best, *others) = wins
    return Print(
        label=label,
        pays="" if others else f"{best.numerator} to {best.denominator}",
        dice=faces[0] if len(faces) == 1 else None,
        numbers=sorted(
            (total, TIMES.get(int(pays), "")) for pays, totals in wins.items() for total in totals
        ),
    )
