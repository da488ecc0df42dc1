"""What the page lights is what the code did."""

import inspect
import linecache
import sys
import textwrap

import pytest

from app.game.context import Game
from app.game.dice import Roll
from app.game.states import STATES, ComeOut, Outcome, Point
from app.web.pattern.source import Method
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
    return f"Point({state.point})" if state.point else "ComeOut()"


def last_lines_run(state, roll):
    """The `case` and the `return` that the interpreter really ran."""
    lines = []

    def trace(frame, event, argument):
        if event == "line" and frame.f_code is type(state).handle.__code__:
            lines.append(linecache.getline(frame.f_code.co_filename, frame.f_lineno).strip())
        return trace

    earlier = sys.gettrace()
    sys.settrace(trace)
    try:
        state.handle(roll)
    finally:
        sys.settrace(earlier)
    return " ".join(lines[-2:])


@pytest.mark.parametrize("state", STATES.values(), ids=written)
def test_the_lit_state_the_marked_branch_and_the_trace_agree_with_handle(reader, state):
    for total in range(2, 13):
        roll = Roll(*faces(total))
        outcome, next_state = state.handle(roll)
        meaning, label = WORDS[outcome]
        branch = last_lines_run(state, roll)

        reader.get(f"/pattern?rolls={state.point or ''}").follow(str(total))

        assert reader.text(".state.lit .name") == written(next_state)
        assert reader.text("#point b") == str(next_state.point)
        assert reader.text(".arrow.lit .meaning") == meaning
        assert reader.text("mark") == branch
        assert reader.text(".listing:has(mark) h2 code") == f"{type(state).__name__}.handle"

        call = f"{written(state)}.handle({total}) → Outcome.{outcome.name}, {written(next_state)}"
        assert reader.text(".trace li:last-child") == f"{call} roll of {total}{label}"
        assert reader.text("#latest") == f"roll of {total}{label} {call}"

        assert reader.text(".listing .unseen") == f"The branch just taken: {branch}"
        spoken = reader.page.select_one(".diagram svg")["aria-label"]
        assert f"current state is {written(next_state)}" in spoken
        assert f"“{meaning}”, from {written(state)}" in spoken


def test_before_any_roll_only_the_come_out_is_lit(reader):
    assert reader.text(".lit") == "ComeOut() current state"
    assert reader.text("#point b") == "0"
    assert reader.page.select("mark, .trace li") == []


def test_each_arrow_names_the_totals_that_take_it(reader):
    labels = {
        arrow.select_one(".meaning").text: arrow.select_one(".when").text
        for arrow in reader.page.select(".arrow")
    }
    assert labels == {
        "natural": "7, 11",
        "craps": "2, 3, 12",
        "sets the point": "4, 5, 6, 8, 9, 10",
        "hit the point": "the point",
        "seven out": "7",
        "roll again": "any other",
    }


def test_the_source_shown_is_the_source_that_runs(reader):
    come_out, point, hand_over = (
        listing.text for listing in reader.get("/pattern?rolls=5").page.select("pre")
    )
    assert come_out == textwrap.dedent(inspect.getsource(ComeOut.handle))
    assert point == textwrap.dedent(inspect.getsource(Point.handle))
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

    branch = Method(handle, role="").with_branch(Outcome.NATURAL).branch
    assert branch == 'case 7: # A longer branch. print("Winner") return Outcome.NATURAL'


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
    assert reader.text("mark").startswith("case 7:")
