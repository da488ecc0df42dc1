"""Makes bets of the amounts and spots that were typed: on each spot, or split over a group."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from app.casino.routines.calls import (
    BetCall,
    Call,
    OddsCall,
    Series,
)
from app.casino.routines.targets import GROUPS, Target, group_bet, place_bets
from app.casino.rules.house import CHOICES
from app.casino.rules.layout import Layout
from app.game.bets import DOLLAR, MAX_WAGER
from app.game.states import POINTS
from app.text.routines.grammar import Chain
from app.text.routines.mistakes import Doubt, Mistake, doubt, quoted
from app.text.routines.nouns import COMPOUNDS, Amount, Item
from app.text.routines.rows import (
    MAX_COUNT,
    PLACE,
    Line,
    cents,
    counted,
)
from app.text.table.house import value_name
from app.text.table.wording import is_odds
from app.text.wording import listed, money

MAX_STEPS = 20
USUAL_ODDS = CHOICES["odds"][0]


def bet_call(
    line: Line,
    amount: Amount,
    spots: Iterable[Item] | None = None,
    each: bool = False,
    kind: str = "",
    make_it: bool = False,
    but_point: bool = False,
) -> Call | tuple[Call, ...]:
    items = line.items(spots)
    if items[0].name == "point" and ":" in line.part.typed:
        raise Mistake("")  # "point on: $12" lacks its spot
    if but_point:
        made = bet_call(line, amount, items, each)
        return replace(made, except_point=True) if isinstance(made, BetCall) else made
    if not kind and items[0].typed != amount.typed:
        _refuse_a_kind_left_unsaid(line, items[0])
    if kind and items[0].is_box:
        items[0] = items[0]._replace(kind=kind)
    name = items[0].name if len(items) == 1 else ""
    if (
        name == "numbers"
        and not (items[0].kind or each or amount.in_units)
        and _splits(amount, line.layout)
    ):
        name = "across"
    if name in GROUPS and not (each or amount.in_units):
        units, leaves_out_point = _split(line, amount, name)
        total = cents(amount) * leaves_out_point
        call = _on_each(line, Amount(str(units), amount.typed, in_units=True), place_bets(name))
        return replace(call, make_it=make_it, except_point=leaves_out_point, total=total)
    if name in COMPOUNDS and not each:
        return tuple(replace(call, make_it=make_it) for call in _shared_out(amount, items[0]))
    if not name and any(item.name in (*GROUPS, *COMPOUNDS) for item in items):
        raise Mistake(
            "a group is bet by itself. Give each its own amount, as in “$22 inside, $5 field”."
        )
    if not name and any(map(_is_all_odds, items)):
        raise Mistake("odds take their own amount, as in “$10 pass, full odds”.")
    targets = ("any-craps", "eleven") if name == "c-and-e" and each else line.targets(items, PLACE)
    if _is_all_odds(items[0]):
        if amount.in_units:
            raise Mistake(
                "odds take dollars or a multiple, as in “$20 odds” or “2x odds”.", amount.typed
            )
        return OddsCall(
            targets=() if name == "odds" else targets, cents=cents(amount), make_it=make_it
        )
    return replace(_on_each(line, amount, targets), make_it=make_it)


def _refuse_a_kind_left_unsaid(line: Line, first: Item) -> None:
    """In "buy the 4 for $25 and the 10 for $25", the 10 may be bought or placed."""
    kind, typed = next((item.kind for item in line.earlier if item.kind), "place"), line.part.typed
    if (
        kind != "place"
        and first.name.isdecimal()
        and not first.kind
        and typed.startswith(first.typed)
    ):
        raise doubt(
            typed, "either kind of bet", f"{kind.replace('-', ' ')} {typed}", f"place {typed}"
        )


def _is_all_odds(item: Item) -> bool:
    return item.name in ("odds", "line-odds") or (item.name == "numbers" and is_odds(item.kind))


def amount_last(
    line: Line, amount: Amount, spots: Iterable[Item], **others: Any
) -> Call | tuple[Call, ...]:
    """With nothing between them, the last number of "buy 4 10" could be an amount or a box."""
    if amount.number in map(str, line.layout.points) and [*spots][-1].name.isdecimal():
        _one_bet_or_two(line, [*spots, Item(amount.number)])
    return bet_call(line, amount, spots, **others)


def _one_bet_or_two(line: Line, items: list[Item], make_it: bool = False) -> None:
    kind, numbers = items[0].kind or "place", [item.name for item in items]
    if f"{kind}-{numbers[1 if kind == 'place' else -1]}" not in line.layout.spots:
        return  # such as "hard 8 5"
    if numbers[0] not in map(str, POINTS):
        raise Mistake(f"{quoted(line.part.typed)} needs a “$” on its amount.", line.part.typed)
    if kind == "place":
        one, on = f"${numbers[0]} on {' and '.join(map(str, items[1:]))}", "on"
    else:
        one, on = f"${numbers[-1]} {' and '.join(map(str, items[:-1]))}", kind
    several = " and ".join([numbers[0], *map(str, items[1:])])
    verb = "make it " * make_it
    raise doubt(line.part.typed, "one bet or two", verb + one, f"{verb}1 unit {on} {several}")


def place_two_numbers(
    line: Line, number: str, spots: Chain, make_it: bool = False
) -> Call | tuple[Call, ...]:
    first, *_ = spots
    if first.name.isdecimal() and not first.kind and number in map(str, POINTS):
        _one_bet_or_two(line, [Item(number), *spots], make_it)
    raise Mistake("")


def _on_each(line: Line, amount: Amount, targets: tuple[Target, ...]) -> BetCall:
    names = [target for target in targets if isinstance(target, str)]
    if not amount.in_units:
        are_odds = bool(names) and all(map(is_odds, names))
        return BetCall(targets=targets, cents=cents(amount, is_a_stake=not are_odds))
    units = counted(amount.number)
    if any(units * line.layout.spots[name].unit > MAX_WAGER for name in names):
        limit = f"the table limit of {money(MAX_WAGER)} a spot"
        raise Mistake(f"{quoted(amount.typed)} is above {limit}.", amount.typed)
    return BetCall(targets=targets, units=units)


def _splits(amount: Amount, layout: Layout) -> bool:
    return layout.points == POINTS and any(
        not cents(amount) % one for one in _one_unit_each("across", layout)
    )


def _one_unit_each(group: str, layout: Layout) -> list[int]:
    """On the whole group, and then on all of it but one number."""
    whole = group_bet(group, 1, layout).total
    return [whole, *sorted({whole - layout.spots[name].unit for name in place_bets(group)})]


def _split(line: Line, amount: Amount, group: str) -> tuple[int, bool]:
    """The units on each number, and whether the total leaves out the point."""
    total, (whole, *partial) = cents(amount), _one_unit_each(group, line.layout)
    units, left_over = divmod(total, whole)
    if not left_over or units >= MAX_COUNT:
        return units, False
    fitting = [total // one for one in partial if not total % one]
    if len(fitting) == 1 and line.part.leaves_out_point is not False:
        return fitting[0], True
    nearest = [money(max(units, 1) * whole + more) for more in (0, whole)]
    raise Mistake(
        f"{quoted(amount.typed)} does not split into equal units {group}. "
        f"The nearest totals that do are {listed(nearest, 'and')}.",
        amount.typed,
        tuple(nearest),
    )


def _shared_out(amount: Amount, item: Item) -> list[BetCall]:
    shares = COMPOUNDS[item.name]
    parts = sum(shares.values())
    share, left_over = (
        (0, 1) if amount.in_units else divmod(cents(amount, is_a_stake=True), parts * DOLLAR)
    )
    if left_over:
        raise Mistake(
            f"{quoted(amount.typed)} does not split into the {parts} parts of "
            f"{quoted(item.typed)}. Use a multiple of ${parts}.",
            amount.typed,
            tuple(f"${parts * (max(share, 1) + more)}" for more in (0, 1)),
        )
    return [
        BetCall(
            cents=share * count * DOLLAR,
            targets=tuple(name for name in shares if shares[name] == count),
        )
        for count in dict.fromkeys(shares.values())
    ]


def odds_call(line: Line, odds: Item | None = None, count: str = "", make_it: bool = False) -> Call:
    targets = line.targets([odds], PLACE) if odds and odds.name != "odds" else ()
    if count == USUAL_ODDS:
        if line.layout.rules.odds != count:
            raise Doubt(
                f"this table does not have {value_name('odds', count)} odds. "
                "Write “full odds”, or a multiple such as “3x odds”."
            )
        count = ""
    return OddsCall(targets=targets, multiple=counted(count) if count else 0, make_it=make_it)


def series_call(
    line: Line, steps: Chain, spots: Chain, units: bool = False, goes_round: bool = False
) -> Call:
    if steps.length > MAX_STEPS:
        raise Mistake(
            f"a series can have at most {MAX_STEPS} steps, and this one has {steps.length}."
        )
    calls = [bet_call(line, step._replace(in_units=units), spots) for step in steps]
    bets = [call for call in calls if isinstance(call, BetCall) and not call.except_point]
    if len(bets) < len(calls):
        raise Mistake(
            "a series takes an amount for each spot, or units, as in “series 10-20 on pass”."
        )
    return Series(
        targets=line.outright(bets[0].targets, "A series"),
        amounts=tuple(bet.cents or bet.units for bet in bets),
        in_units=bool(bets[0].units),
        goes_round=goes_round,
    )


def bare_series(line: Line, steps: Chain, **others: Any) -> Call:
    if steps.length < 3:  # two numbers could be boxes or faces
        raise Mistake("")
    return series_call(line, steps, **others)
