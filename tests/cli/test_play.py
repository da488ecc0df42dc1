import subprocess
import sys

import pytest
from click.testing import CliRunner

from app.cli import main
from app.game.dice import ScriptedDice
from tests.player import faces
from tests.servers import ROOT

REFERENCE = (ROOT / "tests/fixtures/reference-match.txt").read_text("utf-8")


@pytest.fixture(autouse=True)
def _reference_dice(monkeypatch):
    dice = ScriptedDice([faces(total) for total in (5, 6, 8, 7, 2, 7, 9, 6, 8, 9)], [20, 15])
    monkeypatch.setattr("app.cli.play.SeededDice", lambda seed: dice)


def play(typed):
    return CliRunner().invoke(main, ["play"], input=typed, catch_exceptions=False)


def test_on_the_dice_of_the_reference_match_it_prints_that_transcript():
    assert play("2 rounds\n10\n$20\n").output == REFERENCE


def test_a_bad_answer_is_explained_and_asked_again():
    output = play(b"0\n2\nten\n\xff\n\n10001\n10\n20\n").output
    assert output.count("How much would you like") == 6
    assert "below the minimum of 1" in output
    assert "above the table limit of $10,000" in output
    assert output.endswith(REFERENCE[-100:])


def test_the_end_of_input_and_ctrl_c_leave_quietly(monkeypatch):
    def interrupt(prompt):
        raise KeyboardInterrupt

    results = [play("2\n10\n")]
    monkeypatch.setattr("builtins.input", interrupt)
    results.append(play(""))
    assert [(one.exit_code, one.stderr) for one in results] == [(0, ""), (0, "")]


def test_it_loads_no_flask_and_no_database():
    program = "import sys, app.cli.play; print({'flask', 'sqlalchemy', 'sqlite3'} & {*sys.modules})"
    found = subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True
    )
    assert found.stdout == "set()\n"
