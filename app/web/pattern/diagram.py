"""The state diagram. Only the drawing is set down here: the totals come from the states."""

from functools import cache
from typing import NamedTuple

from app.casino.rules.house import Variant
from app.casino.rules.layout import STATES_OF
from app.game.dice import ROLLS
from app.game.states import Outcome, State
from app.text import wording
from app.web.pattern.address import state_classes
from app.web.pattern.walk import Step, as_code


class Drawing(NamedTuple):
    path: str
    label_x: int
    label_y: int


# Where things stand on a canvas of 360 by 172.
CENTERS = (58, 302)  # of the come-out and the point
DRAWINGS = {
    Outcome.NATURAL: Drawing("M42 62C24 24 92 22 77 56", 58, 11),
    Outcome.CRAPS: Drawing("M42 110C24 148 92 150 77 116", 58, 153),
    Outcome.POINT_SET: Drawing("M98 66Q180 14 256 62", 180, 15),
    Outcome.HIT_POINT: Drawing("M250 94H116", 183, 72),
    Outcome.SEVEN_OUT: Drawing("M262 106Q180 150 104 110", 180, 145),
    Outcome.ROLL_AGAIN: Drawing("M286 62C268 24 336 22 321 56", 302, 11),
}


class Node(NamedTuple):
    prefix: str  # the start of a long name, which takes a line of its own
    name: str
    x: int
    lit: bool


class Arrow(NamedTuple):
    totals: str
    meaning: str
    drawing: Drawing
    lit: bool


class Diagram(NamedTuple):
    nodes: list[Node]
    arrows: list[Arrow]
    description: str


def diagram(variant: Variant, state: State, latest: Step | None) -> Diagram:
    nodes = []
    for kind, x in zip(state_classes(variant), CENTERS, strict=False):
        lit = kind is type(state)
        name = as_code(state) if lit else kind.__name__
        prefix = variant.title() if name.startswith(variant.title()) else ""
        nodes.append(Node(prefix, name.removeprefix(prefix), x, lit))
    taken = None  # a state that a reader adds is not drawn, and neither are its arrows
    if latest and {type(latest.state), type(latest.next_state)} <= set(state_classes(variant)):
        taken = latest.outcome
    arrows = [
        Arrow(totals, _meaning(outcome), drawing, outcome is taken)
        for outcome, drawing in DRAWINGS.items()
        if (totals := _totals_for(variant, outcome))
    ]
    description = f"State diagram. The current state is {as_code(state)}."
    if latest:
        description += (
            f" The transition just taken is “{_meaning(latest.outcome)}”,"
            f" from {as_code(latest.state)}."
        )
    return Diagram(nodes, arrows, description)


def _meaning(outcome: Outcome) -> str:
    return wording.UNDECIDED.get(outcome, wording.OUTCOMES[outcome])


@cache
def _totals_for(variant: Variant, outcome: Outcome) -> str:
    """The totals that have this outcome, in words where they depend on the point, or blank."""
    found: dict[int, set[int]] = {}
    for point, state in STATES_OF[variant].items():
        if totals := {roll.total for roll in ROLLS if state.handle(roll)[0] is outcome}:
            found[point] = totals

    in_any_state = set[int]().union(*found.values())
    if all(totals == in_any_state for totals in found.values()):
        return ", ".join(map(str, sorted(in_any_state)))
    if all(totals == {point} for point, totals in found.items()):
        return "the point"
    return "any other"
