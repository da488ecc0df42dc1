"""Builds a call from its clause. Each case is a rule of the grammar."""

import re
from collections.abc import Sequence
from dataclasses import replace

from app.casino.routines import calls
from app.casino.routines.calls import BetCall, Call, OddsCall, Press, Series, SpotsCall
from app.casino.routines.targets import (
    COMPOUNDS,
    GROUPS,
    MovingSpot,
    group_bet,
    place_bets,
    units_in,
    with_come_numbers,
)
from app.casino.rules.house import CHOICES
from app.casino.rules.layout import Layout
from app.casino.rules.line_bets import LineBet
from app.casino.rules.side_bets import SplitBet
from app.casino.rules.spots import BetsMode
from app.game.bets import DOLLAR, MAX_WAGER
from app.text.routines import nouns
from app.text.routines.clauses import Amount, Clause, Item
from app.text.routines.mistakes import Mistake, two_meanings
from app.text.routines.nouns import PLACE, PLACE_AND_BUY, cents, counted, targets_of
from app.text.routines.words import DIGITS_OF
from app.text.table.wording import is_odds, spot_name
from app.text.wording import count, listed, money

MAX_STEPS = 20
USUAL_ODDS = CHOICES["odds"][0]


def calls_of(clause: Clause, layout: Layout) -> Sequence[Call]:
    """There is one, except for a bet such as "horn high yo". Raises `Mistake`."""
    nouns.require_one_list(clause.items)
    match clause.rule:
        case "set_mode":
            return [calls.SetMode(BetsMode(clause.says("off", "on", "working")))]
        case "collect":
            return [calls.SameBets() if clause.says("same bets") else calls.Collect()]
        case "wait":
            return [calls.Wait()]
        case "cash_out":
            return [calls.CashOut()]
        case "bet" | "make_it" | "make_it_that":
            made = bet_calls(clause, clause.amount, layout)
        case _:
            made = [_call_on_spots(clause, layout)]
    if clause.says("lay") and isinstance(odds := made[0], OddsCall):
        laid = tuple(one.name for one in layout.odds_spots if one.name.startswith("dont"))
        if not laid or not set(odds.targets) <= set(laid):
            raise Mistake("only the odds behind a Don't bet are laid.", clause.typed)
        made = [replace(odds, targets=odds.targets or laid)]
    return [_with_exception(call, clause, layout) for call in made]


def _call_on_spots(clause: Clause, layout: Layout) -> SpotsCall:
    targets = targets_of(clause.items, layout)
    match clause.rule:
        case "odds":
            return odds_call(clause, layout)
        case "series":
            return series_call(clause, layout)
        case "press":
            return replace(_press(clause, layout), targets=targets)
        case "parlay":
            return calls.Parlay(targets=targets)
        case "take_down":
            return calls.TakeDown(targets=targets)
        case "next_step":
            return calls.Step(targets=targets, steps=1)
        case "back_steps":
            return calls.Step(targets=targets, steps=-counted(clause.amount))
        case "start_over":
            return calls.Step(targets=targets)
    raise NotImplementedError(clause.rule)


def _press(clause: Clause, layout: Layout) -> Press:
    first, typed = clause.items[0], clause.typed
    if clause.says("half press", "by half"):
        return calls.HalfPress()
    if clause.says("double") and any("odds" in item.name + item.kind for item in clause.items):
        odds = first.typed.text
        both = f"2x {odds.lower().removeprefix('the ').removeprefix('my ')}", f"press {odds}"
        raise two_meanings(typed, "twice the bet in odds, or twice the odds that stand", *both)
    if not clause.each(Amount):
        return Press()
    kind, amount = calls.Lower if clause.says("lower") else Press, clause.amount
    if amount.in_units:
        return kind(units=counted(amount))
    for item in clause.items[1:]:  # "press it, field $5"
        is_a_bet = not clause.says("by") and not (item.is_box and item.kind == first.kind)
        if is_a_bet or (item.name in GROUPS and not clause.says("each")):
            reason = f"{amount.typed} could be for {item.typed} alone. Give it a call of its own."
            raise Mistake(reason, item.typed)
    if first.name in GROUPS and not clause.says("each"):
        units, left_over = divmod(cents(amount), group_bet(first.name, 1, layout).total)
        if not left_over:
            call = f"{kind.__name__.lower()} {first.typed.text}"
            both = f"{call} {count(units, 'unit')}", f"{call} by {amount.typed.text} each"
            raise two_meanings(typed, "that much in all or on each", *both)
    return kind(cents=cents(amount, is_a_stake=True))


