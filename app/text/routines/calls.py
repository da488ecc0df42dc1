"""One row for each call: how it is spelled, what it builds and how it is said back."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from app.casino.routines.calls import (
    BetCall,
    Call,
    CashOut,
    Collect,
    Lower,
    OddsCall,
    Parlay,
    Press,
    SameBets,
    Series,
    SetMode,
    SpotsCall,
    Step,
    TakeDown,
    Wait,
    odds_spots,
)
from app.casino.routines.targets import COME_BOXES, GROUPS, Target, group_bet, place_bets
from app.casino.rules.house import CHOICES
from app.casino.rules.layout import Layout
from app.casino.rules.spots import BetsMode, Spot
from app.game.bets import DOLLAR, MAX_WAGER
from app.game.states import POINTS
from app.text.routines.grammar import Chain, Rule
from app.text.routines.mistakes import Doubt, Mistake, doubt, quoted
from app.text.routines.nouns import COMPOUNDS, Amount, Item
from app.text.routines.rows import (
    MAX_COUNT,
    PLACE,
    PLACE_AND_BUY,
    Line,
    Row,
    Telling,
    cents,
    counted,
)
from app.text.table.house import value_name
from app.text.table.wording import is_odds
from app.text.wording import count as counting
from app.text.wording import listed, money

MAX_STEPS = 20
_USUAL_ODDS = CHOICES["odds"][0]

# The words that several rows share.
WORDS = [
    Rule(
        "make_it",
        "make-it|regress-to|press-to",
        """make them
        {change} everything|all? {to}
        up|down|back|back-down|back-up|go to""",
    ),
    Rule(
        "change",
        loose="""{press}
    {lower}
    make|set|change|reset|return|take|bring|get""",
    ),
    Rule("to", loose="up|down|back|back-down|back-up? to\nlook like|likes"),
    Rule("press", "press", "press-up|increase|raise|bump|bump-up|boost|up"),
    Rule("lower", "lower", "reduce|decrease|drop|regress|cut|down"),
    Rule("take", loose="take|pull|bring"),
    Rule(
        "take_down",
        "take-down",
        """pull|remove|clear|cancel|drop|kill|pick-up|get-rid-of
        {take} down|off|back|away
        come? down on?
        come off
        give me back""",
    ),
    Rule(
        "everything",
        "everything|all",
        """all-of-it|it-all|them-all|all-of-them
        all? bets|chips|wagers""",
    ),
    Rule("turn", loose="turn|call|switch|shut|keep|leave|set|make"),
    Rule("mode_bets", loose="{everything}\nall? place bets"),
    Rule("come_out", loose="on|for|during the? come-out roll|rolls?"),
    Rule("winnings", loose="win|winnings|profit|payout|money|it|that"),
    Rule(
        "next_shooter",
        loose="""for|until|till|til theres? next|new shooter|hand|one
        for? rest of this? shooter|hand
        for? this shooter|hand
        until|till|til|for seven-out|7-out
        until|till dice change hands""",
    ),
    Rule("first_step", loose="start|beginning|first-step|first-amount|step-1|step-one"),
    Rule("progression", loose="series|progression|sequence|ladder|cycle|list"),
    Rule("multiple", "{count} x", "{count} times\nx {count}", lambda typed, count: count),
    Rule("multiple", loose="single", build=lambda typed: "1"),
    Rule(
        "multiple",
        loose="3 -|/ 4 -|/ 5 x|times?\n345 x|times?\n3 x -|/? 4 x -|/? 5 x",
        build=lambda typed: _USUAL_ODDS,
        cost=-2,
    ),
    Rule("multiple", loose="triple", build=lambda typed: "3"),
    Rule("against", loose="against", build=lambda typed: "lay"),
    Rule("implied_odds", loose="odds?", build=lambda typed: (Item("line-odds"),)),
    Rule("odds_verb", loose="take|lay|add|use|back-it-with|back-it-up-with"),
    Rule("full", loose="full|max|maximum|max-out|the-most|table-max"),
]


# Bets


def _bet(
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
        line.part = line.part._replace(leaves_out_point=True)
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
    targets = ("any-craps", "eleven") if name == "c-and-e" and each else line.targets(items, PLACE)
    if name in ("odds", "line-odds") or (name == "numbers" and is_odds(items[0].kind)):
        if amount.in_units:
            raise Mistake(
                "odds take dollars or a multiple, as in “$20 odds” or “2x odds”.", amount.typed
            )
        return OddsCall(
            targets=() if name == "odds" else targets, cents=cents(amount), make_it=make_it
        )
    return replace(_on_each(line, amount, targets), make_it=make_it)


def _amount_last(
    line: Line, amount: Amount, spots: Iterable[Item], **others: Any
) -> Call | tuple[Call, ...]:
    """With nothing between them, the last number of "buy 4 10" could be an amount or a box."""
    if amount.number in map(str, line.layout.points) and [*spots][-1].name.isdecimal():
        _one_bet_or_two(line, [*spots, Item(amount.number)])
    return _bet(line, amount, spots, **others)


def _one_bet_or_two(line: Line, items: list[Item]) -> None:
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
    raise doubt(line.part.typed, "one bet or two", one, f"1 unit {on} {several}")


def _place_two_numbers(line: Line, number: str, spots: Chain) -> Call | tuple[Call, ...]:
    first, *_ = spots
    if first.name.isdecimal() and not first.kind and number in map(str, POINTS):
        _one_bet_or_two(line, [Item(number), *spots])
    raise Mistake("")


def _move(line: Line, spots: Chain, box: Item) -> Call:
    raise Doubt(
        f"a bet cannot be moved. Take it down and bet again, as in “take down 5, $10 on {box}”."
    )


def _one_kind_off(line: Line, spots: Chain) -> Call:
    reason = "Place, Buy, hardway and Come odds bets are turned off and on together"
    raise Mistake(f"{reason}. Write “bets off”, “bets on” or “bets working”, or take the bet down.")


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


def _odds(line: Line, odds: Item | None = None, count: str = "", make_it: bool = False) -> Call:
    targets = line.targets([odds], PLACE) if odds and odds.name != "odds" else ()
    if count == _USUAL_ODDS:
        if line.layout.rules.odds != count:
            raise Doubt(
                f"this table does not have {value_name('odds', count)} odds. "
                "Write “full odds”, or a multiple such as “3x odds”."
            )
        count = ""
    return OddsCall(targets=targets, multiple=counted(count) if count else 0, make_it=make_it)


def _series(
    line: Line, steps: Chain, spots: Chain, units: bool = False, goes_round: bool = False
) -> Call:
    if steps.length > MAX_STEPS:
        raise Mistake(
            f"a series can have at most {MAX_STEPS} steps, and this one has {steps.length}."
        )
    calls = [_bet(line, step._replace(in_units=units), spots) for step in steps]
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


def _bare_series(line: Line, steps: Chain, **others: Any) -> Call:
    if steps.length < 3:  # two numbers could be boxes or faces
        raise Mistake("")
    return _series(line, steps, **others)


# Changes to bets that stand


def _standing(line: Line, spots: Iterable[Item] | None) -> tuple[Target, ...]:
    return line.targets(spots, PLACE_AND_BUY)


def _by(
    kind: type[Press], line: Line, amount: Amount, spots: Chain | None = None, each: bool = False
) -> Call:
    items = line.items(spots)
    if amount.in_units:
        return kind(targets=_standing(line, items), units=counted(amount.number))
    if items[0].name in GROUPS and not each:
        units, left_over = divmod(cents(amount), group_bet(items[0].name, 1, line.layout).total)
        if not left_over:
            call = f"{kind.__name__.lower()} {items[0].name}"
            offers = f"{call} {counting(units, 'unit')}", f"{call} by {amount} each"
            raise doubt(line.part.typed, "that much in all or on each", *offers)
    return kind(targets=_standing(line, items), cents=cents(amount, is_a_stake=True))


def _another(line: Line, amount: Amount, spots: Chain) -> Call | tuple[Call, ...]:
    """It is a new bet where the last one has gone, and otherwise goes on top of it."""
    has_gone = line.follows_a_loss or spots.last.name in COME_BOXES
    return _bet(line, amount, spots) if has_gone else _by(Press, line, amount, spots)


def _take_down(line: Line, spots: Chain | None = None) -> Call:
    if spots is None and not line.subject:
        raise doubt(line.part.typed, "one bet or all", "take down it", "take down everything")
    return TakeDown(targets=_standing(line, spots))


def _step(line: Line, steps: int, spots: Chain | None) -> Call:
    """With no spot, it moves the one that the conditions name, or else all."""
    named = spots or ([line.named] if line.named else ())
    return Step(targets=_standing(line, named), steps=steps)


# Readings


def _spot(target: Target, layout: Layout, number: int = 5) -> Spot:
    """For a moving spot, any one of its kind that has that number's unit."""
    if isinstance(target, str):
        return layout.spots[target]
    return layout.spots.get(f"{target.kind}-{number}") or layout.spots[f"{target.kind}-4"]


