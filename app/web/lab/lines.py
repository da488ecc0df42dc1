"""What each line of a routine did over a run."""

from typing import NamedTuple

from app.casino.figures import LineFigures, Tally
from app.casino.routines import Routine
from app.text.routine_wording import LEFT_OUT
from app.text.wording import count


class LineReport(NamedTuple):
    number: int
    source: str
    never_acted: bool
    acted: str
    left_out: list[str]


def line_reports(routine: Routine, tally: Tally) -> list[LineReport]:
    evenings = len(tally.nets)
    return [
        LineReport(
            number,
            routine.source(number),
            not line.acted,
            f"Acted {how_often(line.acted, evenings)}." if line.acted else _why_never(line),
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


def _why_never(line: LineFigures) -> str:
    if not line.held:
        return "Never acted: its moment never came."
    if line.left_out:
        return "Never acted."
    return "Never acted: it found nothing to change. A plain bet only fills an empty spot."
