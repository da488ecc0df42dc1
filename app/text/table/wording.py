"""The casino table's phrases, shared by its pages, its transcript and the commands."""

import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from app.casino.routines.targets import Box, MovingSpot, Target
from app.casino.rules.bet_limits import Limit, Reason
from app.casino.rules.bonus_bets import AllBet, FireBet
from app.casino.rules.catalog import FEE_RATE
from app.casino.rules.house import MAX_SEATS
from app.casino.rules.layout import Layout
from app.casino.rules.line_bets import LineBet, Odds
from app.casino.rules.side_bets import Hardway, Hop, NumberBet
from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import Bets, Family
from app.casino.seats.history import TableThrow
from app.casino.seats.names import MAX_NAME, NoSeat
from app.casino.table.readiness import SECONDS_BEFORE_CLOSE, SECONDS_BEFORE_SKIP
from app.casino.table.table import Table
from app.game.bets import DOLLAR
from app.game.dice import Roll
from app.game.states import POINTS
from app.text import wording
from app.text.wording import either, isolated, listed, money, ratio, signed

FAMILIES = {
    Family.PASS: "Pass",
    Family.DONT_PASS: "Don't Pass",
    Family.COME: "Come",
    Family.DONT_COME: "Don't Come",
    Family.ODDS: "Odds",
    Family.PLACE: "Place",
    Family.BUY: "Buy",
    Family.LAY: "Lay",
    Family.FIELD: "Field",
    Family.HARDWAY: "Hardways",
    Family.PROPOSITION: "Propositions",
    Family.HOP: "Hops",
    Family.ALL: "Small, Tall and All",
    Family.FIRE: "Fire",
}
HOW_IT_PLAYS = {
    "pass-odds": "$10 on Pass, with full odds.",
    "dont-odds": "$10 on Don't Pass, with full odds.",
    "molly": "$10 on Pass and on two Come bets, with $20 odds behind each.",
    "six-eight": "$12 Place bets on the 6 and the 8.",
    "iron-cross": "The 5, 6, 8 and the Field: every roll wins but a 7.",
    "rival": "Plays to beat you: careful when ahead, bold when behind.",
}
REFUSALS = {
    Reason.NO_SUCH_SPOT: "This table has no bet called {spot}.",
    Reason.WHOLE_DOLLARS: "{spot} takes whole dollars only.",
    Reason.NEGATIVE: "{spot} cannot hold less than {limit}.",
    Reason.MINIMUM: "{spot} takes {limit} or more, the table minimum.",
    Reason.TABLE_LIMIT: "{spot} can hold at most {limit}, the table limit.",
    Reason.BANKROLL: "{spot} would take your bets past your bankroll of {limit}.",
    Reason.COME_OUT_ONLY: "{spot} can be bet or raised only on the come-out, not on a point.",
    Reason.POINT_ONLY: "{spot} can be bet only while a point is on, not on the come-out.",
    Reason.NEW_HAND_ONLY: "{spot} can be bet only before a hand's first roll.",
    Reason.AFTER_SEVEN_ONLY: "{spot} can be bet only before the first roll, or just after a 7.",
    Reason.DICE_ONLY: "{spot} cannot be bet or raised: only the dice move a bet there.",
    Reason.CONTRACT: "{spot} is a contract bet: its {limit} stays until it is decided.",
    Reason.NO_LINE_BET: "{spot} need a bet to stand behind.",
    Reason.ODDS_LIMIT: "{spot} can be at most {limit}, the odds limit for that bet.",
    Reason.CARRIES_ODDS: "{spot} must stay at {limit} or more for its odds. Lower the odds too.",
}
SEAT_REFUSALS = {
    NoSeat.TABLE_OVER: "This table has ended, so it has no seat to take.",
    NoSeat.TABLE_FULL: f"This table is full: all {MAX_SEATS} seats are taken.",
    NoSeat.OWN_DICE: "This table's dice are chosen, so it seats only one person.",
    NoSeat.NEEDS_A_SPOT: "That computer needs a bet that this table does not have.",
    NoSeat.NAME_TOO_LONG: f"That name is over {MAX_NAME} characters long. Shorten it.",
    NoSeat.NAME_HAS_CONTROL: "That name holds a control character, such as a tab. Take it out.",
    NoSeat.NAME_TAKEN: "That name is taken at this table. Choose another.",
}
DICE_WERE_CHOSEN = "The dice were chosen, so this table is not a win or a loss."
TOO_SOON = (
    f"You can roll without them once you have been ready for {SECONDS_BEFORE_SKIP} seconds, "
    "and none of them has sat down, held the dice or moved in that time."
)
STILL_IN_PLAY = (
    "Only someone who is out can close the table, and only once the others are all away "
    f"or nobody has moved for {SECONDS_BEFORE_CLOSE // 60} minutes."
)

_BOXES = {Box.IT: "the number just rolled", Box.POINT: "the point"}
_SPELLINGS = {"dont": "Don't", "and": "and", "em": "'Em"}


