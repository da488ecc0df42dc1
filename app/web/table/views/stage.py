"""The last roll, and what it did to the viewer's money."""

from typing import NamedTuple

from app.casino.layout import SPOTS
from app.casino.sitting import Guest, Sitting
from app.game.dice import Roll
from app.game.states import STATES
from app.text.table_wording import call, decision, spot_name
from app.text.wording import OUTCOMES, gain, phase
from app.web.table.views.amounts import Net, net


class Recent(NamedTuple):
    total: int
    outcome: str


class StageView(NamedTuple):
    thrown: int
    dice: Roll
    total: int
    outcome: str  # blank if the roll did nothing to the puck
    is_fresh: bool  # whether it came after the viewer's last move
    span: str  # says so if the results are those of several rolls
    net: Net | None  # None if no bet of the viewer's was decided
    results: list[tuple[str, Net]]
    phase: str
    recent: list[Recent]  # the newest first
    spoken: str


def stage_view(sitting: Sitting, guest: Guest | None) -> StageView | None:
    """None before the first roll."""
    table, last = sitting.table, sitting.last_throw
    if last is None:
        return None
    nets, span = {}, ""
    if guest and guest.rolls_since_move > 1:
        nets, span = guest.nets_since_move, f"{guest.rolls_since_move} rolls since your move"
    elif guest and (settled := last.settlement_of(guest.seat)):
        nets = settled.nets
    decided, total = [name for name in SPOTS if name in nets], sum(nets.values())

    spoken = [f"Throw {table.rolls_thrown}, {call(last)}", span]
    spoken += [decision(name, nets[name]) for name in decided if nets[name] or not span]
    if len(decided) > 1 or (span and not total):
        spoken.append(f"In all, you {gain(total) if total else 'break even'}")
    return StageView(
        thrown=table.rolls_thrown,
        dice=last.dice,
        total=last.dice.total,
        outcome=OUTCOMES[last.outcome],
        is_fresh=guest is None or guest.rolls_since_move > 0,
        span=span,
        net=net(total) if nets else None,
        results=[(spot_name(name), net(nets[name])) for name in decided],
        phase=phase(table.state),
        recent=[
            Recent(roll.total, STATES[point].handle(roll)[0])
            for roll, point in reversed(sitting.recent)
        ],
        spoken=". ".join(filter(None, [*spoken, "" if table.is_over else phase(table.state)])),
    )
