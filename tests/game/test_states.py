import subprocess
import sys

import pytest

from app.game.dice import ROLLS
from app.game.states import STATES, ComeOut, Outcome, Point
from tests.servers import ROOT

# For each point, what the totals 2 to 12 do.
TABLE = {
    0: "CCSSSNSSSNC",
    4: "..H..O.....",
    5: "...H.O.....",
    6: "....HO.....",
    8: ".....OH....",
    9: ".....O.H...",
    10: ".....O..H..",
}


@pytest.mark.parametrize("point", TABLE)
def test_every_state_answers_every_roll_by_the_rules(point):
    for roll in ROLLS:
        total = roll.first + roll.second
        due = {
            "N": (Outcome.NATURAL, ComeOut()),
            "C": (Outcome.CRAPS, ComeOut()),
            "S": (Outcome.POINT_SET, Point(total)),
            "H": (Outcome.HIT_POINT, ComeOut()),
            "O": (Outcome.SEVEN_OUT, ComeOut()),
            ".": (Outcome.ROLL_AGAIN, Point(point)),
        }
        assert STATES[point].handle(roll) == due[TABLE[point][total - 2]], roll


def test_there_are_seven_states_and_thirty_six_rolls():
    assert list(STATES) == list(TABLE)
    assert len(set(ROLLS)) == 36


def test_odds_are_open_only_while_a_point_is_on():
    assert [point for point, state in STATES.items() if not state.odds_open] == [0]


@pytest.mark.parametrize("state", [ComeOut(), Point(4)])
def test_a_state_cannot_be_changed(state):
    with pytest.raises(AttributeError):
        state.point = 6


def test_the_rules_import_only_themselves_and_the_standard_library():
    modules = ", ".join(f"app.game.{path.stem}" for path in (ROOT / "app/game").glob("[a-z]*.py"))
    code = f"import sys, {modules}; print(*(m for m in sys.modules if m.startswith('app.')))"
    # -S leaves the installed packages out of reach.
    loaded = subprocess.check_output([sys.executable, "-S", "-c", code], cwd=ROOT, text=True)
    assert {name.split(".")[1] for name in loaded.split()} == {"game"}
