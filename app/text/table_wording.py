"""The casino table's phrases, shared by its pages, its transcript and the commands."""

from fractions import Fraction

from app.casino.history import TableThrow
from app.casino.layout import COMMISSION, SPOTS
from app.casino.limits import Limit, Reason
from app.casino.line_bets import LineBet, Odds
from app.casino.names import MAX_NAME, NoSeat
from app.casino.readiness import SECONDS_BEFORE_SKIP
from app.casino.side_bets import Hardway, NumberBet
from app.casino.spots import Bets, Family
from app.casino.table import MAX_SEATS, Table
from app.game.bets import ODDS, Line
from app.game.states import POINTS, ComeOut
from app.text.wording import OUTCOMES, either, listed, money, percent, ratio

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
}
HOW_IT_PLAYS = {
    "pass-odds": "$10 on Pass, with full odds.",
    "dont-odds": "$10 on Don't Pass, with full odds.",
    "molly": "$10 on Pass and on two Come bets, with $20 odds behind each.",
    "six-eight": "$12 Place bets on the 6 and the 8.",
    "iron-cross": "The 5, 6, 8 and the Field: every roll wins but a 7.",
    "rival": "Plays to finish first: quiet in the lead, bold when behind.",
}
REFUSALS = {
    Reason.NO_SUCH_SPOT: "This table has no bet called {spot}.",
    Reason.WHOLE_DOLLARS: "{spot} takes whole dollars only.",
    Reason.NEGATIVE: "{spot} cannot hold less than {limit}.",
    Reason.TABLE_LIMIT: "{spot} can hold at most {limit}, the table limit.",
    Reason.BANKROLL: "{spot} would take your bets past your bankroll of {limit}.",
    Reason.COME_OUT_ONLY: "{spot} can be bet or raised only in the come-out, not on a point.",
    Reason.POINT_ONLY: "{spot} can be bet only while a point is on, not in the come-out.",
    Reason.DICE_ONLY: "{spot} cannot be bet or raised: only the dice move a bet there.",
    Reason.CONTRACT: "{spot} is a contract bet: its {limit} stays until it is decided.",
    Reason.NO_LINE_BET: "{spot} need a bet to stand behind.",
    Reason.ODDS_LIMIT: "{spot} can be at most {limit}, the odds limit for that bet.",
    Reason.CARRIES_ODDS: "{spot} must stay at {limit} or more for its odds. Lower the odds too.",
}
SEAT_REFUSALS = {
    NoSeat.TABLE_OVER: "This table has ended, so it has no seat to take.",
    NoSeat.TABLE_FULL: f"This table is full: all {MAX_SEATS} seats are taken.",
    NoSeat.NAME_TOO_LONG: f"That name is over {MAX_NAME} characters long. Shorten it.",
    NoSeat.NAME_HAS_CONTROL: "That name holds a control character, such as a tab. Take it out.",
    NoSeat.NAME_TAKEN: "That name is taken at this table. Choose another.",
}
TOO_SOON = f"You can roll without them once you have been ready for {SECONDS_BEFORE_SKIP} seconds."

_LINE_PAYOUTS = {
    Line.PASS: "1:1 on a first roll of 7 or 11, or on its point before a 7",
    Line.DONT_PASS: "1:1 on a first roll of 2 or 3, or on a 7 before its point; 12 is a push",
}
_SPELLINGS = {"dont": "Don't", "and": "and"}


# Spots


def spot_name(name: str) -> str:
    """Such as "Place 6", "Don't Come 4" or "Don't Come 4 odds"."""
    spot = SPOTS.get(name)
    if isinstance(spot, Odds):
        return f"{spot_name(spot.behind.name)} odds"
    return " ".join(_SPELLINGS.get(word, word.capitalize()) for word in name.split("-"))


