"""Builds a call from its clause. Each case is a rule of the grammar."""

from collections.abc import Sequence
from dataclasses import replace

from app.casino.routines import calls
from app.casino.routines.calls import Call, Press, SpotsCall
from app.casino.routines.targets import GROUPS, MovingSpot, group_bet, with_come_numbers
from app.casino.rules.layout import Layout
from app.casino.rules.spots import BetsMode
from app.text.routines.bets import bet_calls, odds_call, series_call
from app.text.routines.clauses import Amount, Clause
from app.text.routines.mistakes import Mistake, two_meanings
from app.text.routines.nouns import (
    PLACE_AND_BUY,
    cents,
    counted,
    require_one_list,
    require_outright,
    targets_of,
)
from app.text.wording import count


def calls_of(clause: Clause, layout: Layout) -> Sequence[Call]:
    """There is one, except for a bet such as "horn high yo". Raises `Mistake`."""
    require_one_list(clause.items)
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
    if clause.says("lay") and isinstance(odds := made[0], calls.OddsCall):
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
    others = [item for item in exception.items if item[:2] != ("point", "")]
    if others and not isinstance(call, calls.TakeDown | Press | calls.Parlay):
        raise Mistake("only the point can be left out of a bet.", exception.typed)
    require_outright((item for item in others if item.name != "it"), "an exception")
    # A kind carries on past "except", as in "press hardways except 6".
    kind, *other_kinds = {item.kind for item in clause.items} or {""}
    if other_kinds and any(item.is_bare_box for item in others):
        raise Mistake("that could leave out either kind of bet. Name it.", exception.typed)
    require_one_list(others)
    bare = (kind,) if kind else PLACE_AND_BUY
    can_be_any = not call.targets or any(isinstance(one, MovingSpot) for one in call.targets)
    for item in () if can_be_any else others:
        if item.name != "it" and set(targets_of([item], layout, bare)).isdisjoint(call.targets):
            raise Mistake(f"{item.typed} is not among the bets of this call.", item.typed)
    excepted = with_come_numbers(targets_of(others, layout, bare), layout)
    except_point = call.except_point or len(others) < len(exception.items)
    return replace(call, excepted=excepted, except_point=except_point)
