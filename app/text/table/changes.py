"""What a routine did, or left out, in words."""

from app.casino.routines import routine
from app.casino.routines.calls import SetMode, Wait
from app.casino.routines.routine import TOO_MANY_BETS, BetChange, CutShort, OtherChange, Plan
from app.casino.rules.bet_limits import Reason
from app.casino.rules.spots import Bets, BetsMode
from app.text.table.wording import is_odds, spot_name, spot_names
from app.text.wording import listed, money, sentence

# Each ends a sentence that begins "It was left out because".
LEFT_OUT: dict[routine.WhyLeftOut, str] = {
    Reason.NO_SUCH_SPOT: "the table has no such bet",
    Reason.WHOLE_DOLLARS: "bets are in whole dollars",
    Reason.NEGATIVE: "a bet cannot be less than nothing",
    Reason.MINIMUM: "it is under the table minimum",
    Reason.TABLE_LIMIT: "it is over the table limit",
    Reason.BANKROLL: "there is not enough money",
    Reason.COME_OUT_ONLY: "it can be bet or raised only on the come-out",
    Reason.POINT_ONLY: "it can be bet only while a point is on",
    Reason.NEW_HAND_ONLY: "it can be bet only before a hand's first roll",
    Reason.AFTER_SEVEN_ONLY: "it can be bet only before the first roll, or just after a 7",
    Reason.DICE_ONLY: "only the dice move a bet to that number",
    Reason.CONTRACT: "a contract bet stays until it is decided",
    Reason.NO_LINE_BET: "the odds have no bet to stand behind",
    Reason.ODDS_LIMIT: "it is over the odds limit",
    Reason.CARRIES_ODDS: "the bet must stay high enough for its odds",
    TOO_MANY_BETS: f"the routine already made {routine.MAX_BETS_A_ROLL} bets for that roll",
}


def describe(change: routine.Change) -> str:
    """Such as "Place the 6 for $18", "Press the 6 to $36" or "Bets off"."""
    if isinstance(change, CutShort):
        return f"Further bets: left out, because {LEFT_OUT[TOO_MANY_BETS]}"
    if isinstance(change, OtherChange):
        return _other(change)
    step = _step(_verb(change.spot, change.before, change.total), [change.spot], change.total)
    why = f": left out, because {LEFT_OUT[change.left_out.reason]}" if change.left_out else ""
    return sentence(step).removesuffix(".") + why


def advice(plan: Plan, bets: Bets, mode: BetsMode) -> str:
    """What a rehearsed routine wants done to `bets`, as a friend at the table would say it."""
    alike: dict[tuple[str, int], list[str]] = {}  # the spots, by what is done and their total
    refused: dict[Reason, list[str]] = {}
    for change in plan.changes:
        if isinstance(change, BetChange):
            before, total = bets.get(change.spot, 0), plan.bets.get(change.spot, 0)
            spots = alike.setdefault((_verb(change.spot, before, total), total), [])
            if total != before and change.spot not in spots:
                spots.append(change.spot)
            elif total == before and change.left_out:
                refused.setdefault(change.left_out.reason, []).append(change.spot)
    steps = [_step(verb, spots, total) for (verb, total), spots in alike.items() if spots]
    if plan.mode is not mode:
        steps.append(f"call your bets {plan.mode}")
    endings = (one for one in plan.changes if isinstance(one, OtherChange))
    steps += [_other(one).lower() for one in endings if one.call.ends_the_reading]
    if len(steps) > 1:
        steps[-1] = f"and {steps[-1]}"
    told = [sentence(", ".join(steps))] if steps else []
    for why, spots in refused.items():
        told.append(f"{spot_names(dict.fromkeys(spots))}: no change, because {LEFT_OUT[why]}.")
    return " ".join(told) or "Leave your bets as they are."


def _verb(spot: str, before: int, total: int) -> str:
    kind = spot.partition("-")[0]
    if before:
        return "take down" if not total else "press" if total > before else "lower"
    if is_odds(spot):
        return "lay odds" if kind == "dont" else "take odds"
    return kind if kind in ("place", "buy", "lay") else "bet"


def _step(verb: str, spots: list[str], total: int) -> str:
    """Such as "place the 6 and 8 for $18 each"."""
    each = " each" if len(spots) > 1 else ""
    if verb.endswith(" odds"):
        bets = spot_names(spot.replace("-odds", "") for spot in spots)
        behind = "" if bets in ("Pass", "Don't Pass") else f"{each} on {bets}"
        return f"{verb.split()[0]} {money(total)} odds{behind}"
    if verb == "bet":
        return f"bet {money(total)}{each} on {spot_names(spots)}"
    numbers = f"the {listed((spot.rpartition('-')[2] for spot in spots), 'and')}"
    if verb in ("place", "buy", "lay"):
        return f"{verb} {numbers} for {money(total)}{each}"
    which = numbers if all(spot.startswith("place") for spot in spots) else spot_names(spots)
    return f"{verb} {which}" + (f" to {money(total)}{each}" if total else "")


def _other(change: OtherChange) -> str:
    if change.spot:
        return f"{spot_name(change.spot)} goes to step {change.step + 1}"
    if isinstance(change.call, SetMode):
        return f"Bets {change.call.mode}"
    return "Wait for the next shooter" if isinstance(change.call, Wait) else "Cash out"
