"""Runs the simulation inside a web worker: one run at a time, for a few seconds at most."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from app.casino.routines.routine import Routine
from app.casino.routines.strategies import Strategy
from app.casino.rules.layout import Layout
from app.casino.simulation.simulation import LAB_TABLES, Simulation
from app.game.dice import SeededDice

MAX_SECONDS = 3
RETRY_SECONDS = 3
WAIT_SECONDS = 1  # it often ends in a turn, and it slows a client that retries without pause

_running = threading.Lock()
_abandoned: dict[str, threading.Event] = {}  # for the browser whose run it is


class LabBusy(Exception):
    """This worker is in the middle of another run."""


class Run(NamedTuple):
    routines: list[Routine]
    simulation: Simulation
    seed: int


@contextmanager
def only_run(browser: str) -> Iterator[threading.Event]:
    """A browser's new run ends its earlier one, by setting the event. Raises `LabBusy`."""
    if earlier := _abandoned.get(browser):
        earlier.set()
    if not _running.acquire(timeout=WAIT_SECONDS):
        raise LabBusy
    _abandoned[browser] = threading.Event()
    try:
        yield _abandoned[browser]
    finally:
        del _abandoned[browser]
        _running.release()


def run(
    routines: list[Routine],
    layout: Layout,
    hands: int,
    buy_in: int,
    seed: int,
    abandoned: threading.Event,
) -> Run:
    deadline = time.monotonic() + MAX_SECONDS
    strategies = [Strategy.of(routine) for routine in routines]
    simulation = Simulation(strategies, layout, hands, buy_in, SeededDice(seed), keep_results=True)
    for _ in range(LAB_TABLES):
        simulation.play_table()
        if abandoned.is_set() or time.monotonic() > deadline:
            break
    return Run(routines, simulation, seed)
