"""Runs the simulation inside a web worker, without holding up the games that share it."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from secrets import randbits
from typing import NamedTuple

from app.casino.routines.routine import Routine
from app.casino.routines.strategies import Strategy
from app.casino.rules.layout import Layout
from app.casino.simulation.simulation import LAB_TABLES, LAB_WORK, Simulation
from app.game.dice import SeededDice

MAX_SECONDS = 10  # the bound on work comes first, except on a slow or crowded machine
RETRY_SECONDS = 3
# A short wait often ends in a turn, and it slows a client that retries without pause. But each
# wait holds one of the worker's eight threads, so only a few runs may wait.
WAIT_SECONDS = 1
MAX_WAITING = 4
# A run holds the GIL, and a move in another thread must wait for it again after each query and
# each read. By default every such wait is 5 ms.
SWITCH_SECONDS = 0.0005
GIVE_WAY_SECONDS = 0.005  # after each table, while the worker is answering anything but the lab

other_requests: set[int] = set()  # the threads that are answering them
_running = threading.Lock()
_waiting = threading.Semaphore(MAX_WAITING)


class LabBusy(Exception):
    """This worker is in the middle of another run."""


class Run(NamedTuple):
    routines: list[Routine]
    simulation: Simulation
    seed: int


@contextmanager
def only_run() -> Iterator[None]:
    """Raises `LabBusy`."""
    if not _wait_for_a_turn():
        raise LabBusy
    usual = sys.getswitchinterval()
    sys.setswitchinterval(SWITCH_SECONDS)
    try:
        yield
    finally:
        sys.setswitchinterval(usual)
        _running.release()


def _wait_for_a_turn() -> bool:
    if not _waiting.acquire(blocking=False):
        return False
    try:
        return _running.acquire(timeout=WAIT_SECONDS)
    finally:
        _waiting.release()


def run(routines: list[Routine], layout: Layout, hands: int, buy_in: int) -> Run:
    seed, deadline = randbits(64), time.monotonic() + MAX_SECONDS
    strategies = [Strategy.of(routine) for routine in routines]
    simulation = Simulation(strategies, layout, hands, buy_in, SeededDice(seed), keep_hands=True)
    for _ in range(LAB_TABLES):
        simulation.play_table()
        if simulation.work >= LAB_WORK or time.monotonic() > deadline:
            break
        if other_requests:
            time.sleep(GIVE_WAY_SECONDS)
    return Run(routines, simulation, seed)
