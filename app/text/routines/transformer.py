"""Turns a parsed line into calls or conditions, and refuses what the table cannot mean."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from lark import Token, Transformer, v_args

from app.casino.routines import conditions as when
from app.casino.routines.calls import (
    BetCall,
    Call,
    CashOut,
    OddsCall,
    Press,
    SetMode,
    TakeDown,
    odds_spots,
)
from app.casino.routines.conditions import Condition
from app.casino.routines.targets import GROUPS, Box, MovingSpot, Target, group_bet, place_bets
from app.casino.rules.layout import Layout
from app.casino.rules.spots import BetsMode, Family
from app.casino.seats.memory import HITS, ROLLS
from app.game.bets import DOLLAR, MAX_WAGER
from app.game.states import Outcome
from app.text.amounts import DOLLARS, BadAmount, Unit, read_amount
from app.text.routines.lexer import Word
from app.text.routines.mistakes import Mistake, no_such_point, no_such_spot, quoted
from app.text.table.wording import is_odds
from app.text.wording import money

MAX_COUNT = 2_000  # units of $5 reach the table limit there
MAX_MONEY = 10_000_000 * DOLLAR  # for odds and bankrolls, which have no table limit
COUNT = Unit("numbers", "", "", "the limit")
ANY_DOLLARS = DOLLARS._replace(limit="the limit")

Item = list[Word]  # the words that name one spot or group


class Units(NamedTuple):
    each: int
    typed: str


@v_args(inline=True)
class Values(Transformer[Token, tuple[Any, ...]]):
    """Each method is named for a rule of the grammar, and is given that rule's parts."""

    def __init__(self, layout: Layout) -> None:
        super().__init__()
        self.layout = layout

    def __default_token__(self, token: Token) -> Word:
        word: Word = token.value
        return word

    # Calls

    def calls(self, *parts: Call | Word) -> tuple[Call, ...]:
        return tuple(part for part in parts if not isinstance(part, Word))

    def bet(
        self,
        make_it: Word | None,
        amount: Word | Units,
        items: list[Item],
        except_point: Word | None,
    ) -> Call:
        return self._bet(self._targets(items, ["place"]), amount, make_it, except_point)

    def bet_on_group(
        self, make_it: Word | None, amount: Word | Units, group: Word, except_point: Word | None
    ) -> Call:
        if isinstance(amount, Word):
            amount = self._split(amount, group.value)
        return self._bet(place_bets(group.value), amount, make_it, except_point)

    def take_odds(self, make_it: Word | None, odds: Word, except_point: Word | None) -> Call:
        cents = _cents(odds) if odds.kind in ("MONEY", "NUMBER") else 0
        multiple = _count(odds) if odds.kind == "COUNT" else 2 if odds.kind == "DOUBLE_ODDS" else 0
        return OddsCall(
            cents=cents, multiple=multiple, make_it=bool(make_it), except_point=bool(except_point)
        )

    def press(
        self, _: Word, items: list[Item], units: Units | None, except_point: Word | None
    ) -> Call:
        targets = self._targets(items, ["place", "buy"])
        return Press(
            targets=targets, units=units.each if units else 0, except_point=bool(except_point)
        )

    def take_down(self, _: Word, items: list[Item] | Word, except_point: Word | None) -> Call:
        targets = () if isinstance(items, Word) else self._targets(items, ["place", "buy"])
        return TakeDown(targets=targets, except_point=bool(except_point))

    def set_mode(self, mode: Word) -> Call:
        return SetMode(BetsMode(mode.value))

    def cash_out(self, _: Word) -> Call:
        return CashOut()

    def units(self, count: Word, units: Word) -> Units:
        return Units(_count(count), f"{count.typed} {units.typed}")

    def odds(self, first: Word, *_: Word) -> Word:
        return first

    def spots(self, *parts: Item | Word) -> list[Item]:
        return [[part] if isinstance(part, Word) else part for part in parts[::2]]

    standing = spots

    def spot(self, *words: Word) -> Item:
        return [word for word in words if word.kind != "DASH"]

    # Conditions

    def conditions(self, *parts: Condition) -> tuple[Condition, ...]:
        return parts[::2]

    def come_out(self, _: Word) -> Condition:
        return when.PuckIs(on=False)

    def point_on(self, _: Word) -> Condition:
        return when.PuckIs(on=True)

    def point_is(self, *words: Word) -> Condition:
        numbers = {_digits(word): word for word in words if word.kind == "NUMBER"}
        for digits, word in numbers.items():
            if digits not in map(str, self.layout.points):
                raise no_such_point(word.typed, self.layout)
        return when.PointIs(frozenset(map(int, numbers)))

    def point_set(self, _: Word) -> Condition:
        return when.OutcomeWas(Outcome.POINT_SET)

    def first_point(self, _: Word) -> Condition:
        return when.FirstPoint()

    def new_shooter(self, _: Word) -> Condition:
        return when.NewShooter()

    def hit(self, _: Word, count: Word | None) -> Condition:
        return when.NthHit(_count(count)) if count else when.Hit()

    def after(self, _: Word, count: Word, what: Word) -> Condition:
        return when.AtLeast(HITS if what.kind == "HIT" else ROLLS, _count(count, low=0))

    def decided(self, item: Item, how: Word) -> Condition:
        (target,) = self._targets([item], ["place"])
        return when.Decided((target,), how.kind == "WINS")

    def stake_is(self, item: Item, _: Word, amount: Word, or_more: Word | None) -> Condition:
        (target,) = self._targets([item], ["place"])
        return when.StakeIs((target,), _cents(amount, low=0), bool(or_more))

    def net_reaches(self, way: Word, amount: Word) -> Condition:
        return when.NetReaches(_cents(amount) * (1 if way.kind == "UP" else -1))

    def fewer_than(self, _: Word, count: Word, come: Word) -> Condition:
        return when.FewerOnNumbers(_count(count), Family(self._spot(come.value, come.typed)))

    # Amounts

    def _bet(
        self,
        targets: tuple[Target, ...],
        amount: Word | Units,
        make_it: Word | None,
        except_point: Word | None,
    ) -> Call:
        names = [target for target in targets if isinstance(target, str)]
        cents = units = 0
        if isinstance(amount, Units):
            units = amount.each
            if any(units * self.layout.spots[name].unit > MAX_WAGER for name in names):
                limit = f"the table limit of {money(MAX_WAGER)} a spot"
                raise Mistake(f"{quoted(amount.typed)} is above {limit}.", amount.typed)
        elif names and all(map(is_odds, names)):
            cents = _cents(amount)
        else:
            cents = _number(amount, DOLLARS, 1, MAX_WAGER // DOLLAR) * DOLLAR
        return BetCall(
            targets=targets,
            cents=cents,
            units=units,
            make_it=bool(make_it),
            except_point=bool(except_point),
        )

    def _split(self, total: Word, group: str) -> Units:
        one_each = group_bet(group, 1, self.layout).total
        units, left_over = divmod(_cents(total), one_each)
        if left_over and units < MAX_COUNT:
            lower = max(units, 1) * one_each
            raise Mistake(
                f"{quoted(total.typed)} does not split into equal units {group}. "
                f"The nearest totals that do are {money(lower)} and {money(lower + one_each)}.",
                total.typed,
            )
        return Units(units, total.typed)

    # Spots

    def _targets(self, items: list[Item], bare: list[str]) -> tuple[Target, ...]:
        """`bare` has the kinds of bet that a number stands for when no kind is named."""
        targets: list[Target] = []
        kinds = bare
        for item in items:
            first, typed = item[0], " ".join(word.typed for word in item)
            if len(item) > 1 and first.kind != "NUMBER":
                kinds, item = [first.value], item[1:]  # a kind carries along its list
            elif first.kind not in ("NUMBER", "BOX"):
                kinds = bare
            targets += self._named_by(item, kinds, typed)
        return tuple(dict.fromkeys(targets))

    def _named_by(self, words: Item, kinds: list[str], typed: str) -> Iterator[Target]:
        word = words[0]
        if kinds == ["hop"]:
            yield self._spot("-".join(["hop", *sorted(map(_digits, words))]), typed)
        elif len(words) > 1:
            raise Mistake(f"{quoted(typed)} is two numbers. Put “and” between them.", typed)
        elif word.kind == "NUMBER":
            yield from (self._spot(f"{kind}-{_digits(word)}", typed) for kind in kinds)
        elif word.kind == "BOX":
            for kind in kinds:
                if f"{kind}-6" not in self.layout.spots:  # every kind that a table has takes 6
                    raise no_such_spot(kind, typed, self.layout)
                yield MovingSpot(kind, Box(word.value))
        elif word.kind == "GROUP":
            yield from (f"{kind}-{number}" for number in GROUPS[word.value] for kind in kinds)
        elif word.kind == "HARDWAYS":
            spots = self.layout.spots.values()
            yield from (spot.name for spot in spots if spot.family is Family.HARDWAY)
        elif word.kind == "ODDS":
            yield from (spot.name for spot in odds_spots(self.layout))
        else:
            yield self._spot(word.value, typed)

    def _spot(self, name: str, typed: str) -> str:
        if name not in self.layout.spots:
            raise no_such_spot(name, typed, self.layout)
        return name


def _digits(number: Word) -> str:
    """In ASCII, whatever script they were typed in."""
    return "".join(str(int(c)) if c.isdecimal() else c for c in number.value)


def _cents(amount: Word, low: int = 1) -> int:
    return _number(amount, ANY_DOLLARS, low, MAX_MONEY // DOLLAR) * DOLLAR


def _count(count: Word, low: int = 1) -> int:
    return _number(count, COUNT, low, MAX_COUNT)


def _number(word: Word, unit: Unit, low: int, high: int) -> int:
    try:
        number = read_amount(word.value, unit, -high, high)
    except BadAmount as error:
        raise Mistake(f"{quoted(word.typed)} cannot be used. {error}", word.typed) from None
    if number < low:
        least = f"at least {unit.symbol}{low}"
        raise Mistake(f"{quoted(word.typed)} is too little. It must be {least}.", word.typed)
    return number
