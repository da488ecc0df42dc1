"""What the page lights is what the code did."""

import inspect
import linecache
import sys
import textwrap

import pytest

from app.casino.rules.crapless import CraplessComeOut, CraplessPoint
from app.game.context import Game
from app.game.dice import Roll
from app.game.states import ComeOut, Outcome, Point
from app.web.pattern import if_chain
from app.web.pattern.source import Source
from tests.player import faces

# What the arrow means, and the phrase that follows "roll of N".
WORDS = {
    Outcome.NATURAL: ("natural", " (natural - win)"),
    Outcome.CRAPS: ("craps", " (craps)"),
    Outcome.POINT_SET: ("sets the point", " (point)"),
    Outcome.HIT_POINT: ("hit the point", " (hit the point - win)"),
    Outcome.SEVEN_OUT: ("seven out", " (seven out)"),
    Outcome.ROLL_AGAIN: ("roll again", ""),
}


def written(state):
    return f"{type(state).__name__}({state.point or ''})"


def lines_run(function, *arguments):
    """The lines that the interpreter really ran."""
    lines = []

    def trace(frame, event, argument):
        if event == "line" and frame.f_code is function.__code__:
            lines.append(linecache.getline(frame.f_code.co_filename, frame.f_lineno).strip())
        return trace

    earlier = sys.gettrace()
    sys.settrace(trace)
    try:
        function(*arguments)
    finally:
        sys.settrace(earlier)
    return lines


@pytest.mark.parametrize(
    ("game", "state"),
    [
        ("classic", ComeOut()),
        ("classic", Point(6)),
        ("crapless", CraplessComeOut()),
        ("crapless", CraplessPoint(11)),
    ],
    ids=str,
)
def test_what_is_lit_marked_and_traced_agrees_with_handle(reader, game, state):
    for total in range(2, 13):
        roll = Roll(*faces(total))
        outcome, next_state = state.handle(roll)
        meaning, label = WORDS[outcome]
        branch = " ".join(lines_run(state.handle, roll)[-2:])
        chain = lines_run(if_chain.handle, state.point, total, game == "crapless")

        reader.get(f"/pattern?game={game}&rolls={state.point or ''}").follow(str(total))

        assert reader.text(".state.lit .name") == written(next_state)
        assert reader.text("#point b") == str(next_state.point)
        assert reader.text(".arrow.lit .meaning") == meaning
        assert reader.text(".class.lit") == type(next_state).__name__
        assert reader.text(".source mark") == branch
        assert reader.texts(".if-chain mark") in (chain[-2:], chain[-1:])
        assert reader.text(".source .listing:has(mark) h2 code") == f"{type(state).__name__}.handle"

        call = f"{written(state)}.handle({total}) → Outcome.{outcome.name}, {written(next_state)}"
        assert reader.text(".trace li:last-child") == f"{call} roll of {total}{label}"
        assert reader.text("#latest") == f"roll of {total}{label} {call} {branch}"

        assert reader.text(".source .unseen") == f"The branch just taken: {branch}"
        spoken = reader.page.select_one(".diagram svg")["aria-label"]
        assert f"current state is {written(next_state)}" in spoken
        assert f"“{meaning}”, from {written(state)}" in spoken


def test_before_any_roll_only_the_come_out_is_lit(reader):
    assert reader.texts(".lit") == ["ComeOut() current state", "ComeOut"]
    assert reader.text("#point b") == "0"
    assert reader.page.select("mark, .trace li") == []


@pytest.mark.parametrize(
    ("game", "come_out"),
    [
        (
            "classic",
            {"natural": "7, 11", "craps": "2, 3, 12", "sets the point": "4, 5, 6, 8, 9, 10"},
        ),
        ("crapless", {"natural": "7", "sets the point": "2, 3, 4, 5, 6, 8, 9, 10, 11, 12"}),
    ],
)
def test_each_arrow_names_the_totals_that_take_it(reader, game, come_out):
    reader.get(f"/pattern?game={game}")
    labels = dict(zip(reader.texts(".meaning"), reader.texts(".when"), strict=True))
    point = {"hit the point": "the point", "seven out": "7", "roll again": "any other"}
    assert labels == come_out | point


@pytest.mark.parametrize(
    ("game", "states"),
    [("classic", [ComeOut, Point]), ("crapless", [CraplessComeOut, CraplessPoint])],
)
def test_the_source_shown_is_the_source_that_runs(reader, game, states):
    listings = reader.get(f"/pattern?game={game}&rolls=5").page.select("pre")
    *handlers, hand_over, chain = (listing.text for listing in listings)
    assert handlers == [textwrap.dedent(inspect.getsource(state.handle)) for state in states]
    assert chain == inspect.getsource(if_chain.handle)
    assert textwrap.indent(hand_over, " " * 8) in inspect.getsource(Game.throw)
    assert "self.state.handle(roll)" in hand_over
    assert "self.state = next_state" in hand_over


def test_the_mark_follows_a_branch_that_is_moved_or_grows():
    def handle(roll):
        match roll.total:
            case 2:
                return Outcome.CRAPS
            case 7:
                # A longer branch.
                print("Winner")
                return Outcome.NATURAL

    branch = Source(handle, role="").with_branch(Outcome.NATURAL).branch
    assert branch == ["case 7:", "# A longer branch.", 'print("Winner")', "return Outcome.NATURAL"]


def test_a_debugger_keeps_its_place_while_the_page_is_made(reader):
    called = []

    def debugger(frame, event, argument):
        called.append(frame.f_code)

    earlier = sys.gettrace()
    sys.settrace(debugger)
    try:
        reader.get("/pattern?rolls=5,7")
        assert sys.gettrace() is debugger
    finally:
        sys.settrace(earlier)
    assert Game.throw.__code__ in called
    assert reader.text(".source mark").startswith("case 7:")
