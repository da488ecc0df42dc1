"""Says back what was understood, with each amount worked out for the table.

It goes by the values alone, so two spellings have one reading.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from app.casino.routines import calls, conditions
from app.casino.routines.routine import Routine, RoutineLine
from app.casino.routines.targets import COME_BOXES, MovingSpot, Target
from app.casino.rules.catalog import odds_behind
from app.casino.rules.layout import Layout
from app.casino.rules.spots import BetsMode, Spot
from app.casino.seats.memory import HAND_ROLLS, HITS, POINTS_MADE
from app.game.bets import DOLLAR, Line
from app.game.states import Outcome
from app.text.routines.lines import Meaning
from app.text.routines.synonyms import ORDINALS
from app.text.table.house import value_name
from app.text.table.wording import spot_list, spot_name
from app.text.wording import count, either, money, sentence

_OUTCOMES = {
    Outcome.POINT_SET: "when a point has just been set",
    Outcome.HIT_POINT: "when the point has just been made",
    Outcome.SEVEN_OUT: "after a seven out",
}
_COUNTED = {
    HITS: ("once a hand has had", "hit"),
    HAND_ROLLS: ("once a hand has had", "roll"),
    POINTS_MADE: ("once a hand has made", "point"),
    conditions.ROLLS_ON_THE_POINT: ("once the point has been on for", "roll"),
}
_MODES = {
    BetsMode.OFF: "turn Place, Buy, hardway and Come odds bets off for every roll",
    BetsMode.WORKING: "have Place, Buy, hardway and Come odds bets work on every roll",
    BetsMode.ON: "have Place, Buy, hardway and Come odds bets work, except on the come-out",
}


def of_routine(routine: Routine, layout: Layout) -> dict[int, str]:
    """By the number of the line."""
    return {line.number: of_line(line, layout) for line in routine.lines}


def of_line(line: RoutineLine | Meaning, layout: Layout) -> str:
    when = line.conditions
    points = {moment.point for moment in conditions.moments_of(when, layout.rules.game)}
    table = _Calls(layout, points, in_routine=True)
    clauses = [_all_of(when, layout)] if when else []
    puck = conditions.PuckIs | conditions.PointIs
    if not any(one.is_event or isinstance(one, puck) for one in when):
        clauses.insert(0, "before every roll")
    sentences = [", ".join([*clauses, table.said(line.calls)])]
    sentences += [f"once it has a point, {table.said([call])}" for call in dict.fromkeys(line.odds)]
    return " ".join(map(sentence, sentences))


def of_calls(made: Iterable[calls.Call], layout: Layout, point: int = 0) -> str:
    """As the dealer repeats them, while that point is on."""
    return sentence(_Calls(layout, [point], in_routine=False).said(made))


# Conditions


def _all_of(when: Sequence[conditions.Condition], layout: Layout) -> str:
    return " and ".join(_condition(one, layout) for one in when)


def _condition(one: conditions.Condition, layout: Layout) -> str:
    match one:
        case conditions.AnyOf():
            return ", or ".join(_all_of(each, layout) for each in one.alternatives)
        case conditions.PuckIs():
            return "while a point is on" if one.on else "on the come-out"
        case conditions.PointIs():
            return f"while the point is {either(sorted(one.points))}"
        case conditions.OutcomeWas():
            return _OUTCOMES[one.outcome]
        case conditions.FirstPoint():
            return "when a hand's first point has just been set"
        case conditions.NewShooter():
            return "before a new shooter's first roll"
        case conditions.NthHitOn():
            number = "any one number" if len(one.numbers) > 1 else f"the {one.numbers[0]}"
            later = ", and each later one" if one.or_more else ""
            return f"on a hand's {_nth(one.count)} hit on {number}{later}"
        case conditions.NthHit():
            later = ", and each later one" if one.or_more else ""
            return f"on the {_nth(one.count)} hit of a hand{later}"
        case conditions.EveryNthHit():
            return f"on every {_nth(one.count)} hit of a hand"
        case conditions.Hit():
            return "when a Place or Buy bet has just won"
        case conditions.AtLeast():
            opening, noun = _COUNTED[one.counter]
            return f"{opening} {count(one.count, noun)}"
        case conditions.Decided() | conditions.InARow():
            run = f" {one.count:,} or more in a row" if isinstance(one, conditions.InARow) else ""
            went = "won" if one.won else "lost"
            return f"when {_bet_on(one.targets, layout, 'or')} has just {went}{run}"
        case conditions.RollIs():
            return f"when the last roll was {either(sorted(one.totals))}"
        case conditions.RollsWithout():
            return f"after {count(one.count, 'roll')} or more without {either(sorted(one.totals))}"
        case conditions.StakeIs():
            rest = " or more" if one.or_more else " or less" if one.or_less else ""
            spots = spot_list(one.targets, layout, "or")
            return f"if {spots} was {money(one.cents)}{rest} for the last roll"
        case conditions.NetReaches() | conditions.HandNetReaches():
            since = " on this shooter" if isinstance(one, conditions.HandNetReaches) else ""
            way = "up" if one.cents > 0 else "down"
            return f"while you are {way} {money(abs(one.cents))} or more{since}"
        case conditions.FewerOnNumbers():
            bets = count(one.count, f"{spot_name(one.family)} bet")
            return f"while you have fewer than {bets} on numbers"
    raise NotImplementedError(one)


def _nth(number: int) -> str:
    return ORDINALS[number - 1] if number <= len(ORDINALS) else f"number {number:,}"


# Spots


def _bet_on(targets: Collection[Target], layout: Layout, conjunction: str) -> str:
    """A Come bet's numbers go without saying."""
    numbers = [f"{box}-{n}" for box in COME_BOXES if box in targets for n in layout.points]
    told = spot_list([target for target in targets if target not in numbers], layout, conjunction)
    return f"{told} (in its box or on a number)" if numbers else told