def payout(name: str) -> str:
    """What a spot pays, such as "7:6 on 6; loses on 7"."""
    spot = SPOTS[name]
    share = percent(COMMISSION, 0)
    match spot:
        case LineBet(number=None):
            return _LINE_PAYOUTS[spot.line]
        case Odds(number=None):
            by_point = {point: ODDS[spot.behind.line, point].pays for point in POINTS}
            return "; ".join(
                f"{ratio(pays)} on a point of {either(n for n in POINTS if by_point[n] == pays)}"
                for pays in dict.fromkeys(by_point.values())
            )
        case NumberBet(family=Family.BUY):
            pays = f"{ratio(spot.pays + COMMISSION)} on {spot.wins_on}"
            return f"{pays}, less {share} of the stake; loses on {spot.loses_on}"
        case NumberBet(family=Family.LAY):
            pays = f"{ratio(spot.pays / (1 - COMMISSION))} on {spot.wins_on}"
            return f"{pays}, less {share} of the win; loses on {spot.loses_on}"
        case Hardway():
            pays = f"{ratio(Fraction(spot.pays))} on {spot.number} as a double"
            return f"{pays}; loses on 7 or any other {spot.number}"
    payouts = spot.payouts(ComeOut())
    losers = payouts.pop(Fraction(-1))
    decided_by_any = len(losers) + sum(map(len, payouts.values())) == len(range(2, 13))
    wins = [f"{ratio(pays)} on {either(totals)}" for pays, totals in reversed(payouts.items())]
    return "; ".join([*wins, f"loses on {'any other roll' if decided_by_any else either(losers)}"])


def refusal(name: str, limit: Limit) -> str:
    return REFUSALS[limit.reason].format(spot=spot_name(name), limit=money(limit.cents))


def stakes(bets: Bets) -> str:
    """Such as "$10 on Pass, $12 on Place 6", in the order of the layout."""
    made = [f"{money(bets[name])} on {spot_name(name)}" for name in SPOTS if name in bets]
    return ", ".join(made) or "no bets"


# Rolls


def call(throw: TableThrow) -> str:
    """A roll as the stickman calls it, such as "roll of 8 (hard, point)"."""
    roll = throw.dice
    is_hard = roll.first == roll.second and roll.total in POINTS
    labels = ", ".join(filter(None, ["hard" if is_hard else "", OUTCOMES[throw.outcome]]))
    return f"roll of {roll.total}" + (f" ({labels})" if labels else "")


def decision(name: str, net: int) -> str:
    """What a roll did to one bet, such as "Place 6 wins $14" or "Come 4 odds are handed back"."""
    if isinstance(SPOTS[name], Odds):
        won, lost, pushed = "win", "lose", "are handed back"
    else:
        won, lost, pushed = "wins", "loses", "pushes"
    if not net:
        return f"{spot_name(name)} {pushed}"
    return f"{spot_name(name)} {won if net > 0 else lost} {money(abs(net))}"


def signed(cents: int) -> str:
    return f"+{money(cents)}" if cents > 0 else money(cents)


# The table


def progress(table: Table) -> str:
    """Where a table in play stands, such as "Hand 2 of 10"; or else its ending."""
    if table.is_over:
        return ending(table)
    return f"Hand {table.hands_played + 1} of {table.hands_planned}"


def ending(table: Table, viewer: int | None = None) -> str:
    """The headline of a table that is over, for the person in seat `viewer` or an onlooker."""
    if len(table.seats) == 1:
        return _ending_alone(table)
    if len(table.leaders) > 1:
        names = [table.seats[seat].name for seat in table.leaders if seat != viewer]
        sharers = ["You", *names] if viewer in table.leaders else names
        return f"Table Closed – {listed(sharers, 'and')} Share First Place"
    (winner,) = table.leaders
    if winner == viewer:
        return "Table Closed – You Win!"
    return f"Table Closed – {table.seats[winner].name} Wins!"


def against_buy_in(table: Table, seat: int) -> str:
    """Such as "up $35", "down $7.50" or "even"."""
    net = table.seats[seat].bankroll - table.buy_in
    return f"{'up' if net > 0 else 'down'} {money(abs(net))}" if net else "even"


def _ending_alone(table: Table) -> str:
    (seat,) = table.seats
    if seat.is_broke:
        return "Busted – The House Wins This One"
    how = "Cashed Out" if seat.cashed_out else "Table Closed"
    result = against_buy_in(table, 0).capitalize()
    return f"{how} – {result}{'!' if seat.bankroll > table.buy_in else ''}"
