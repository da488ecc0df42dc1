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
WAIT_SECONDS = 1  # it often ends in a turn, and it slows a client that retries without pause

_running = threading.Lock()
_abandoned: dict[str, threading.Event] = {}  # for the browser whose run it is


class LabBusy(Exception):
    """This worker is in the middle of another run."""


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


def run(routines: list[Routine], form: LabForm, abandoned: threading.Event) -> list[Simulation]:
    """One for each, on the same dice. Each gets an equal share of the time for as long as it
    needs one, so a slow routine cannot hold a quick one back."""
    deadline = time.monotonic() + MAX_SECONDS
    terms = form.layout, form.hands.data, form.buy_in_cents
    spent = {
        Simulation([Strategy.of(one)], *terms, SeededDice(form.dice.data), True, len(routines)): 0.0
        for one in routines
    }
    while unfinished := [one for one in spent if one.tables < LAB_TABLES]:
        simulation = min(unfinished, key=lambda one: (one.tables > 0, spent[one]))
        began = time.monotonic()
        if simulation.tables and (began > deadline or abandoned.is_set()):
            break
        simulation.play_table()
        spent[simulation] += time.monotonic() - began
    return list(spent)