def _with_exception(call: SpotsCall, clause: Clause, layout: Layout) -> SpotsCall:
    exception = clause.inner("exception")
    if not exception:
        return call
    others = [item for item in exception.items if item.what != ("point", "")]
    if others and not isinstance(call, calls.TakeDown | Press | calls.Parlay):
        raise Mistake("only the point can be left out of a bet.", exception.typed)
    nouns.require_outright((item for item in others if item.name != "it"), "an exception")
    # A kind carries on past "except", as in "press hardways except 6".
    kind, *other_kinds = {item.kind for item in clause.items} or {""}
    if other_kinds and any(item.is_bare_box for item in others):
        raise Mistake("that could leave out either kind of bet. Name it.", exception.typed)
    nouns.require_one_list(others)
    bare = (kind,) if kind else PLACE_AND_BUY
    can_be_any = not call.targets or any(isinstance(one, MovingSpot) for one in call.targets)
    for item in () if can_be_any else others:
        if item.name != "it" and set(targets_of([item], layout, bare)).isdisjoint(call.targets):
            raise Mistake(f"{item.typed} is not among the bets of this call.", item.typed)
    excepted = with_come_numbers(targets_of(others, layout, bare), layout)
    except_point = call.except_point or len(others) < len(exception.items)
    return replace(call, excepted=excepted, except_point=except_point)


# The calls that make bets: on each spot, split over a group, as odds or as a series.


def bet_calls(clause: Clause, amount: Amount, layout: Layout) -> list[SpotsCall]:
    items, each, make_it = clause.items, bool(clause.says("each")), "make_it" in clause.rule
    _require_one_meaning(clause, amount, layout)
    name = items[0].name if len(items) == 1 else ""
    if not name and any(item.name in (*GROUPS, *COMPOUNDS) for item in items):
        reason = "a group is bet by itself, as in “$22 inside, $5 field”."
        raise Mistake(reason, clause.typed)
    if any(map(_is_several_odds, items)):
        if not name or amount.in_units:
            reason = "odds take their own amount, as in “$20 odds” or “2x odds”."
            raise Mistake(reason, clause.typed)
        targets = () if name == "odds" else targets_of(items, layout)
        return [OddsCall(targets=targets, cents=cents(amount), make_it=make_it)]
    if name in COMPOUNDS:
        calls = _shared_out(amount, items[0])
    elif name in GROUPS and not (each or amount.in_units):
        calls = [_split(amount, name, layout)]
    else:
        calls = [_on_each(amount, items, layout)]
    numbers = [item for item in items if item.is_bare_box and make_it]
    or_buy = [one for one in targets_of(numbers, layout, PLACE) if one not in DIGITS_OF]
    return [replace(call, make_it=make_it, or_buy=tuple(or_buy)) for call in calls]


def odds_call(clause: Clause, layout: Layout) -> OddsCall:
    """Of "2x come odds", or of "with $20 odds"."""
    items = [item for item in clause.items if item.name != "odds"]
    nouns.require_outright(items, "a multiple in odds")
    make_it = bool(clause.says("make it"))
    call = OddsCall(targets=targets_of(items, layout), make_it=make_it)
    if clause.says("3-4-5x") and layout.rules.odds != USUAL_ODDS:
        reason = f"this table does not have {USUAL_ODDS}× odds. Write “full odds”, or a multiple."
        raise Mistake(reason, clause.typed)
    if not clause.each(Amount):
        return call
    if clause.amount.rule == "times":
        return replace(call, multiple=counted(clause.amount))
    return replace(call, cents=cents(clause.amount))


def odds_with(clause: Clause, bet: SpotsCall, layout: Layout) -> list[OddsCall]:
    """Of the clause "with 2x odds": one call for each kind of bet that it follows."""
    calls = []
    for target in bet.targets or ["odds"]:
        spot = layout.spots.get(str(target))
        if not isinstance(spot, LineBet) or spot.number:
            raise Mistake("odds go only with Pass, Don't Pass, Come or Don't Come.", clause.typed)
        odds = [one.name for one in layout.odds_spots if one.behind.family is spot.family]
        calls.append(replace(odds_call(clause, layout), targets=tuple(odds)))
    return calls