def _twins(call: SpotsCall) -> dict[Target, Target]:
    """Each Buy bet that a bare number stands for, with that number's Place bet."""
    placed: dict[Target, Target] = {
        one: one.replace("buy", "place")
        if isinstance(one, str)
        else one._replace(kind=one.kind.replace("buy", "place"))
        for one in call.targets
    }
    return {buy: place for buy, place in placed.items() if place != buy and place in call.targets}


def _amounts(
    call: SpotsCall, table: Telling, amounts: Sequence[int], in_units: bool, is_bet: bool = True
) -> list[tuple[str, str]]:
    """Each amount worked out for the table, and the spots that get it."""

    def told(spot: Spot) -> str:
        asked = [amount * (spot.unit if in_units else 1) for amount in amounts]
        stakes = [spot.raised_to_minimum(one) if is_bet else one for one in asked]
        return ", ".join(map(money, stakes)) + " (raised to the table's minimum)" * (
            stakes != asked
        )

    by_amount: dict[str, list[Target]] = {}
    twins = _twins(call)
    for target in call.targets:
        amount, on_six = (told(_spot(twins.get(target, target), table.layout, n)) for n in (5, 6))
        by_amount.setdefault(
            amount if amount == on_six else f"{amount} (or {on_six} for a 6 or an 8)", []
        ).append(target)
    return [(amount, table.spots(targets)) for amount, targets in by_amount.items()]


