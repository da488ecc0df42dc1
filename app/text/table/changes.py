"""What a routine did, or left out, in words."""

from app.casino.routines.calls import SetMode, Wait
from app.casino.routines.routine import (
    MAX_BETS_A_ROLL,
    TOO_MANY_BETS,
    BetChange,
    Change,
    CutShort,
    OtherChange,
    Plan,
    Routine,
    WhyLeftOut,
)
from app.casino.rules.bet_limits import Reason
from app.text.table.wording import spot_name
from app.text.wording import money

# Each ends a sentence that begins "It was left out because".
LEFT_OUT: dict[WhyLeftOut, str] = {
    Reason.NO_SUCH_SPOT: "the table has no such bet",
    Reason.WHOLE_DOLLARS: "bets are in whole dollars",
    Reason.NEGATIVE: "a bet cannot be less than nothing",
    Reason.MINIMUM: "it was under the table minimum",
    Reason.TABLE_LIMIT: "it was over the table limit",
    Reason.BANKROLL: "there was not enough money",
    Reason.COME_OUT_ONLY: "it can be bet or raised only in the come-out",
    Reason.POINT_ONLY: "it can be bet only while a point is on",
    Reason.NEW_HAND_ONLY: "it can be bet only before a hand's first roll",
    Reason.AFTER_SEVEN_ONLY: "it can be bet only before the first roll, or just after a 7",
    Reason.DICE_ONLY: "only the dice move a bet to that number",
    Reason.CONTRACT: "a contract bet stays until it is decided",
    Reason.NO_LINE_BET: "the odds had no bet to stand behind",
    Reason.ODDS_LIMIT: "it was over the odds limit",
    Reason.CARRIES_ODDS: "the bet must stay high enough for its odds",
    TOO_MANY_BETS: f"the routine had already called {MAX_BETS_A_ROLL} bets for that roll",
}


def describe(change: Change) -> str:
    """Such as "$18 on Place 6", "Place 6 from $18 to $36", "Take down Field" or "Bets off"."""
    if isinstance(change, CutShort):
        return f"Further bets: left out, because {LEFT_OUT[TOO_MANY_BETS]}"
    if not isinstance(change, BetChange):
        return _other(change)
    spot = spot_name(change.spot)
    if not change.total:
        made = f"Take down {spot}"
    elif change.before:
        made = f"{spot} from {money(change.before)} to {money(change.total)}"
    else:
        made = f"{money(change.total)} on {spot}"
    if change.left_out:
        return f"{made}: left out, because {LEFT_OUT[change.left_out.reason]}"
    return made


def advice(routine: Routine, plan: Plan | None) -> str:
    """What a rehearsed routine offers for the next roll, line by line."""
    by_line: dict[int, list[str]] = {}
    for change in plan.changes if plan else ():
        by_line.setdefault(change.line, []).append(describe(change))
    told = [f"“{routine.source(line)}”: {', '.join(made)}." for line, made in by_line.items()]
    return " ".join(told) or "Your routine changes nothing for this roll."


def _other(change: OtherChange) -> str:
    if change.spot:
        return f"{spot_name(change.spot)} goes to step {change.step + 1}"
    if isinstance(change.call, SetMode):
        return f"Bets {change.call.mode}"
    return "Wait for the next shooter" if isinstance(change.call, Wait) else "Cash out"
