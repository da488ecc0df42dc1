"""What the dealer answers to a call: what he added, cut or left out."""

from collections.abc import Iterable

from app.casino.rules.bet_limits import Reason
from app.casino.rules.layout import Layout
from app.casino.rules.spots import Bets
from app.casino.table.dealer import Called
from app.text.table.wording import spot_name
from app.text.wording import listed, money

MOST_NAMED = 3  # more changed bets than this are told together

_WHY_LEFT_OUT = {
    Reason.BANKROLL: "you have too little left",
    Reason.ODDS_LIMIT: "that is over the odds limit",
    Reason.POINT_ONLY: "no point is on",
    Reason.NO_LINE_BET: "there is no bet in front",
    Reason.COME_OUT_ONLY: "a point is on",
}


def what_was_done(called: Called, layout: Layout) -> str:
    """Blank if no bet has changed."""
    before, changes = called.before.bets, called.changes
    totals = {name: changes[name] for name in layout.spots if name in changes}
    added = {name: total for name, total in totals.items() if name not in before}
    raised = {name: total for name, total in totals.items() if total > before.get(name, total)}
    lowered = {name: total for name, total in totals.items() if 0 < total < before.get(name, 0)}
    told = []
    if added:
        in_all = f": {money(sum(added.values()))} in all" if len(added) > 1 else ""
        told.append(f"Added {_by_amount(added)}{in_all}.")
    for verb, bets in (("Raised", raised), ("Lowered", lowered)):
        steps = [f"{spot_name(n)} from {money(before[n])} to {money(bets[n])}" for n in bets]
        if len(bets) > MOST_NAMED:
            told.append(f"{verb} your bets to {_by_amount(bets)}.")
        elif bets:
            told.append(f"{verb} {listed(steps, 'and')}.")
    if gone := [name for name, total in totals.items() if not total]:
        told.append(f"Took down {_names(gone)}.")
    if called.after.mode is not called.before.mode:
        told.append(f"Your bets are {called.after.mode}.")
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
        why = _WHY_LEFT_OUT.get(limit.reason, "it is too late in the hand")
        by_reason.setdefault(why, {})[name] = stake
    told += [f"Left out {_by_amount(bets)}: {why}." for why, bets in by_reason.items()]
    return " ".join(told)


def _by_amount(bets: Bets) -> str:
    """Such as "$15 on Place 5 and 9, $18 on Place 6"."""
    return ", ".join(
        f"{money(stake)} on {_names(name for name in bets if bets[name] == stake)}"
        for stake in dict.fromkeys(bets.values())
    )


def _names(spots: Iterable[str]) -> str:
    """Such as "Place 5, 9 and Field": a run of one kind of bet names the kind once."""
    names, last_kind = [], None
    for name in map(spot_name, spots):
        kind, _, number = name.rpartition(" ")
        names.append(number if kind == last_kind and number.isdigit() else name)
        last_kind = kind
    return listed(names, "and")
