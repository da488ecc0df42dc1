"""The page's routes and its view. They touch neither the store, the session nor a game's dice."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.casino.rules.house import Variant
from app.game.context import Game
from app.game.dice import ROLLS
from app.game.rounds import Shooter
from app.text import wording
from app.web.pattern.address import (
    MAX_ROLLS,
    TOTALS,
    BadRolls,
    UnknownGame,
    read_totals,
    read_variant,
    state_classes,
)
from app.web.pattern.diagram import Diagram, diagram
from app.web.pattern.source import Listing, if_chain_listing, listings
from app.web.pattern.walk import REFERENCE_TOTALS, Step, as_code, follows_reference, walk

WHO_IS_NEXT = {Shooter.PLAYER: "you roll next", Shooter.COMPUTER: "I roll next"}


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
    crapless: bool
    state: str
    state_class: str
    classes: dict[Variant, list[str]]
    point: int
    puck: str
    latest: Step | None
    steps: list[Step]
    diagram: Diagram
    listings: list[Listing]
    branch: list[str]  # the lines of the branch just taken
    if_chain: Listing
    totals: list[Link]
    random: Link
    undo: Link
    restart: Link
    switch: Link  # to the other game, on the same rolls
    reference: Link | None  # the reference match is a classic one
    score: Score | None
    limit: str  # why no total can be chosen, or blank


def address(variant: Variant, totals: Sequence[int], endpoint: str = "pattern.show") -> str:
    game = None if variant is Variant.CLASSIC else variant
    return url_for(endpoint, game=game, rolls=",".join(map(str, totals)) or None)


def lesson(variant: Variant, totals: Sequence[int]) -> Lesson:
    game, steps = walk(variant, totals)
    latest = steps[-1] if steps else None
    has_room = len(totals) < MAX_ROLLS
    crapless = variant is Variant.CRAPLESS
    other = Variant.CLASSIC if crapless else Variant.CRAPLESS
    source = listings(variant, latest)
    at_random = address(variant, totals, "pattern.throw")
    return Lesson(
        crapless=crapless,
        state=as_code(game.state),
        state_class=type(game.state).__name__,
        classes={each: [kind.__name__ for kind in state_classes(each)] for each in Variant},
        point=game.point,
        puck="on" if game.state.is_on else "off",
        latest=latest,
        steps=steps,
        diagram=diagram(variant, game.state, latest),
        listings=source,
        branch=[line for listing in source for line in listing.branch],
        if_chain=if_chain_listing(latest),
        totals=[
            Link(str(total), address(variant, [*totals, total]) if has_room else None)
            for total in TOTALS
        ],
        random=Link("Throw at random", at_random if has_room else None),
        undo=Link("Undo", address(variant, totals[:-1]) if totals else None),
        restart=Link("Start again", address(variant, []) if totals else None),
        switch=Link(f"Switch to {other}", address(other, totals)),
        reference=None if crapless else _reference_link(totals),
        score=_score(game, latest) if latest and follows_reference(variant, totals) else None,
        limit="" if has_room else f"This page stops at {MAX_ROLLS} rolls. Undo, or start again.",
    )


def _reference_link(totals: Sequence[int]) -> Link:
    """To the reference match's next roll, or to its first from anywhere outside it."""
    if list(totals) == REFERENCE_TOTALS:
        return Link("Reference match: over", None)
    played = len(totals) if follows_reference(Variant.CLASSIC, totals) else 0
    following = REFERENCE_TOTALS[: played + 1]
    # The link keeps the focus while it has rolls left, so Enter alone steps through the match.
    anchor = "" if following == REFERENCE_TOTALS else "#reference"
    label = f"Reference match: {'next' if played else 'play'}"
    return Link(label, address(Variant.CLASSIC, following) + anchor)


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
    place = "is over" if game.awaits_wager else f"of {game.rounds_planned}"
    progress = f"Reference match, round {latest.round.number} {place}"
    return Score(f"{progress}: {WHO_IS_NEXT[game.shooter]}", sides)


routes = Blueprint("pattern", __name__)


@routes.get("/pattern")
def show() -> str:
    return render_template("pattern/show.html", lesson=lesson(_variant(), _totals()))


@routes.get("/pattern/random")
def throw() -> ResponseReturnValue:
    """Redirects, so that reloading or sharing the page does not throw again."""
    return redirect(address(_variant(), [*_totals(), random.choice(ROLLS).total]), 303)


@routes.errorhandler(BadRolls)
def refuse_rolls(error: BadRolls) -> ResponseReturnValue:
    label = f"Play up to roll {len(error.kept)}" if error.kept else "Start again"
    link = Link(label, address(_variant(), error.kept))
    return _refusal("Those rolls cannot be played", error, [link])


@routes.errorhandler(UnknownGame)
def refuse_game(error: UnknownGame) -> ResponseReturnValue:
    rolls = _typed("rolls") or None
    links = [
        Link(f"Play {variant}", url_for("pattern.show", game=variant, rolls=rolls))
        for variant in Variant
    ]
    return _refusal("That game cannot be played", error, links)


def _refusal(heading: str, error: ValueError, links: list[Link]) -> ResponseReturnValue:
    page = render_template("pattern/refused.html", heading=heading, reason=str(error), links=links)
    return page, 422


def _variant() -> Variant:
    return read_variant(_typed("game"))


def _totals() -> list[int]:
    return read_totals(_typed("rolls"))


def _typed(name: str) -> str:
    return ",".join(request.args.getlist(name))
