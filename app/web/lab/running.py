"""Runs the simulation inside a web worker: one run at a time, for a few seconds at most."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from app.casino.routines.routine import Routine
from app.casino.routines.strategies import Strategy
from app.casino.simulation.simulation import LAB_TABLES, Simulation
from app.game.dice import SeededDice
from app.web.lab.form import LabForm

MAX_SECONDS = 3
RETRY_SECONDS = 3
# How long a request waits for another run to end. The wait also slows a client that keeps retrying.
WAIT_SECONDS = 1

_running = threading.Lock()
_stop_signals: dict[str, threading.Event] = {}  # for the browser whose run it is


class LabBusy(Exception):
    """This worker is in the middle of another run."""


@contextmanager
def only_run(browser: str) -> Iterator[threading.Event]:
    """A browser's new run ends its earlier one, by setting the event. Raises `LabBusy`."""
    if earlier := _stop_signals.get(browser):
        earlier.set()
    if not _running.acquire(timeout=WAIT_SECONDS):
        raise LabBusy
    _stop_signals[browser] = threading.Event()
    try:
        yield _stop_signals[browser]
    finally:
        del _stop_signals[browser]
        _running.release()


def run(routines: list[Routine], form: LabForm, abandoned: threading.Event) -> list[Simulation]:
    """Plays each routine by itself, on the same dice.

    The routine that has had the least time plays the next table, so that a slow one cannot hold a
    quick one back. Each plays at least one table.
    """
    deadline = time.monotonic() + MAX_SECONDS
    simulations = [
        Simulation(
            [Strategy.of(routine)],
            form.layout,
            form.hands.data,
            form.buy_in_cents,
            SeededDice(form.dice.data),
            keep_results=True,
            sharers=len(routines),
        )
        for routine in routines
    ]
    seconds_spent = dict.fromkeys(simulations, 0.0)
    while unfinished := [one for one in simulations if one.tables < LAB_TABLES]:
        not_begun = [one for one in unfinished if not one.tables]
        simulation = not_begun[0] if not_begun else min(unfinished, key=seconds_spent.__getitem__)
        began = time.monotonic()
        if simulation.tables and (began > deadline or abandoned.is_set()):
            break
        simulation.play_table()
        seconds_spent[simulation] += time.monotonic() - began
    return simulations