def _but_the_point(call: SpotsCall) -> str:
    return ", except on the point" * call.except_point


def _where_empty(make_it: bool, table: Telling, spots: int) -> str:
    if not table.in_routine:
        return ""
    if make_it:
        return ", whatever is there now"
    return ", if you have no bet there" if spots == 1 else ", wherever you have no bet"


def _said_bet(call: BetCall, table: Telling) -> str:
    amounts = _amounts(call, table, [call.cents or call.units], bool(call.units))
    told = (
        "bet "
        + " and ".join(f"{amount} on {spots}" for amount, spots in amounts)
        + _but_the_point(call)
    )
    if len(call.targets) > 1 and all(isinstance(target, str) for target in call.targets):
        spots = [_spot(target, table.layout) for target in call.targets]
        totals = {
            sum(
                s.raised_to_minimum(call.cents or call.units * s.unit)
                for s in spots
                if s.number != point
            )
            for point in (table.points() if call.except_point else [0])
        }
        told += f", {' to '.join(map(money, sorted({min(totals), max(totals)})))} in all"
    return told + _where_empty(call.make_it, table, len(call.targets))


def _said_odds(call: OddsCall, table: Telling) -> str:
    rule = table.layout.rules.odds
    most = value_name("odds", rule)
    multiples = [int(part) for part in rule.split("-")]
    if call.cents:
        told = f"{money(call.cents)} odds, or the table's most if that is less,"
    elif not call.multiple or call.multiple >= max(multiples):
        told = f"{most} odds, the table's most,"
    elif call.multiple > min(multiples) or (
        len(table.layout.points) > len(POINTS) and multiples[1:]
    ):
        told = f"{call.multiple}× odds, or the table's most if that is less,"
    else:
        told = f"{call.multiple}× odds"
    behind = [odds.behind.name for odds in odds_spots(table.layout) if odds.name in call.targets]
    bets = table.spots(behind) if behind else "each line and Come bet that has a point"
    is_plain = table.in_routine and not call.make_it
    rest = ", wherever there are none" if is_plain else _where_empty(True, table, 0)
    return f"put {told} behind {bets}{_but_the_point(call)}{rest}"


def _said_press(call: Press, table: Telling) -> str:
    if not (call.cents or call.units):
        return f"double {table.spots(call.targets)}{_but_the_point(call)}"
    verb, to = ("take", "off") if isinstance(call, Lower) else ("add", "to")
    amounts = _amounts(call, table, [call.cents or call.units], bool(call.units), is_bet=False)
    told = " and ".join(f"{amount} {to} {spots}" for amount, spots in amounts)
    if call.units and any(
        _spot(one, table.layout, 6).unit > 5 * DOLLAR for one in _twins(call).values()
    ):
        told += f", or {money(call.units * 5 * DOLLAR)} {to} a Buy bet"
    return f"{verb} {told}{_but_the_point(call)}"


