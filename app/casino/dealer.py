"""Makes a person's calls at the table: all of them, or none."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from app.casino.calls import DealerCall, Draft, SetMode
from app.casino.limits import BetsRefused, Limit, Reason
from app.casino.spots import Bets, BetsMode
from app.casino.table import Table


class Called(NamedTuple):
    bets: dict[str, int]  # every total, with 0 on a spot that it empties, as `set_bets` takes them
    mode: BetsMode


def make_calls(
    calls: Iterable[DealerCall],
    table: Table,
    seat: int,
    wanted: Bets | None = None,
    mode: BetsMode | None = None,
) -> Called:
    """The seat's bets after `wanted` and `mode`, and then the calls. The table is not changed.

    Every bet is made as "make it". Raises `BetsRefused`.
    """
    player, draft = table.seats[seat], Draft(table.position(seat), in_routine=False)
    draft.mode = mode or player.mode
    for spot, total in (wanted or {}).items():
        if total and spot not in draft.spots:
            raise BetsRefused({spot: Limit(Reason.NO_SUCH_SPOT, 0)})
        draft.put(spot, total)
    for call in calls:
        if isinstance(call, SetMode):
            draft.mode = call.mode
        else:
            for spot, total in call.totals(draft):
                draft.put(spot, total)
    bets = dict.fromkeys([*player.bets, *(wanted or {})], 0) | draft.bets
    replace(player).set_bets(bets, table.layout, table.situation)
    return Called(bets, draft.mode)
