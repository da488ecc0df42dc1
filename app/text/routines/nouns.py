"""What a line's items and amounts stand for at one table. Each function can raise `Mistake`."""

from collections.abc import Iterable, Iterator

from app.casino.routines.targets import COME_BOXES, COMPOUNDS, GROUPS, Box, MovingSpot, Target
from app.casino.rules.layout import Layout
from app.game.bets import DOLLAR, MAX_WAGER
from app.text.amounts import DOLLARS, BadAmount, Unit, read_amount
from app.text.routines.clauses import Amount, Item
from app.text.routines.mistakes import Mistake, Typed
from app.text.routines.synonyms import ONE_ROLL_BETS
from app.text.table.wording import spot_name
from app.text.wording import listed

MAX_COUNT = 2_000  # units of $5 reach the table limit there
MAX_MONEY = 10_000_000 * DOLLAR  # for odds and bankrolls, which have no table limit
PLACE, PLACE_AND_BUY = ("place",), ("place", "buy")  # what a bare number can stand for

_COUNT = Unit("numbers", "", "", "the limit")
_ANY_DOLLARS = DOLLARS._replace(limit="the limit")


def targets_of(
    items: Iterable[Item], layout: Layout, bare: tuple[str, ...] = PLACE_AND_BUY
) -> tuple[Target, ...]:
    distinct = {item.what: item for item in items}.values()
    found = (target for item in distinct for target in _named_by(item, layout, bare))
    return tuple(dict.fromkeys(found))


def require_outright(items: Iterable[Item], what: str) -> None:
    for item in items:
        if item.name in ("it", "point"):
            reason = f"{what} must name its spots, and {item.typed} changes with the dice."
            raise Mistake(reason, item.typed)


def require_one_list(items: list[Item]) -> None:
    """Refuses a list whose later words could instead begin a call, or belong to its odds."""
    odds = [f"{item.kind} {item.name}" for item in items if "-odds" in item.kind + item.name]
    for item in items:
        is_a_line = item.name in ("pass", "dont-pass", *COME_BOXES)
        if is_a_line and odds and f" {item.name}-odds" not in odds:
            reason = f"{item.typed} could be that bet, or its odds. Give each a call of its own."
            raise Mistake(reason, item.typed)
        is_a_verb = item.typed.text.lower().startswith(("place", "buy", "lay"))
        if is_a_verb and item.is_box and not items[0].kind:
            reason = f"{item.typed} could be a new bet, or part of the list. Give it its own call."
            raise Mistake(reason, item.typed)


def spot(name: str, typed: Typed, layout: Layout) -> str:
    if name in layout.spots:
        return name
    kind, _, number = name.rpartition("-")
    reason = f"this table has no bet on {typed}."
    numbers = [one.number for one in layout.spots.values() if one.name == f"{kind}-{one.number}"]
    if name.startswith("hop-"):
        reason += " A hop is two faces that make 4 to 10, such as “hop 3 4”."
    elif numbers:
        reason += f" {spot_name(kind)} takes {listed(numbers, 'or')}."
    else:
        reason += f" It plays {layout.rules.game} craps."
    if kind == "place" and (instead := {**ONE_ROLL_BETS, "7": "any 7"}.get(number)):
        raise Mistake(f"{reason} The one-roll bet is called “{instead}”.", typed, [instead])
    raise Mistake(reason, typed)


def _named_by(item: Item, layout: Layout, bare: tuple[str, ...]) -> Iterator[Target]:
    name, kinds = item.name, (item.kind,) if item.kind else bare
    if name in ("it", "point", "numbers") and f"{kinds[0]}-6" not in layout.spots:
        spot(kinds[0], item.typed, layout)  # every kind that a table has takes 6
    if name in ("it", "point"):
        yield from (MovingSpot(kind, Box(name)) for kind in kinds)
    elif name in GROUPS or name == "numbers":
        every = (f"{kind}-{n}" for n in GROUPS.get(name, layout.points) for kind in kinds)
        yield from (one for one in every if one in layout.spots)
    elif name in ("odds", "line-odds"):
        yield from (one.name for one in layout.odds_spots if name == "odds" or not one.number)
    elif name in COMPOUNDS:
        yield from COMPOUNDS[name]
    elif not item.is_box:
        yield spot(name, item.typed, layout)
    elif "-" in name and item.kind != "hop":
        raise Mistake(f"{item.typed} is two numbers. Put “and” between them.", item.typed)
    elif not item.kind and name in ONE_ROLL_BETS and f"place-{name}" not in layout.spots:
        yield ONE_ROLL_BETS[name]
    else:
        yield from (spot(f"{kind}-{name}", item.typed, layout) for kind in kinds)


def cents(amount: Amount, low: int = 1, is_a_stake: bool = False) -> int:
    unit, most = (DOLLARS, MAX_WAGER) if is_a_stake else (_ANY_DOLLARS, MAX_MONEY)
    return _number(amount, unit, low, most // DOLLAR) * DOLLAR


def counted(amount: Amount, low: int = 1) -> int:
    return _number(amount, _COUNT, low, MAX_COUNT)


def _number(amount: Amount, unit: Unit, low: int, high: int) -> int:
    try:
        number = read_amount(amount.digits, unit, 0, high)
    except BadAmount as error:
        raise Mistake(f"{amount.typed} cannot be used. {error}", amount.typed) from None
    if number < low:
        reason = f"{amount.typed} is too little. It must be at least {unit.symbol}{low}."
        raise Mistake(reason, amount.typed)
    return number
