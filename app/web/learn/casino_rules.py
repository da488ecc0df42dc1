"""The casino table's part of the rules page. Every figure is asked of a layout."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from app.casino.rules.bonus_bets import MAX_STAKE
from app.casino.rules.catalogue import COMMISSION, odds_behind
from app.casino.rules.house import CHOICES, Chips, Variant
from app.casino.rules.layout import Layout, layout_for
from app.casino.rules.line_bets import LineBet, Odds
from app.casino.rules.side_bets import Hop
from app.casino.rules.spots import Family, Spot
from app.game.bets import Line
from app.text.table.bet_help import claim, rounding
from app.text.table.house import placard, value_name
from app.text.table.wording import FAMILIES, payout, spot_name
from app.text.wording import either, listed, money, percent, ratio


class PayoutRow(NamedTuple):
    name: str
    pays: str
    edge: str


@lru_cache(maxsize=16)
def payout_rows(layout: Layout) -> list[PayoutRow]:
    """A Come bet on a number is told with Come, and its odds with the odds behind its line."""
    rows = [
        PayoutRow(*_name_and_payout(spot, layout), percent(spot.house_edge, 2))
        for spot in layout.spots.values()
        if not (isinstance(spot, LineBet | Odds) and spot.number)
    ]
    if layout.rules.chips is Chips.DOLLARS:
        note = f"{rounding(layout)} The edges below are before rounding."
        rows.insert(0, PayoutRow("Whole-dollar chips", note, ""))
    return list(dict.fromkeys(rows))  # hops that pay alike share a row


def _name_and_payout(spot: Spot, layout: Layout) -> tuple[str, str]:
    match spot:
        case Hop(faces=(low, high)):
            faces = "a double" if low == high else "two different faces"
            return f"Hop on {faces}", f"{spot.pays}:1 on those dice; loses on any other roll"
        case Odds():
            bets = (one for one in layout.spots.values() if isinstance(one, LineBet))
            families = {FAMILIES[bet.family]: None for bet in bets if bet.line is spot.behind.line}
            return f"Odds behind {' or '.join(families)}", payout(spot.name, layout)
    return spot_name(spot.name), payout(spot.name, layout)


class BetLine(NamedTuple):
    claim: str  # follows "A bet"
    name: str
    edge: str


class CraplessRow(NamedTuple):
    points: str
    odds_pay: str
    place_edge: str


class CasinoRulesView(NamedTuple):
    choices: dict[str, str]
    placard: list[str]
    numbers: str  # that can be the point
    fee: str
    most_on_a_run: str
    bets: dict[str, list[BetLine]]  # by family; only those that this table has
    edges: dict[str, str]  # by family, from its lowest to its highest
    payouts: list[PayoutRow]
    allowed: dict[str, str]  # the values of each house rule
    field_edges: str  # for each payout on 12
    whole_dollars: str
    pass_edges: dict[str, str]  # by game
    crapless: list[CraplessRow]


@lru_cache(maxsize=16)
def casino_rules_view(layout: Layout) -> CasinoRulesView:
    rules = layout.rules
    families: dict[str, list[Spot]] = {}
    for spot in layout.spots.values():
        families.setdefault(spot.family.value, []).append(spot)
    games = {game: layout_for(replace(rules, game=game)) for game in Variant}
    return CasinoRulesView(
        choices=rules.choices,
        placard=placard(rules),
        numbers=either(layout.points),
        fee=percent(COMMISSION, 0),
        most_on_a_run=money(MAX_STAKE),
        bets={family: list(map(_line, spots)) for family, spots in families.items()},
        edges={family: _edge(spots) for family, spots in families.items()},
        payouts=payout_rows(layout),
        allowed={
            rule: listed((value_name(rule, value) for value in values), "or")
            for rule, values in CHOICES.items()
        },
        field_edges=listed((_field_edge(layout, pays) for pays in CHOICES["field-12"]), "and"),
        whole_dollars=rounding(layout_for(replace(rules, chips=Chips.DOLLARS))),
        pass_edges={game: _edge([found.spots[Family.PASS]]) for game, found in games.items()},
        crapless=_crapless_rows(games[Variant.CRAPLESS], games[Variant.CLASSIC]),
    )


def _line(spot: Spot) -> BetLine:
    return BetLine(claim(spot), spot_name(spot.name), _edge([spot]))


def _edge(spots: Iterable[Spot]) -> str:
    edges = sorted(spot.house_edge for spot in spots)
    return " to ".join(percent(edge, 2) for edge in sorted({edges[0], edges[-1]}))


def _field_edge(layout: Layout, pays: str) -> str:
    field = layout_for(replace(layout.rules, field_12=int(pays))).spots[Family.FIELD]
    return f"{_edge([field])} at {value_name('field-12', pays)}"


def _crapless_rows(crapless: Layout, classic: Layout) -> list[CraplessRow]:
    """The points that only crapless has. Those that pay alike share a row."""
    points: dict[tuple[str, str], list[int]] = {}
    for point in sorted({*crapless.points} - {*classic.points}):
        odds = odds_behind(Line.PASS, point, crapless.rules.odds)
        figures = ratio(odds.pays), _edge([crapless.spots[f"place-{point}"]])
        points.setdefault(figures, []).append(point)
    return [CraplessRow(either(alike), *figures) for figures, alike in points.items()]
