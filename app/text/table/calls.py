"""What the dealer answers to a chip, a shortcut or a call: what he added, cut or left out."""

from app.casino.routines.targets import smallest_group_bet
from app.casino.rules.layout import Layout
from app.casino.rules.spots import Bets, Spot
from app.casino.seats.seat import Seat
from app.casino.table import shortcuts
from app.casino.table.betting import Betting, Change
from app.casino.table.dealer import Called
from app.casino.table.hosted import MOST_CHOSEN_ROLLS
from app.casino.table.readiness import TableAction
from app.casino.table.shortcuts import Shortcut
from app.text.table.changes import LEFT_OUT
from app.text.table.wording import spot_name, spot_names
from app.text.wording import listed, money

MOST_CHANGES_NAMED = 3  # more changed bets than this are told together

NO_CHANGE = "That changes nothing now."
DECLINED = "Those dashed chips will not be bet."
NOTHING_TO_UNDO = "There is nothing to undo."
OUT_OF_PLAY = "You are no longer in play here, so that changed nothing."
ALREADY_ROLLED = "The dice had already rolled, so that changed nothing."
OTHER_TAB = "Your bets have changed in another tab, so that changed nothing."
NOT_OWN_DICE = "The dice at this table cannot be chosen or taken back."
NO_MORE_CHOSEN_ROLLS = f"Only the first {MOST_CHOSEN_ROLLS:,} rolls can be chosen. Press Random."
NOTHING_TO_TAKE_BACK = "There is no roll to take back."
TAKEN_BACK = "That roll is taken back. Your bets are as they stood for it."
SINCE_TAKEN_BACK = "A roll was taken back first, so that changed nothing."
ROLL_WAITS = "Check your bets, and press again."
LABELS = {
    Shortcut.INSIDE: "Inside",
    Shortcut.ACROSS: "Across",
    Shortcut.SAME_BETS: "Same bets",
    Shortcut.PRESS: "Press",
    Shortcut.UP_A_UNIT: "Up a unit",
    Shortcut.PARLAY: "Parlay",
    Shortcut.ALL_DOWN: "Take down",
    Shortcut.ALL_ODDS: "Full odds",
    Shortcut.SINGLE_ODDS: "1× odds",
    Shortcut.DOUBLE_ODDS: "2× odds",
    Shortcut.FULL_ODDS: "Full odds",
}
IF_NOTHING = {
    Shortcut.SAME_BETS: "There is no bet to put back now.",
    Shortcut.PRESS: "You have no number left to press on this roll.",
    Shortcut.UP_A_UNIT: "You have no bet on a number to press.",
    Shortcut.PARLAY: "There is no win left to add.",
    **dict.fromkeys((Shortcut.ALL_ODDS, *shortcuts.NEW_ODDS), "There are no odds to add now."),
}


def detail(shortcut: Shortcut, called: Called | None, betting: Betting) -> str:
    """What a shortcut's button says under its label. `called` is None if it would be refused."""
    spots, changes = betting.table.layout.spots, called.changes if called else {}
    match shortcut:
        case Shortcut.INSIDE | Shortcut.ACROSS:
            return money(smallest_group_bet(shortcut, betting.table.layout).total)
        case Shortcut.ALL_DOWN:
            return "everything"
        case Shortcut.SAME_BETS:
            return money(sum(changes.values())) if changes else ""
        case Shortcut.PRESS | Shortcut.UP_A_UNIT | Shortcut.PARLAY if len(changes) == 1:
            ((name, total),) = changes.items()
            return f"{spots[name].number or spot_name(name)} to {money(total)}"
        case Shortcut.PRESS | Shortcut.UP_A_UNIT:
            _, was_rolled = shortcuts.numbers_to_press(betting)
            return f"the {betting.seat.memory.last.total}" if was_rolled else "all numbers"
        case Shortcut.PARLAY:
            return "each win" if changes else ""
    odds = called.totals if called else {}
    if shortcut is Shortcut.ALL_ODDS and len(odds) > 1:
        return f"all bets {money(sum(odds.values()))}"
    bets = (spot_name(name).removesuffix(" odds") for name in odds)
    return f"{listed(bets, 'and')} {money(sum(odds.values()))}" if odds else ""


