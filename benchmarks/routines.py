"""Two routines against crapssim's nearest, in CPU time."""

import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import crapssim
from crapssim.bet import Come, Place
from crapssim.strategy.examples import SqueezePlay
from crapssim.strategy.odds import ComeOddsMultiplier, PassLineOddsMultiplier
from crapssim.strategy.single_bet import BetPassLine, BetPlace
from crapssim.strategy.tools import AggregateStrategy, CountStrategy, Player
from crapssim.strategy.tools import Strategy as TheirStrategy

from app.casino.routines.strategies import Strategy
from app.casino.rules.house import DEFAULT_BUY_IN, DEFAULT_HANDS
from app.casino.rules.layout import DEFAULT_LAYOUT
from app.casino.simulation.length import Length
from app.casino.simulation.simulation import LAB_TABLES, Simulation
from app.game.bets import DOLLAR
from app.game.dice import SeededDice
from app.game.states import POINTS
from app.text.routines.parser import read_routine
from benchmarks.figure import Figure, in_turns

# As crapssim plays it, which is without cashing out.
SQUEEZE_PLAY = """\
point on: $66 inside
point on and after 1 hit: $10 on 4 and 10
hit 2: press inside 1 unit
hit 3: make it $64 across
"""
# Its stakes keep growing, so it seldom meets a position twice.
PRESSING = """\
come-out: $10 pass
point on: $32 across
hit: press it 1 unit
fewer than 3 come bets: $10 come
full odds
"""
UNITS = {number: 6.0 if number in (6, 8) else 5.0 for number in POINTS}
THEIR_TABLES = 200


class TheirPress(TheirStrategy):
    """A unit more on each hit."""

    hit: Place | None = None

    def after_roll(self, player: Player) -> None:
        placed = (bet for bet in player.bets if isinstance(bet, Place))
        self.hit = next((bet for bet in placed if bet.get_result(player.table).won), None)

    def update_bets(self, player: Player) -> None:
        if self.hit:
            player.add_bet(Place(self.hit.number, UNITS[self.hit.number]))

    def completed(self, player: Player) -> bool:
        return False


def _their_pressing() -> TheirStrategy:
    lines = (BetPassLine(10), CountStrategy(Come, 3, Come(10)))
    numbers = (BetPlace(UNITS, skip_point=False), TheirPress())
    return AggregateStrategy(*lines, *numbers, PassLineOddsMultiplier(), ComeOddsMultiplier())


def measure(folder: Path) -> Iterator[Figure]:
    for name, text, theirs, bar in [
        ("the squeeze play", SQUEEZE_PLAY, SqueezePlay, 10),
        ("a routine that presses", PRESSING, _their_pressing, 5),
    ]:
        rate, baseline = in_turns(partial(_our_rate, text), partial(_their_rate, theirs), turns=3)
        found = f"{rate:,.0f} against {baseline:,.0f}: {rate / baseline:.1f}x (at least {bar}x)"
        yield Figure(f"Rolls a second of {name}, against crapssim", found, rate >= bar * baseline)

    figures = _simulated(SQUEEZE_PLAY).tallies[0].figures()
    of_mean, of_expected = figures.mean_net_error_cents, figures.expected_net_error_cents
    assert of_mean
    assert of_expected
    found = f"{of_expected:.0f} cents against {of_mean:.0f}: {of_mean / of_expected:.0f}x smaller"
    yield Figure("The expected result's error, against the mean's", found, of_expected < of_mean)


def _simulated(text: str) -> Simulation:
    """A run as the lab makes it, which starts with no position worked out."""
    routine = Strategy.of(read_routine(text, DEFAULT_LAYOUT))
    terms = (DEFAULT_LAYOUT, Length(DEFAULT_HANDS), DEFAULT_BUY_IN)
    simulation = Simulation([routine], *terms, SeededDice(1), keep_results=True)
    for _ in range(LAB_TABLES):
        simulation.play_table()
    return simulation


def _our_rate(text: str) -> float:
    began = time.process_time()
    simulation = _simulated(text)
    simulation.tallies[0].figures()
    return simulation.rolls / (time.process_time() - began)


def _their_rate(strategy: Callable[[], TheirStrategy]) -> float:
    began, rolls = time.process_time(), 0
    for seed in range(THEIR_TABLES):
        table = crapssim.Table(seed=seed)
        table.add_player(bankroll=DEFAULT_BUY_IN // DOLLAR, strategy=strategy())
        table.run(max_rolls=sys.maxsize, max_shooter=DEFAULT_HANDS, verbose=False)
        rolls += table.dice.n_rolls
    return rolls / (time.process_time() - began)
