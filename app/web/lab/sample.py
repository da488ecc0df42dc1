"""One table of a run, roll by roll, with the line behind each bet."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from app.casino.routines import Routine
from app.casino.simulation import SampleRoll
from app.game.dice import Roll
from app.text.routine_wording import describe
from app.text.table_wording import call, decision, signed, up_or_down
from app.text.wording import count, money, tone
from app.web.lab.lines import shortened

# These bound the size of the page, and the time to make it, whatever the routine.
MAX_ITEMS = 600  # rolls, changes and decided bets, after which no further roll is shown
MAX_CHANGES = 24  # shown for one roll
MAX_SOURCE = 70  # characters of a line


class Act(NamedTuple):
    number: int
    source: str
    changes: str


class Step(NamedTuple):
    hand: int
    acts: list[Act]
    unshown: str
    dice: Roll | None  # None if it left before the roll, with no bet standing
    call: str
    decided: str
    net: str  # blank if the roll neither won nor lost
    tone: str
    bankroll: str


class Sample(NamedTuple):
    steps: list[Step]
    ending: str


def sample_view(routine: Routine, rolls: Iterable[SampleRoll], buy_in: int) -> Sample:
    steps: list[Step] = []
    items, bankroll = 0, buy_in
    for roll in rolls:
        if items >= MAX_ITEMS:
            return Sample(steps, f"The table goes on. These were its first {len(steps)} rolls.")
        steps.append(_step(routine, roll))
        items += 1 + len(roll.throw.seats[0].nets) + len(roll.plan.changes if roll.plan else ())
        bankroll = roll.bankroll
    result = up_or_down(bankroll - buy_in)
    return Sample(steps, f"It ended this table {result}. One table is mostly luck.")


def _step(routine: Routine, roll: SampleRoll) -> Step:
    changes = roll.plan.changes if roll.plan else ()
    acts = [
        Act(line, shortened(routine.source(line), MAX_SOURCE), "; ".join(map(describe, made)))
        for line, made in groupby(changes[:MAX_CHANGES], key=lambda change: change.line)
    ]
    unshown = len(changes[MAX_CHANGES:])
    (settlement,) = roll.throw.seats
    has_left = roll.plan and roll.plan.cashes_out and not settlement.bets
    return Step(
        hand=roll.hand,
        acts=acts,
        unshown=f"And {count(unshown, 'more change')}." if unshown else "",
        dice=None if has_left else roll.throw.dice,
        call=call(roll.throw).capitalize(),
        decided="; ".join(decision(name, net) for name, net in settlement.nets.items()),
        net=signed(settlement.net) if settlement.net else "",
        tone=tone(settlement.net),
        bankroll=money(roll.bankroll),
    )
