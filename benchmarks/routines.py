"""The squeeze play against crapssim's, and the slowest texts to read. All in CPU time."""

import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

import crapssim
from crapssim.strategy.examples import SqueezePlay

from app.casino.routines.strategies import Strategy
from app.casino.rules.layout import DEFAULT_LAYOUT
from app.casino.rules.terms import DEFAULT_BUY_IN, DEFAULT_HANDS
from app.casino.simulation.simulation import LAB_TABLES, Simulation
from app.game.bets import DOLLAR
from app.game.dice import SeededDice
from app.text.routines.mistakes import Mistake
from app.text.routines.parser import MAX_CHARACTERS, read_calls, read_routine
from benchmarks.figure import Figure, at_most, in_turns

# As crapssim plays it, which is without cashing out.
SQUEEZE_PLAY = """\
point on: $66 inside
point on and after 1 hit: $10 on 4 and 10
hit 2: press inside 1 unit
hit 3: make it $64 across
"""
THEIR_TABLES = 200
# A start, and what is repeated after it to the full size.
AWKWARD_TEXTS = [
    *(("press ", repeated) for repeated in ("6,", "6, ", "across,", "it,")),
    *(("", repeated) for repeated in ("1 6;", "32 across;", "9", "1,", "$", "a ", "'", "on ", "-")),
]


def measure(folder: Path) -> Iterator[Figure]:
    rate, baseline = in_turns(_our_rate, _their_rate, turns=3)
    found = f"{rate:,.0f} against {baseline:,.0f}: {rate / baseline:.1f}x (at least 3x)"
    yield Figure(
        "Rolls a second of the squeeze play, against crapssim", found, rate >= 3 * baseline
    )

    figures = _simulated().tallies[0].figures()
    of_mean, of_expected = figures.mean_net_error_cents, figures.expected_net_error_cents
    assert of_mean
    assert of_expected
    found = f"{of_expected:.0f} cents against {of_mean:.0f}: {of_mean / of_expected:.0f}x smaller"
    yield Figure("The expected result's error, against the mean's", found, of_expected < of_mean)

    texts = [("", "$12 on 6 and 8, "), *AWKWARD_TEXTS]
    usual, *awkward = in_turns(*(partial(_reading_time, *text) for text in texts), turns=3)
    yield at_most(
        "Reading the slowest text of full size, against a usual one", max(awkward), usual, 10
    )


def _simulated() -> Simulation:
    """A run as the lab makes it, which starts with no position worked out."""
    squeeze = Strategy.of(read_routine(SQUEEZE_PLAY, DEFAULT_LAYOUT))
    terms = (DEFAULT_LAYOUT, DEFAULT_HANDS, DEFAULT_BUY_IN)
    simulation = Simulation([squeeze], *terms, SeededDice(1), keep_hands=True)
    for _ in range(LAB_TABLES):
        simulation.play_table()
    return simulation


def _our_rate() -> float:
    began = time.process_time()
    simulation = _simulated()
    simulation.tallies[0].figures()
    return simulation.rolls / (time.process_time() - began)


def _their_rate() -> float:
    began, rolls = time.process_time(), 0
    for seed in range(THEIR_TABLES):
        table = crapssim.Table(seed=seed)
        table.add_player(bankroll=DEFAULT_BUY_IN // DOLLAR, strategy=SqueezePlay())
        table.run(max_rolls=sys.maxsize, max_shooter=DEFAULT_HANDS, verbose=False)
        rolls += table.dice.n_rolls
    return rolls / (time.process_time() - began)


def _reading_time(start: str, repeated: str) -> float:
    text = start + repeated * ((MAX_CHARACTERS - len(start)) // len(repeated))
    began = time.process_time()
    with suppress(Mistake):
        read_calls(text, DEFAULT_LAYOUT)  # which, unlike a routine, is not remembered
    return time.process_time() - began