def _said_series(call: Series, table: Telling) -> str:
    amounts = _amounts(call, table, call.amounts, call.in_units)
    told = " and ".join(f"{amount} on {spots}" for amount, spots in amounts) + _but_the_point(call)
    end = "starting again after the last step" if call.goes_round else "staying on the last step"
    return f"bet the present step of {told}, {end}{_where_empty(False, table, len(call.targets))}"


def _said_step(call: Step, table: Telling) -> str:
    series = f"the series on {table.spots(call.targets)}" if call.targets else "every series"
    way = f"{'on' if call.steps > 0 else 'back'} {counting(abs(call.steps), 'step')}"
    return f"move {series} {way if call.steps else 'to its first step'}{_but_the_point(call)}"


_MODES = {
    BetsMode.OFF: "turn Place, Buy, hardway and Come odds bets off for every roll",
    BetsMode.WORKING: "have Place, Buy, hardway and Come odds bets work on every roll",
    BetsMode.ON: "have Place, Buy, hardway and Come odds bets work, except on the come-out",
}
_EVERYTHING = "everything that may come down"

BET = Row(
    "Bet an amount",
    """{amount} on {spots}
    place? {amount} {each}? on {each}? {spots} {each}?
    {amount} {each}? {spots} {each}?
    {kind:buy_or_lay} {amount} on {spots}""",
    """place? {amount:leading} {each}? on|in|to|at? {each}? {spots} {each}?
    add|make|keep|start-with {amount} {each}? on|in? {spots} {each}?
    {spots} {but_point} for|at? {amount} {each}?
    back|back-up {spots:behind_one} up? with {amount} in? odds?
    add {spots} for|at {amount} {each}?
    {kind:buy_or_lay} {amount} {each}? on|against {spots} {each}?
    {odds_verb} {amount} in|worth-of? {spots:one_odds}
    {spots} ,|:|-|=|@? {amount:marked} {each}?
    {spots} {each}? for|at|with|=|@|: {amount} {each}?
    {amount:marked}
    one {amount:money} {spots}
    drop {amount} on|in {spots}
    {spots} ,? {amount:leading} {each}
    {spots} back up? for|at|with {amount} {each}?
    {amount} {kind:against} {spots}
    {amount} {kind:buy_or_lay} {spots}
    in {amount} {spots}
    back it up with {amount} in? {spots:implied_odds}
    keep making {amount} {spots}
    {amount} total on? {spots:one_group}
    {spots:one_group} for|at? {amount} total
    {spots} {kind:buy_or_lay} for|at? {amount} {each}?
    make new? {spots} for|at|of {amount}
    make new {amount} {spots}
    {spots:one_named} , {amount}
    take {spots} for|at {amount} {each}?""",
    _bet,
    (BetCall, _said_bet),
)

