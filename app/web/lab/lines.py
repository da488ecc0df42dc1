"""What each line of a routine did: over a run, and roll by roll at one table."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from app.casino.routines.routine import Routine
from app.casino.simulation.figures import Tally
from app.casino.simulation.simulation import SampleRoll
from app.game.dice import Roll
from app.text.table.changes import LEFT_OUT, describe
from app.text.table.wording import call, decision, signed, up_or_down
from app.text.wording import count, money, tone


class LineReport(NamedTuple):
    number: int
    source: str
    reading: str
    never_acted: bool
    acted: str
    left_out: list[str]


def line_reports(routine: Routine, tally: Tally, readings: dict[int, str]) -> list[LineReport]:
    evenings = len(tally.nets)
    return [
        LineReport(
            number,
            routine.source(number),
            readings[number],
            not line.acted,
            f"Acted {how_often(line.acted, evenings)}." if line.acted else "Never acted.",
            [
                f"Left out {how_often(rolls, evenings)}, because {LEFT_OUT[reason]}."
                for reason, rolls in line.left_out.most_common()
            ],
        )
        for number, line in tally.lines(routine).items()
    ]


def how_often(times: int, evenings: int) -> str:
    if times < evenings:
        return f"{count(times, 'time')} in {count(evenings, 'evening')}"
    each = f"{times / evenings:,.1f}".removesuffix(".0")
    return "once an evening" if each == "1" else f"{each} times an evening"


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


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
