"""Builds a condition from its clause. Each case is a rule of the grammar."""

from app.casino.routines import conditions
from app.casino.routines.conditions import Condition
from app.casino.routines.targets import GROUPS, with_come_numbers
from app.casino.rules.layout import Layout
from app.casino.rules.spots import Family
from app.casino.seats.memory import HAND_ROLLS, HITS, POINTS_MADE
from app.game.states import Outcome
from app.text.routines.clauses import Clause
from app.text.routines.mistakes import Mistake, two_meanings
from app.text.routines.nouns import cents, counted, require_outright, spot, targets_of
from app.text.routines.words import DIGITS_OF
from app.text.wording import either

TOTALS = tuple(range(2, 13))

_CONSTANTS: dict[str, Condition] = {
    "come_out": conditions.PuckIs(on=False),
    "point_on": conditions.PuckIs(on=True),
    "point_set": conditions.OutcomeWas(Outcome.POINT_SET),
    "point_made": conditions.OutcomeWas(Outcome.HIT_POINT),
    "seven_out": conditions.OutcomeWas(Outcome.SEVEN_OUT),
    "first_point": conditions.FirstPoint(),
    "new_shooter": conditions.NewShooter(),
    "hit": conditions.Hit(),
}


def condition_of(clause: Clause, layout: Layout) -> Condition:
    """Raises `Mistake`."""
    match clause.rule:
        case "after_hits":
            return conditions.AtLeast(HITS, counted(clause.amount, low=0))
        case "after_rolls":
            return conditions.AtLeast(HAND_ROLLS, counted(clause.amount, low=0))
        case "after_points":
            return conditions.AtLeast(POINTS_MADE, counted(clause.amount))
        case "point_on_for":
            return conditions.AtLeast(conditions.ROLLS_ON_THE_POINT, counted(clause.amount))
        case "point_is":
            return conditions.PointIs(_totals(clause, layout.points, "the point"))
        case "roll_is":
            return conditions.RollIs(_totals(clause))
        case "rolls_without":
            return conditions.RollsWithout(counted(clause.amount), _totals(clause))
        case "nth_hit":
            return _nth_hit(clause, layout)
        case "every_nth_hit":
            return conditions.EveryNthHit(2 if clause.says("other") else counted(clause.amount))
        case "decided":
            return _decided(clause, layout)
        case "stake_is":
            return _stake_is(clause, layout)
        case "net_is" | "limit":
            net = cents(clause.amount) if clause.says("up", "win goal") else -cents(clause.amount)
            is_of_a_hand = clause.says("this shooter")
            return conditions.HandNetReaches(net) if is_of_a_hand else conditions.NetReaches(net)
        case "fewer_than":
            come = spot("come" if clause.says("come") else "dont-come", clause.typed, layout)
            return conditions.FewerOnNumbers(counted(clause.amount), Family(come))
    return _CONSTANTS[clause.rule]


def _totals(clause: Clause, of: tuple[int, ...] = TOTALS, what: str = "rolled") -> frozenset[int]:
    typed = {DIGITS_OF.get(name, name): at for name, _, at in clause.items if name != "point"}
    for digits, at in typed.items():
        if digits not in map(str, of):
            raise Mistake(f"{at} is never {what}. Use {either(of)}.", at)
    return frozenset(map(int, typed))


def _nth_hit(clause: Clause, layout: Layout) -> Condition:
    count, or_more = counted(clause.amount), bool(clause.says("or more", "+"))
    if clause.says("a number") or [item.name for item in clause.items] == ["it"]:
        return conditions.NthHitOn(count, or_more, numbers=layout.points)
    if not clause.items:
        return conditions.NthHit(count, or_more)
    (box,) = clause.items
    if not box.is_bare_box:
        raise Mistake(f"hits are counted on “it” or a number, not {box.typed}.", box.typed)
    numbers = _totals(clause, layout.points, "a hit")
    return conditions.NthHitOn(count, or_more, numbers=tuple(numbers))


def _decided(clause: Clause, layout: Layout) -> Condition:
    items, first, won = clause.items, clause.items[0], not clause.says("loses")
    if clause.says("hit") and [item.what for item in items] == [("7", "")]:
        return conditions.RollIs(frozenset([7]))
    targets = with_come_numbers(targets_of(items, layout), layout)
    said = first.typed.text.lower().split()
    is_a_count = said[-1] in ("2", "3", "two", "three") and (len(said) == 1 or clause.says("hit"))
    if is_a_count and targets[0] in DIGITS_OF:
        bet = "aces" if targets[0] == "two" else "ace deuce"
        reason = f"{first.typed} could be a count. A run is counted as in “pass wins 2 in a row”."
        raise Mistake(reason, first.typed, [bet])
    if not clause.says("in a row"):
        return conditions.Decided(targets, won)
    require_outright(items, "a run")
    return conditions.InARow(tuple(map(str, targets)), won, counted(clause.amount))


def _stake_is(clause: Clause, layout: Layout) -> Condition:
    amount, item = clause.amount, clause.items[0]
    if item.name in GROUPS:
        raise Mistake(f"{item.typed} is several bets. Name one number, or “it”.", item.typed)
    if amount.is_bare and item.name == "it" and amount.digits in map(str, TOTALS):
        both = f"it is ${amount.digits}", f"roll is {amount.digits}"
        raise two_meanings(clause.typed, "a stake or a number", *both)
    or_more, or_less = bool(clause.says("or more", "+", "reaches")), bool(clause.says("or less"))
    targets = targets_of(clause.items, layout)
    return conditions.StakeIs(targets, cents(amount, low=0), or_more, or_less)
