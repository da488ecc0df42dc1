"""Answers the page's questions about one list of totals."""

from collections.abc import Sequence
from typing import NamedTuple

from flask import url_for

from app.game.context import Game
from app.game.rounds import Shooter
from app.text import wording
from app.web.pattern.diagram import Diagram, diagram
from app.web.pattern.rolls import MAX_ROLLS, TOTALS
from app.web.pattern.source import Listing, listings
from app.web.pattern.walk import REFERENCE_TOTALS, Step, as_code, follows_reference, walk

WHOSE_ROLL = {Shooter.PLAYER: "your roll", Shooter.COMPUTER: "my roll"}


class Link(NamedTuple):
    label: str
    address: str | None  # None where it leads nowhere now: it keeps its place, switched off


class Side(NamedTuple):
    """One shooter's money in the reference match."""

    wager: str
    winnings: str
    tally: str


class Score(NamedTuple):
    progress: str
    sides: list[Side]


class Lesson(NamedTuple):
    state: str
    point: int
    puck: str
    latest: Step | None
    steps: list[Step]
    diagram: Diagram
    listings: list[Listing]
    totals: list[Link]
    random: Link
    undo: Link
    restart: Link
    reference: Link
    score: Score | None
    limit: str  # why no total can be chosen, or blank


def address(totals: Sequence[int], endpoint: str = "pattern.show") -> str:
    return url_for(endpoint, rolls=",".join(map(str, totals)) or None)


def lesson(totals: Sequence[int]) -> Lesson:
    game, steps = walk(totals)
    latest = steps[-1] if steps else None
    has_room = len(totals) < MAX_ROLLS
    return Lesson(
        state=as_code(game.state),
        point=game.point,
        puck="on" if game.state.is_on else "off",
        latest=latest,
        steps=steps,
        diagram=diagram(game.state, latest),
        listings=listings(latest.outcome if latest else None),
        totals=[
            Link(str(total), address([*totals, total]) if has_room else None) for total in TOTALS
        ],
        random=Link("Throw at random", address(totals, "pattern.throw") if has_room else None),
        undo=Link("Undo", address(totals[:-1]) if totals else None),
        restart=Link("Start again", address([]) if totals else None),
        reference=_reference_link(totals),
        score=_score(game, latest) if latest and follows_reference(totals) else None,
        limit="" if has_room else f"This page stops at {MAX_ROLLS} rolls. Undo, or start again.",
    )


def _reference_link(totals: Sequence[int]) -> Link:
    """To the reference match's next roll, or to its first from anywhere outside it."""
    if list(totals) == REFERENCE_TOTALS:
        return Link("Reference match: over", None)
    played = len(totals) if follows_reference(totals) else 0
    following = REFERENCE_TOTALS[: played + 1]
    # The link keeps the focus while it has rolls left, so Enter alone steps through the match.
    anchor = "" if following == REFERENCE_TOTALS else "#reference"
    return Link(f"Reference match: {'next' if played else 'play'}", address(following) + anchor)


def _score(game: Game, latest: Step) -> Score:
    sides = [
        Side(
            wager=f"{wording.SUBJECTS[shooter]} wager {wording.wager(latest.round.turn(shooter))}",
            winnings=wording.WINNINGS[shooter],
            tally=wording.money(game.tallies[shooter]),
        )
        for shooter in Shooter
    ]
    if game.verdict:
        return Score(wording.ENDINGS[game.verdict], sides)
    place = f"Reference match, round {latest.round.number} of {game.rounds_planned}"
    return Score(f"{place}: {WHOSE_ROLL[latest.shooter]}", sides)