def what_was_done(before: Seat, after: Seat, layout: Layout) -> str:
    """Blank if no bet has changed."""
    old, new = before.bets, after.bets
    totals = {name: new.get(name, 0) for name in layout.spots if old.get(name) != new.get(name)}
    added = {name: total for name, total in totals.items() if name not in old}
    raised = {name: total for name, total in totals.items() if total > old.get(name, total)}
    lowered = {name: total for name, total in totals.items() if 0 < total < old.get(name, 0)}
    told = []
    if added:
        in_all = f": {money(sum(added.values()))} in all" if len(added) > 1 else ""
        told.append(f"Added {_by_amount(added)}{in_all}.")
    for verb, bets in (("Raised", raised), ("Lowered", lowered)):
        steps = [f"{spot_name(n)} from {money(old[n])} to {money(bets[n])}" for n in bets]
        if len(bets) > MOST_CHANGES_NAMED:
            told.append(f"{verb} your bets to {_by_amount(bets)}.")
        elif bets:
            told.append(f"{verb} {listed(steps, 'and')}.")
    if gone := [name for name, total in totals.items() if not total]:
        told.append(f"Took down {spot_names(gone)}.")
    if after.mode is not before.mode:
        told.append(f"Your bets are {after.mode}.")
    return " ".join(told)


def what_was_not(called: Called, layout: Layout) -> str:
    """Where the bets are not those that were called for; blank if they all are."""
    bets, told = called.after.bets, []
    if raised := {n: bets[n] for n, asked in called.asked.items() if bets.get(n, 0) > asked}:
        minimum = money(layout.rules.minimum)
        told.append(f"The minimum here is {minimum}, so that is {_by_amount(raised)}.")
    told += [
        f"{spot_name(name)} stop at their limit of {money(bets.get(name, 0))}, not {money(asked)}."
        for name, asked in called.asked.items()
        if name not in raised
    ]
    if called.short:
        told.append(f"You have too little for the full {_by_amount(called.short)}.")
    by_reason: dict[str, dict[str, int]] = {}
    for name, (stake, limit) in called.left_out.items():
        by_reason.setdefault(LEFT_OUT[limit.reason], {})[name] = stake
    told += [f"Left out {_by_amount(bets)}: {why}." for why, bets in by_reason.items()]
    return " ".join(told)


def what_a_chip_became(spot: Spot, tapped: int, total: int) -> str:
    """Blank if the bet is just what was tapped."""
    if total == tapped:
        return ""
    if total < tapped:
        why = "the most that you can put there"
    elif tapped < spot.minimum:
        why = "to meet the table minimum"
    else:
        why = "so that it pays in whole dollars"
    return f"{money(tapped)} on {spot_name(spot.name)} becomes {money(total)}, {why}."


def nothing_to_take_down(spot: str) -> str:
    return f"{spot_name(spot)} has no bet."


def form_came_late(action: TableAction) -> str:
    advice = "Check your bets." if action.sets_bets else "Press it again."
    return f"{ALREADY_ROLLED} {advice}"


def dropped(change: Change, spot: str) -> str:
    """For a change that a roll overtook."""
    match change:
        case Change.CHIP:
            return f"The dice rolled first, so your chip for {spot_name(spot)} came back."
        case Change.TOTAL:
            return f"The dice rolled first, so what you typed on {spot_name(spot)} was dropped."
        case Change.MODE:
            return "The dice rolled first, so your bets were not turned on or off."
    what = "Undo" if change is Change.UNDO else f"your {change}"
    return f"The dice rolled first, so {what} was dropped."


def _by_amount(bets: Bets) -> str:
    """Such as "$15 on Place 5 and 9, $18 on Place 6"."""
    return ", ".join(
        f"{money(stake)} on {spot_names(name for name in bets if bets[name] == stake)}"
        for stake in dict.fromkeys(bets.values())
    )