# Spots


@lru_cache(maxsize=256)
def spot_name(name: str) -> str:
    """Such as "Place 6", "Hop 3-4", "Don't Come 4" or "Don't Come 4 odds"."""
    if is_odds(name):
        return f"{spot_name(name.replace('-odds', ''))} odds"
    words = re.split(r"(?<!\d)-", name)
    return " ".join(_SPELLINGS.get(word, word.capitalize()) for word in words)


def spot_names(spots: Iterable[str]) -> str:
    """Such as "Place 5, 9 and Field": a run of one kind of bet names the kind once."""
    names, last_kind = [], None
    for name in map(spot_name, spots):
        kind, _, number = name.rpartition(" ")
        names.append(number if kind == last_kind and number.isdigit() else name)
        last_kind = kind
    return listed(names, "and")


def spot_list(targets: Iterable[Target], layout: Layout, conjunction: str = "and") -> str:
    """Such as "Hard 6 and 8 and Field". A number alone is its Place and its Buy bet."""
    kinds: dict[str, list[str]] = {}  # by box, or by the name of a spot that has none
    for target in targets:
        if isinstance(target, MovingSpot):
            kinds.setdefault(_BOXES[target.box], []).append(target.kind)
        elif number := layout.spots[target].number:
            kinds.setdefault(str(number), []).append(target.removesuffix(f"-{number}"))
        else:
            kinds[spot_name(target)] = []
    told = []
    for alike, run in groupby(kinds, kinds.__getitem__):
        boxes = list(run)
        names, numbers = listed(map(spot_name, alike or [""]), "or"), listed(boxes, conjunction)
        where = f"the {numbers}" if boxes[0].isdecimal() else numbers
        if not alike:
            told += boxes
        elif alike == ["place", "buy"]:
            told.append(where)
        elif len(alike) == 1 and boxes[0].isdecimal():
            told.append(f"{names} on {where}" if "odds" in names else f"{names} {numbers}")
        else:
            told.append(f"the {names} bet on {where}")
    return listed(told, conjunction)


def is_odds(name: str) -> bool:
    return "-odds" in name


def payout(name: str, layout: Layout) -> str:
    """What a spot pays, such as "7:6 on 6; loses on 7"."""
    spot, come_out = layout.spots[name], DiceSituation(layout.come_out)
    match spot:
        case LineBet(number=None):
            first = spot.payouts(come_out)
            wins = f"1:1 on a first roll of {either(first[Fraction(1)])}"
            if Fraction(0) in first:
                return f"{wins}, or on a 7 before its point; {either(first[Fraction(0)])} is a push"
            return f"{wins}, or on its point before a 7"
        case Odds(number=None):
            by_point = {point: odds.pays for point, odds in spot.behind.odds.items()}
            return "; ".join(
                f"{ratio(pays)} on a point of {either(n for n in by_point if by_point[n] == pays)}"
                for pays in dict.fromkeys(by_point.values())
            )
        case NumberBet(family=Family.BUY | Family.LAY):
            base = "stake" if spot.family is Family.BUY else "win"
            fee = f"less {wording.percent(FEE_RATE, 0)} of the {base}"
            return f"{ratio(spot.pays)} on {spot.wins_on}, {fee}; loses on {spot.loses_on}"
        case Hardway():
            pays = f"{spot.pays}:1 on {spot.number} as a double"
            return f"{pays}; loses on 7 or any other {spot.number}"
        case Hop():
            return f"{spot.pays}:1 on {listed(spot.faces, 'and')}; loses on any other roll"
        case AllBet():
            numbers = listed(sorted(spot.numbers), "and")
            return f"{spot.pays[len(spot.numbers)]}:1 once {numbers} have all rolled; loses on 7"
        case FireBet():
            steps = ", ".join(f"{pays}:1 for {count}" for count, pays in spot.pays.items())
            return f"{steps} different points made in a hand; loses on a seven out with fewer"
    payouts = spot.payouts(come_out)
    losers = payouts.pop(Fraction(-1))
    decided_by_any = len(losers) + sum(map(len, payouts.values())) == len(range(2, 13))
    wins = "; ".join(
        f"{ratio(pays) if pays else 'a push'} on {either(totals)}"
        for pays, totals in reversed(payouts.items())
    )
    return f"{wins}; loses on {'any other roll' if decided_by_any else either(losers)}"


def refusal(name: str, limit: Limit) -> str:
    return REFUSALS[limit.reason].format(spot=spot_name(name), limit=money(limit.cents))


def stakes(bets: Bets, layout: Layout) -> str:
    """Such as "$10 on Pass, $12 on Place 6", in the order of the layout."""
    made = [_stake(name, bets[name]) for name in layout.spots if name in bets]
    return ", ".join(made) or "no bets"


@lru_cache(maxsize=4096)  # a long transcript repeats each of these thousands of times
def _stake(name: str, cents: int) -> str:
    return f"{money(cents)} on {spot_name(name)}"


