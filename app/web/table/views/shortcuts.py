"""The dealer's buttons. Each makes a call that a player could also type."""

from typing import NamedTuple

from app.casino.targets import smallest_group_bet
from app.storage.hosted import HostedTable
from app.text.wording import money
from app.web.table.draft import SAME_BETS, FeltDraft


class Shortcut(NamedTuple):
    id: str
    label: str
    detail: str
    call: str


def shortcuts(hosted: HostedTable, draft: FeltDraft) -> list[Shortcut]:
    layout, last, bets = hosted.table.layout, hosted.last_throw, draft.seat.bets
    totals = {
        group: money(smallest_group_bet(group, layout).total) for group in ("inside", "across")
    }
    placed = [n for n in layout.points if f"place-{n}" in bets or f"buy-{n}" in bets]
    if last and last.dice.total in placed:
        numbers, detail = str(last.dice.total), f"the {last.dice.total}"
    else:
        numbers, detail = " and ".join(map(str, placed)) or "across", "every number"
    return [
        *(
            Shortcut(group, group.capitalize(), total, f"{total} {group}")
            for group, total in totals.items()
        ),
        Shortcut("same", "Same bets", "replace losers", SAME_BETS),
        Shortcut("press", "Press", detail, f"press {numbers}"),
        Shortcut("up-a-unit", "Up a unit", detail, f"press {numbers} 1 unit"),
        Shortcut("all-down", "Take down", "everything", "take down everything"),
    ]
