import os
import pty
import re
import statistics
import subprocess
import sys
import tracemalloc
from collections import Counter

import pytest
from click.testing import CliRunner

from app.cli import main, simulate
from app.game.bets import Line
from app.game.context import Game
from app.game.dice import SeededDice
from tests.servers import ROOT


def run(*options):
    return CliRunner().invoke(main, ["simulate", *options], catch_exceptions=False)


@pytest.mark.parametrize(
    ("options", "edge"),
    [
        ([], "7/495"),
        (["--full-odds"], "7/1870"),
        (["--line", "dont-pass"], "3/220"),
        (["--line", "dont-pass", "--full-odds"], "3/1100"),
    ],
)
def test_simulated_figures_lie_near_the_exact_ones(options, edge):
    output = run("--rounds", "20,000", "--seed", "1", *options).output
    rows = re.findall(r"(-?[\d.]+)%? +([\d.]+)%? +([\d.]+)%? += (\S+)", output)
    assert len(rows) == 3
    assert rows[1][3] == edge
    for found, error, exact, _ in rows:
        assert abs(float(found) - float(exact)) < 4 * float(error) < 4


def test_the_standard_error_of_a_mean_is_the_textbook_one():
    played = list(simulate.play(Game(500), Line.PASS, False, SeededDice(1)))
    found = simulate.estimate(Counter(played), lambda sample: sample.rolls)
    rolls = [sample.rolls for sample in played]
    assert found == pytest.approx((statistics.mean(rolls), statistics.stdev(rolls) / 500**0.5))


def test_a_seed_makes_a_run_repeatable():
    first, again, other = (run("--rounds", "500", "--seed", seed).output for seed in "112")
    assert first == again != other


def test_one_round_has_no_standard_error_and_none_is_refused():
    assert "n/a" in run("--rounds", "1").output
    assert "below the minimum" in run("--rounds", "0").output


def test_memory_does_not_grow_with_the_rounds():
    tracemalloc.start()
    simulate.report(simulate.play(Game(20_000), Line.PASS, True, SeededDice(1)), Line.PASS, True)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 20_000 * 8  # less than one pointer a round


def test_the_progress_bar_shows_on_a_terminal_alone():
    screen, terminal = pty.openpty()
    command = [sys.executable, "-c", "from app.cli import main; main()", "simulate", "--rounds=9"]
    subprocess.run(command, cwd=ROOT, stdout=subprocess.DEVNULL, stderr=terminal, check=True)
    assert b"100%" in os.read(screen, 10_000)
    os.close(screen)
    os.close(terminal)
    assert run("--rounds=9").stderr == ""
