"""What each spot is and what it costs, in words for someone who has never played."""

from app.casino.rules.bonus_bets import AllBet, FireBet
from app.casino.rules.house import DEFAULT_RULES, Chips, Fee
from app.casino.rules.layout import Layout
from app.casino.rules.line_bets import ComeBet, LineBet, Odds
from app.casino.rules.side_bets import Hardway, Hop, NumberBet, OneRollBet
from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import Spot
from app.game.bets import DOLLAR, Line, Result
from app.game.chances import totals_that
from app.game.dice import Roll
from app.text.table.wording import FAMILIES, is_odds, payout, spot_name
from app.text.wording import either, listed, money

EXAMPLE_STAKE = 100 * DOLLAR


def in_a_sentence(spot: Spot) -> str:
    return f"{spot_name(spot.name)} {'are' if is_odds(spot.name) else 'is'} a bet {claim(spot)}."


def about(name: str, layout: Layout) -> str:
    """What the dealer says when he is asked about a spot."""
    return f"{in_a_sentence(layout.spots[name])} Pays {payout(name, layout)}. {cost(name, layout)}"


def cost(name: str, layout: Layout) -> str:
    """The house edge, such as "Costs $1.52 per $100 bet, on average."."""
    spot = layout.spots[name]
    in_dollars = layout.rules.chips is Chips.DOLLARS
    situations = map(DiceSituation, layout.states.values())
    is_rounded = in_dollars and any(spot.proper_stake(one) > DOLLAR for one in situations)
    caveat = ", before rounding" if is_rounded else ""
    if not spot.house_edge:
        return f"A fair bet: the house has no edge{caveat}."
    lost = money(round(spot.house_edge * EXAMPLE_STAKE))
    return f"Costs {lost} per {money(EXAMPLE_STAKE)} bet, on average{caveat}."


def rounding(layout: Layout) -> str:
    """What the table's chips do to a win."""
    if layout.rules.chips is Chips.CENTS:
        return "A win is rounded down to the cent."
    place = layout.spots["place-6"]
    stake = max(place.minimum, 5 * DOLLAR)
    win = place.fate(DiceSituation(layout.come_out), Roll(2, 4))
    paid, exact = (money(win.net(stake, rules)) for rules in (layout.rules, DEFAULT_RULES))
    fee = "down" if layout.rules.fee is Fee.DOWN else "to the nearest dollar"
    return (
        f"A win is rounded down to the dollar, so {money(stake)} on Place 6 wins {paid}, not "
        f"{exact}. The fee on Buy and Lay is rounded {fee}, and is at least $1."
    )


def claim(spot: Spot) -> str:
    """What a bet there says will happen, in words that follow "A bet"."""
    match spot:
        case LineBet(number=None):
            return _line_claim(spot)
        case LineBet():
            return f"that moved here from {FAMILIES[spot.family]}, and now wins if {_race(spot)}"
        case Odds(behind=bet):
            return f"added to {spot_name(bet.name)} that pays true odds if {_race(bet)}"
        case NumberBet():
            fee = ", at true odds less a fee" if spot.fee_rate else ""
            return f"that {spot.wins_on} rolls before {spot.loses_on}{fee}"
        case Hardway(number=int(number)):
            return f"that {number // 2} and {number // 2} roll before 7 or any other {number}"
        case Hop():
            return f"that the next roll shows {listed(spot.faces, 'and')}"
        case OneRollBet():
            return _one_roll_claim(spot)
        case AllBet():
            return f"that {listed(sorted(spot.numbers), 'and')} all roll before a 7"
        case FireBet():
            return f"that the shooter makes {min(spot.pays)} or more different points in one hand"
    return f"on {spot_name(spot.name)}"


def _line_claim(bet: LineBet) -> str:
    first = "next" if isinstance(bet, ComeBet) else "come-out"
    winners = either(totals_that(Result.WIN, bet.line, bet.come_out))
    if bet.line is Line.PASS:
        return f"that the {first} roll is {winners}, or sets a point that rolls again before 7"
    return f"that the {first} roll is {winners}, or sets a point and 7 rolls before it"


def _one_roll_claim(bet: OneRollBet) -> str:
    wins = {total: pays for total, pays in bet.pays.items() if pays}
    best = [total for total, pays in wins.items() if pays == max(wins.values())]
    words = f"that the next roll is {either(wins)}"
    if len(best) < len(wins):
        words += f", paying most on {either(best)}"
    if pushes := bet.pays.keys() - wins.keys():
        words += f" and losing nothing on {either(pushes)}"
    return words


def _race(bet: LineBet) -> str:
    point = bet.number or "the point"
    return f"{point} rolls before 7" if bet.line is Line.PASS else f"7 rolls before {point}"