# Rolls


def is_hard(roll: Roll) -> bool:
    return roll.first == roll.second and roll.total in POINTS


def call(throw: TableThrow) -> str:
    """A roll as the log and the transcript give it, such as "roll of 8 (hard, point)"."""
    return " ".join(filter(None, [wording.roll_of(throw.dice.total), labels(throw)]))


def labels(throw: TableThrow) -> str:
    """Such as "(hard, point)", or blank."""
    hard = "hard" if is_hard(throw.dice) else ""
    words = ", ".join(filter(None, [hard, wording.OUTCOMES[throw.outcome]]))
    return f"({words})" if words else ""


@lru_cache(maxsize=4096)
def decision(name: str, net: int) -> str:
    """What a roll did to one bet, such as "Place 6 wins $14" or "Come 4 odds are handed back"."""
    if is_odds(name):
        won, lost, pushed = "win", "lose", "are handed back"
    else:
        won, lost, pushed = "wins", "loses", "pushes"
    if not net:
        return f"{spot_name(name)} {pushed}"
    return f"{spot_name(name)} {won if net > 0 else lost} {money(abs(net))}"


def decisions(nets: Mapping[str, int], between: str = ", ") -> str:
    return between.join(decision(name, net) for name, net in nets.items())


def net_by_faces(least: int, better: Mapping[Roll, int]) -> str:
    """Such as "+$7, or +$52 on 3 and 3"."""
    more = [f"{signed(cents)} on {roll.first} and {roll.second}" for roll, cents in better.items()]
    return ", or ".join([signed(least), *more])


def short_net(cents: int) -> str:
    """In a few characters, such as "+7.50", "+52" or "+12k"."""
    dollars = abs(cents) / DOLLAR
    if dollars >= 10_000:
        amount = f"{dollars / 1000:.0f}k"
    elif dollars >= 10:
        amount = str(int(dollars))
    else:
        amount = f"{dollars:.2f}".removesuffix(".00")
    if cents < 0:
        return f"\N{MINUS SIGN}{amount}"
    return f"+{amount}" if cents else amount


# The table


def progress(table: Table) -> str:
    """Where a table in play stands, such as "Hand 2 of 10"; or else its ending."""
    if table.is_over:
        return str(ending(table))
    return f"Hand {table.hands_played + 1} of {table.hands_planned}"


class Ending(NamedTuple):
    how: str
    headline: str

    def __str__(self) -> str:
        return f"{self.how} – {self.headline}"


def ending(table: Table, viewer: int | None = None, mark: Callable[[str], str] = str) -> Ending:
    """The headline of a table that is over, for the person in seat `viewer` or a watcher.

    `mark` is applied to each name. A page passes `isolated`.
    """
    if table.has_own_dice:
        return Ending("Chosen Dice", against_buy_in(table, 0).capitalize())
    if len(table.seats) == 1:
        return _ending_alone(table)
    if len(table.leaders) > 1:
        names = [mark(table.seats[seat].name) for seat in table.leaders if seat != viewer]
        sharers = ["You", *names] if viewer in table.leaders else names
        if all(seat.is_broke for seat in table.seats):
            who = "Both" if len(sharers) == 2 else "All"
            return Ending("Table Closed", f"{listed(sharers, 'and')} {who} Went Broke")
        return Ending("Table Closed", f"{listed(sharers, 'and')} Share First Place")
    (winner,) = table.leaders
    wins = "You Win!" if winner == viewer else f"{mark(table.seats[winner].name)} Wins!"
    return Ending("Table Closed", wins)


def name_of(table: Table, seat: int, viewer: int | None, you: str = "You") -> str:
    return you if seat == viewer else isolated(table.seats[seat].name)


def people_in(table: Table) -> str:
    return listed((isolated(table.seats[seat].name) for seat in table.people_in), "and")


def against_the_best(table: Table, seat: int, viewer: int | None) -> str:
    """Such as "$8 behind Molly": how a seat stands against the best of the others."""
    best = next(other for _, other in table.standings if other != seat)
    lead = table.seats[seat].bankroll - table.seats[best].bankroll
    gap = f"{money(abs(lead))} {'ahead of' if lead > 0 else 'behind'}" if lead else "tied with"
    return f"{gap} {name_of(table, best, viewer, you='you')}"


def against_buy_in(table: Table, seat: int) -> str:
    return up_or_down(table.seats[seat].bankroll - table.buy_in)


def up_or_down(net: int) -> str:
    """Such as "up $35", "down $7.50" or "even"."""
    return f"{'up' if net > 0 else 'down'} {money(abs(net))}" if net else "even"


def _ending_alone(table: Table) -> Ending:
    (seat,) = table.seats
    if seat.is_broke:
        return Ending("Busted", "The House Wins This One")
    how = "Cashed Out" if seat.cashed_out else "Table Closed"
    result = against_buy_in(table, 0).capitalize()
    return Ending(how, result + ("!" if seat.bankroll > table.buy_in else ""))
