"""The last roll, and what it did to the viewer's money."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.casino.history import TableThrow
from app.casino.layout import Layout
from app.game.dice import Roll
from app.storage.hosted import RECENT_ROLLS, Guest, HostedTable
from app.text.table_wording import call, decision, spot_name
from app.text.wording import OUTCOMES, gain, phase
from app.web.table.views.nets import Net, net


class Recent(NamedTuple):
    total: int
    outcome: str


class StageView(NamedTuple):
    thrown: int
    dice: Roll
    total: int
    outcome: str  # blank if the roll did nothing to the puck
    span: str  # says so if the results are those of several rolls
    net: Net | None  # None if no bet of the viewer's was decided
    results: list[tuple[str, Net]]
    recent: list[Recent]  # the newest first
    spoken: str
    phase: str = ""
    is_fresh: bool = True  # whether it came after the viewer's last move


def stage_view(hosted: HostedTable, guest: Guest | None) -> StageView | None:
    """At a table in play. None before the first roll."""
    table, last = hosted.table, hosted.last_throw
    if last is None:
        return None
    nets, span = last.nets_of(guest.seat if guest else None), ""
    if guest and guest.rolls_since_move > 1:
        nets, span = guest.nets_since_move, f"{guest.rolls_since_move} rolls since your move"
    view = _view(table.layout, table.rolls_thrown, last, hosted.recent, nets, span)
    return view._replace(
        spoken=f"{view.spoken}. {phase(table.state)}",
        phase=phase(table.state),
        is_fresh=guest is None or guest.rolls_since_move > 0,
    )


def final_stage_view(layout: Layout, throws: Sequence[TableThrow], viewer: int | None) -> StageView:
    recent = [(throw.dice, throw.point) for throw in throws[-RECENT_ROLLS:]]
    return _view(layout, len(throws), throws[-1], recent, throws[-1].nets_of(viewer), span="")


def _view(
    layout: Layout,
    number: int,
    last: TableThrow,
    recent: Sequence[tuple[Roll, int]],
    nets: Mapping[str, int],
    span: str,
) -> StageView:
    decided, total = [name for name in layout.spots if name in nets], sum(nets.values())
    spoken = [f"Throw {number}, {call(last)}", span]
    # Over several rolls, a net of nothing is a win and a loss, and not a push.
    spoken += [decision(name, nets[name]) for name in decided if nets[name] or not span]
    if len(decided) > 1 or (span and not total):
        spoken.append(f"In all, you {gain(total) if total else 'break even'}")
    return StageView(
        thrown=number,
        dice=last.dice,
        total=last.dice.total,
        outcome=OUTCOMES[last.outcome],
        span=span,
        net=net(total) if nets else None,
        results=[(spot_name(name), net(nets[name])) for name in decided],
        recent=[
            Recent(roll.total, layout.states[point].handle(roll)[0]) for roll, point in recent[::-1]
        ],
        spoken=". ".join(filter(None, spoken)),
    )