def _twins(call: calls.SpotsCall) -> dict[Target, Target]:
    """Each Buy bet that a bare number stands for, with that number's Place bet."""
    twins: dict[Target, Target] = {}
    for one in call.targets:
        if isinstance(one, MovingSpot):
            placed: Target = MovingSpot(one.kind.replace("buy", "place"), one.box)
        else:
            placed = one.replace("buy", "place")
        if placed != one and placed in call.targets:
            twins[one] = placed
    return twins


# Calls


class _Calls(NamedTuple):
    layout: Layout
    points: Collection[int]  # where the puck may be when they are made; 0 is off
    in_routine: bool

    def said(self, made: Iterable[calls.Call]) -> str:
        told = []
        for call in made:
            told.append(self._call(call))
            if call.ends_the_reading:
                break
        return "; then ".join(told)

    def _call(self, call: calls.Call) -> str:
        match call:
            case calls.BetCall():
                return self._bet(call)
            case calls.OddsCall():
                return self._odds(call)
            case calls.Series():
                end = "starting again after" if call.is_cycle else "staying on"
                steps = self._amounts(call, call.amounts, call.in_units, "on") + self._except(call)
                return f"bet the present step of {steps}, {end} the last step{self._if_empty(call)}"
            case calls.HalfPress():
                return f"add half its stake to {self._where(call)}"
            case calls.Press():
                return self._press(call)
            case calls.Parlay():
                return f"add what it just won to {self._where(call)}"
            case calls.TakeDown():
                return f"take down {self._where(call, 'everything that may come down')}"
            case calls.Step():
                series = f"the series on {self._where(call)}" if call.targets else "every series"
                way = f"{'forward' if call.steps > 0 else 'back'} {count(abs(call.steps), 'step')}"
                return f"go {way if call.steps else 'to the first step'} in {series}"
            case calls.SetMode():
                return _MODES[call.mode]
            case calls.SameBets() if not self.in_routine:
                return "put back the bets that were lost"
            case calls.Collect():
                return "leave the bets as they are"
            case calls.Wait():
                return "make no more calls until after the next seven out"
            case calls.CashOut():
                return "cash out"
        raise NotImplementedError(call)

    def _bet(self, call: calls.BetCall) -> str:
        amounts = self._amounts(call, [call.cents or call.units], bool(call.units), "on")
        told = f"bet {amounts}{self._except(call)}"
        if len(call.targets) > 1 and all(isinstance(target, str) for target in call.targets):
            spots = [self._spot(target) for target in call.targets]
            stakes = {s: s.raised_to_minimum(call.asked_on(s)) for s in spots}
            totals = [
                sum(stake for spot, stake in stakes.items() if spot.number != point)
                for point in (self.points if call.except_point else [0])
            ]
            told += f", {' to '.join(map(money, sorted({min(totals), max(totals)})))} in all"
        bought = " (or on its Buy bet, if only that stands)" if call.or_buy else ""
        return told + bought + self._if_empty(call)

    def _odds(self, call: calls.OddsCall) -> str:
        rule = self.layout.rules.odds
        allowed = [odds_behind(Line.PASS, point, rule).multiple for point in self.layout.points]
        if call.cents:
            size = f"{money(call.cents)} odds, or the limit if that is less,"
        elif not call.multiple or call.multiple >= max(allowed):
            size = f"{value_name('odds', rule)} odds, the limit,"
        elif call.multiple > min(allowed):
            size = f"{call.multiple}× odds, or the limit if that is less,"
        else:
            size = f"{call.multiple}× odds"
        behind = [odds.behind.name for odds in self.layout.odds_spots if odds.name in call.targets]
        every = "each line and Come bet that has a point"
        bets = spot_list(behind, self.layout) if behind else every
        is_plain = self.in_routine and not call.make_it
        rest = ", if it has none yet" if is_plain else self._if_empty(call)
        return f"put {size} behind {bets}{self._except(call)}{rest}"

    def _press(self, call: calls.Press) -> str:
        if not (call.cents or call.units):
            return f"double {self._where(call)}"
        verb, to = ("take", "off") if isinstance(call, calls.Lower) else ("add", "to")
        twins = _twins(call)
        each = f"each {to}" if len(call.targets) - len(twins) > 1 else to
        told = self._amounts(call, [call.cents or call.units], bool(call.units), each)
        if call.units and any(self._spot(one, 6).unit > 5 * DOLLAR for one in twins.values()):
            told += f", or {money(call.units * 5 * DOLLAR)} {to} a Buy bet"
        return f"{verb} {told}{self._except(call)}"

    def _amounts(
        self, call: calls.SpotsCall, amounts: Sequence[int], in_units: bool, on: str
    ) -> str:
        """Each amount as the table makes it, and the spots that get it."""

        def worked_out(spot: Spot) -> tuple[str, bool]:
            asked = [amount * (spot.unit if in_units else 1) for amount in amounts]
            is_a_change = isinstance(call, calls.Press)  # to which the minimum does not apply
            stakes = asked if is_a_change else [*map(spot.raised_to_minimum, asked)]
            return ", ".join(map(money, stakes)), stakes != asked

        by_amount: dict[str, list[Target]] = {}
        twins = _twins(call)
        for target in call.targets:
            amount, is_raised = worked_out(self._spot(twins.get(target, target)))
            on_six, _ = worked_out(self._spot(twins.get(target, target), 6))
            asides = [f"or {on_six} for a 6 or an 8"] if on_six != amount else []
            if is_raised:
                asides.append("raised to the table's minimum")
            told = f"{amount} ({', '.join(asides)})" if asides else amount
            by_amount.setdefault(told, []).append(target)
        return " and ".join(f"{a} {on} {spot_list(to, self.layout)}" for a, to in by_amount.items())

    def _spot(self, target: Target, number: int = 5) -> Spot:
        """For a moving spot, any one of its kind that has that number's unit."""
        spots = self.layout.spots
        if isinstance(target, str):
            return spots[target]
        return spots.get(f"{target.kind}-{number}") or spots[f"{target.kind}-4"]

    def _where(self, call: calls.SpotsCall, if_none: str = "") -> str:
        spots = spot_list(call.targets, self.layout) if call.targets else if_none
        return spots + self._except(call)

    def _except(self, call: calls.SpotsCall) -> str:
        spots = [_bet_on(call.excepted, self.layout, "and")] if call.excepted else []
        if call.except_point:
            spots.append("on the point")
        return f", except {' and '.join(spots)}" if spots else ""

    def _if_empty(self, call: calls.BetCall | calls.OddsCall | calls.Series) -> str:
        if not self.in_routine:
            return ""
        if not isinstance(call, calls.Series) and call.make_it:
            return ", whatever is there now"
        is_one_spot = len(call.targets) == 1
        return ", if you have no bet there" if is_one_spot else ", if they aren't up yet"