def series_call(clause: Clause, layout: Layout) -> Series:
    steps = clause.each(Amount)
    if len(steps) > MAX_STEPS:
        reason = f"a series can have at most {MAX_STEPS} steps, and this one has {len(steps)}."
        raise Mistake(reason, clause.typed)
    nouns.require_outright(clause.items, "a series")
    clause = clause.with_items({item.what: item for item in clause.items}.values())
    if steps[-1].in_units:  # "2-3-5 units"
        steps = [step._replace(rule="units") if step.is_bare else step for step in steps]
    calls = [call for step in steps for call in bet_calls(clause, step, layout)]
    bets = [call for call in calls if isinstance(call, BetCall) and not call.except_point]
    if len(bets) != len(steps) or len({bool(bet.units) for bet in bets}) > 1:
        reason = "a series takes amounts or units for each spot, as in “series 10-20 on pass”."
        raise Mistake(reason, clause.typed)
    return Series(
        targets=bets[0].targets,
        amounts=tuple(bet.cents or bet.units for bet in bets),
        in_units=bool(bets[0].units),
        is_cycle=bool(clause.says("cycle")),
    )


def _require_one_meaning(clause: Clause, amount: Amount, layout: Layout) -> None:
    first, typed = clause.items[0], clause.typed
    if amount.is_bare and typed.text.lower().endswith(("bet", "bets")):
        reason = f"{amount.typed} could be an amount or a count of bets. Put a “$” on an amount."
        raise Mistake(reason, amount.typed)
    verb = clause.says("buy", "lay", "no")
    is_laid_odds = verb == "lay" and re.search("^odds$|^dont.*odds", first.kind or first.name)
    is_of_that_kind = first.kind == verb.replace("no", "lay") and first.is_box
    if verb and not (is_laid_odds or is_of_that_kind):
        raise Mistake(f"“{verb}” does not go with {first.typed}.", first.typed)
    if clause.says("each"):
        for item in clause.items:
            spot = layout.spots.get(item.name)
            if isinstance(spot, SplitBet):
                parts = " and ".join(spot_name(part.name).lower() for part in spot.parts)
                both = (f"${amount.digits.lstrip('$')} on {one}" for one in (parts, item.name))
                raise two_meanings(typed, "that much on each part or in all", *both)
            if item.name in COMPOUNDS:
                raise Mistake(f"{item.typed} takes a total, and not an amount for each.", typed)
    elif first.what == ("numbers", "") and not amount.in_units:
        each, in_all = f"{typed.text} each", f"{amount.typed.text} across"
        raise two_meanings(typed, "that much on each or in all", each, in_all)


def _is_several_odds(item: Item) -> bool:
    return item.name in ("odds", "line-odds") or (item.name == "numbers" and is_odds(item.kind))


def _on_each(amount: Amount, items: list[Item], layout: Layout) -> BetCall:
    targets = targets_of(items, layout, PLACE)
    names = [target for target in targets if isinstance(target, str)]
    if not amount.in_units:
        are_odds = bool(names) and all(map(is_odds, names))
        return BetCall(targets=targets, cents=cents(amount, is_a_stake=not are_odds))
    return _in_units(BetCall(targets=targets, units=counted(amount)), amount, layout)


def _in_units(call: BetCall, amount: Amount, layout: Layout) -> BetCall:
    spots = [layout.spots[target] for target in call.targets if isinstance(target, str)]
    if any(call.units * spot.unit > MAX_WAGER for spot in spots):
        reason = f"{amount.typed} is above the table limit of {money(MAX_WAGER)} a spot."
        raise Mistake(reason, amount.typed)
    return call


def _split(amount: Amount, group: str, layout: Layout) -> BetCall:
    """Into equal units on the whole group, or else on all of it but the point."""
    total, whole = cents(amount), group_bet(group, 1, layout).total
    units, except_point = units_in(total, group, layout)
    if units:
        call = BetCall(targets=place_bets(group), units=units, except_point=except_point)
        return _in_units(replace(call, total=total if except_point else 0), amount, layout)
    nearest = [money(max(total // whole, 1) * whole + more) for more in (0, whole)]
    reason = f"{amount.typed} does not split into equal units on {listed(GROUPS[group], 'and')}."
    hint = f"The nearest totals that do are {listed(nearest, 'and')}."
    raise Mistake(f"{reason} {hint}", amount.typed, nearest)


def _shared_out(amount: Amount, item: Item) -> list[BetCall]:
    shares = COMPOUNDS[item.name]
    parts = sum(shares.values())
    share, left_over = divmod(cents(amount, is_a_stake=True), parts * DOLLAR)
    if left_over or amount.in_units:
        reason = f"{amount.typed} does not split into the {parts} parts of {item.typed}."
        nearest = [f"${parts * (max(share, 1) + more)}" for more in (0, 1)]
        raise Mistake(f"{reason} Use a multiple of ${parts}.", amount.typed, nearest)
    spots = {count: tuple(n for n in shares if shares[n] == count) for count in shares.values()}
    return [BetCall(cents=share * count * DOLLAR, targets=spots[count]) for count in spots]