ROWS = [
    BET,
    Row(
        "",
        "{spots:one_of_a_kind} {amount:bare}",
        "{spots:several} {amount:bare} {each}?",
        _amount_last,
        tidy=BET.template,
    ),
    Row("", "place {NUMBER} {spots}", "", _place_two_numbers),
    Row(
        "Make a bet an amount, whatever it is now",
        """make-it {amount} on {spots}
        {make_it} place? {amount} {each}? on {each}? {spots} {each}?
        {make_it} {amount} {each}? {spots} {each}?""",
        """{make_it} {amount:leading} {each}? on? {each}? {spots}? {each}?
        {change}? {spots} {to} {amount:leading} {each}?
        {change} {spots} {each} {to} {amount}
        make {spots} {amount} {each}?""",
        lambda line, **parts: _bet(line, make_it=True, **parts),
    ),
    Row("", "", "move|switch|change {spots} over? to the {box}", _move),
    Row("", "{make_it} place {NUMBER} {spots}", "", _place_two_numbers),
    Row(
        "Take full odds",
        """full-odds
        full-odds on? {odds:the_line}
        full {odds:line_odds}""",
        """{odds_verb}? {full} out? on? {odds}
        {odds_verb}? {odds} to? {full}
        back|back-up {odds:behind} up? with {full} odds
        {full} lay on {odds:behind}
        lay {full} on {odds:behind}
        {odds:behind} with? {full} odds""",
        _odds,
        (OddsCall, _said_odds),
    ),
    Row(
        "Take a multiple in odds",
        """{count} x-odds
        {count} x-odds on? {odds:the_line}
        {count} x {odds:line_odds}""",
        """{odds_verb}? {count:multiple} {odds}
        {odds_verb}? {odds} at|of|=? {count:multiple}
        back|back-up {odds:behind} up? with {count:multiple} odds
        {odds:behind} with? {count:multiple} odds""",
        _odds,
    ),
    Row(
        "",
        """double-odds
        double-odds on? {odds:the_line}
        double the? {odds:line_odds}""",
        """{odds_verb}? double-odds
        {odds_verb}? double-odds on|behind {odds:behind}
        back|back-up {odds:behind} up? with double-odds""",
        lambda line, odds=None: _odds(line, odds, "2"),
        cost=-1,  # rather than a press of the odds
    ),
    Row(
        "Take an amount in odds",
        "{dollars} odds",
        "",
        lambda line, dollars: OddsCall(cents=cents(dollars)),
    ),
    Row(
        "",
        """{make_it} full-odds
        {make_it} {count} x-odds
        {make_it} {count:double_odds}""",
        """{make_it} {full} {odds}
        {make_it} {count:multiple} {odds}
        {change}? {odds} {to} {count:multiple}""",
        lambda line, **parts: _odds(line, make_it=True, **parts),
    ),
    Row(
        "Double a bet",
        "press|double {spots}",
        """full? {press} {spots:pressed} up|once?
        double|double-up {spots:pressed}? up?
        full? press|press-up up|once?
        {spots:pressed} full? press|pressed|doubled|double""",
        lambda line, spots=None: Press(targets=_standing(line, spots)),
        (Press, _said_press),
    ),
    Row(
        "Press a bet by an amount",
        """press {spots} by {amount}
        press|double {spots} {amount:units}""",
        """{press} {spots:pressed}? {each}? ,|up? by? {amount} {each}?
        {press} by? {amount} {each}? on {each}? {spots:pressed}
        {take}? {spots:pressed} up|+ by? {amount:marked} {each}?
        add {amount} {each}? more? to {each}? {spots:pressed}
        add {amount:marked} more?
        add {amount} on {spots:pressed}
        add? {amount} more on|to {spots:pressed}
        + {amount:marked} {each}? on|to? {spots:pressed}?
        add? {amount:more_units} on|to {spots:pressed}
        {press} {spots:pressed}? by? {amount:more_units}""",
        lambda line, **parts: _by(Press, line, **parts),
    ),
    Row("", "", "add|make? another {amount} on|to? {spots}", _another),
    Row(
        "Lower a bet by an amount",
        "lower {spots} by {amount}",
        """{lower} {spots:pressed}? {each}? down? by? {amount} {each}?
        {lower} by? {amount} {each}? on|from {each}? {spots:pressed}
        {take}? {spots:pressed} down by? {amount:marked} {each}?
        take|pull|knock {amount} {each}? off|from|off-of {each}? {spots:pressed}?
        take-off|remove|subtract {amount} {each}? from|on {each}? {spots:pressed}
        take-off|subtract {amount:marked}""",
        lambda line, **parts: _by(Lower, line, **parts),
        (Lower, _said_press),
    ),
    Row(
        "Add a win to its bet",
        "parlay {spots}",
        """parlay|let-it-ride|stack-it on? {spots}?
        let {spots} winnings? ride
        parlay|let winnings|win ride?
        add winnings|win to {spots}
        use winnings|win to press {spots}?
        press {spots}? with|using winnings|win
        leave winnings on {spots}
        {spots} ,|: parlay|let-it-ride it?""",
        lambda line, spots=None: Parlay(targets=_standing(line, spots)),
        (
            Parlay,
            lambda it, table: (
                f"add what it just won to {table.spots(it.targets)}{_but_the_point(it)}"
            ),
        ),
    ),
    Row(
        "Take a bet down",
        "take-down {spots}",
        """{take_down} {spots}?
        {take} {spots} down|off|back|away
        {spots} come? down""",
        _take_down,
        (
            TakeDown,
            lambda it, table: (
                "take down "
                f"{table.spots(it.targets) if it.targets else _EVERYTHING}{_but_the_point(it)}"
            ),
        ),
    ),
    Row(
        "Take everything down",
        "take-down everything|all",
        """{take_down} {everything}
        {take} {everything} down|off|back|away|home
        {everything} come? down
        want {everything} back
        take me down
        clear table|board|layout""",
        lambda line: TakeDown(),
    ),
    Row(
        "Follow a series of amounts",
        """series {steps} on {spots}
        series {steps} {units:in_units}? on? {spots}""",
        """progression|sequence|ladder :? {steps} {units:in_units}? on? {spots}
        {spots} :? series|progression|sequence|ladder :? {steps} {units:in_units}?""",
        _series,
        (Series, _said_series),
    ),
    Row(
        "",
        "",
        """follow|use|run? {steps} {units:in_units}? series|progression|sequence? on {spots}
        {spots:several} :|as|amounts? {steps} {units:in_units}?""",
        _bare_series,
        cost=2,
    ),
    Row(
        "Go round a cycle of amounts",
        """cycle {steps} on {spots}
        cycle {steps} {units:in_units}? on? {spots}""",
        "{spots} :? cycle :? {steps} {units:in_units}?",
        lambda line, **parts: _series(line, goes_round=True, **parts),
    ),
    Row(
        "Go to the next step of a series",
        "next step\nnext step on {spots}",
        """move|step|advance? on|up? to? next step|level|amount on|for|in? {spots}? {progression}?
        move|step? up|forward|ahead|advance {count} step|steps|level on|for? {spots}?
        step-up|advance {progression}?""",
        lambda line, count="1", spots=None: _step(line, counted(count), spots),
        (Step, _said_step),
    ),
    Row(
        "Go back in a series",
        "back {count} steps|step\nback {count} steps|step on {spots}",
        """move|step|drop? back|down {count} step|steps|level on|for? {spots}?
        step-back|step-down|previous-step {count}?
        {count} step|steps back""",
        lambda line, count="1", spots=None: _step(line, -counted(count), spots),
    ),
    Row(
        "Start a series over",
        "start-over\nstart-over on {spots}",
        """start-over|restart|reset|start-again {progression}? on|for? {spots}?
        start {progression} over|again
        back|return|reset to {first_step} {progression}? on? {spots}?
        restart|reset {spots} {progression}
        restart|reset its {progression}
        start {spots} {progression} over|again""",
        lambda line, spots=None: _step(line, 0, spots),
    ),
    Row(
        "Turn bets off",
        "bets-off|bet-off",
        """{turn}? {mode_bets}? off
        turn|switch|call|shut off {mode_bets}
        {turn} them off
        off on {everything}""",
        lambda line: SetMode(BetsMode.OFF),
        (SetMode, lambda it, table: _MODES[it.mode]),
    ),
    Row(
        "Turn bets on",
        "bets-on|bet-on",
        """{turn}? {mode_bets} back? on
        turn|switch back? on {mode_bets}
        {turn}? them? back on
        {turn} them on
        {turn}? {mode_bets}? off {come_out}""",
        lambda line: SetMode(BetsMode.ON),
    ),
    Row(
        "Have bets work on the come-out too",
        "bets-working|bet-working",
        """{turn}? {mode_bets}? always? working|work|works {come_out}?
        work|working-on {mode_bets} {come_out}?
        {turn}? {mode_bets} on {come_out}""",
        lambda line: SetMode(BetsMode.WORKING),
    ),
    Row(
        "",
        "",
        """turn? {spots} back? off|on|working {come_out}?
        turn off|on {spots}\nwork {spots}""",
        _one_kind_off,
        cost=4,
    ),
    Row(
        "Collect, and change nothing",
        "same bet\ncollect",
        """same|collect|pay-me|no-press|dont-press|do-nothing
        collect|take|keep|pocket|rack|give {winnings}
        keep|leave it? same
        leave it up|alone?""",
        lambda line: Collect(),
        (Collect, lambda it, table: "leave the bets as they are"),
    ),
    Row(
        "",
        "same bets",
        "",
        lambda line: SameBets() if line.at_dealer else Collect(),
        (SameBets, lambda it, table: "put back the bets that were lost"),
    ),
    Row(
        "Wait for the next shooter",
        "wait for the next shooter",
        """wait|sit-out|skip|stop-betting|no-more-bets|no-more|stay-out|deal-me-out {next_shooter}
        sit {next_shooter} out""",
        lambda line: Wait(),
        (Wait, lambda it, table: "make no more calls until after the next seven out"),
    ),
    Row(
        "Cash out",
        "cash-out",
        """stop|quit|leave|walk|walk-away|done playing|table|for-the-night|for-the-day?
        color-up|colour-up|cash-in|cashing-out|end-session|end-my-session
        go-home|call-it-a-night|call-it-a-day|call-it-quits
        cash|color|colour me out|up""",
        lambda line: CashOut(),
        (CashOut, lambda it, table: "cash out"),
    ),
]
