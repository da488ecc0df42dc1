"""Runs the simulation inside a web worker: one run at a time, for a few seconds at most."""

import threading
import time

from app.casino.routines.routine import Routine
from app.casino.routines.strategies import Strategy
from app.casino.simulation.simulation import LAB_TABLES, Simulation
from app.game.dice import SeededDice
from app.web.lab.answer import Answer, replays_of
from app.web.lab.form import LabForm

MAX_SECONDS = 7
# An answer is kept for those who wait for it. It soon goes, since it may have been cut short.
KEPT_SECONDS, MOST_KEPT = 30, 8


class LabBusy(Exception):
    """This worker is in the middle of a run."""

    def __init__(self, is_the_same_run: bool, progress: float) -> None:
        super().__init__()
        self.is_the_same_run, self.progress = is_the_same_run, progress


class Run:
    """Plays each routine by itself, on the same dice."""

    def __init__(self, form: LabForm, routines: dict[int, Routine]) -> None:
        self.form, self.routines, self.began = form, routines, time.monotonic()
        self.simulations = [
            Simulation(
                [Strategy.of(routine)],
                form.layout,
                form.length,
                form.buy_in_cents,
                SeededDice(form.dice.data),
                keep_results=True,
            )
            for routine in routines.values()
        ]

    @property
    def progress(self) -> float:
        """From 0 to 1. It ends with its last table, or with its time."""
        played = sum(one.tables for one in self.simulations) / len(self.simulations) / LAB_TABLES
        return min(1, max(played, (time.monotonic() - self.began) / MAX_SECONDS))

    def finish(self) -> Answer:
        """The routine that has had the least time plays the next table, so that a slow one cannot
        hold a quick one back. Each plays at least one table. Raises `BadRolls`.
        """
        replays = replays_of(self.form, self.routines)
        seconds_spent = dict.fromkeys(self.simulations, 0.0)
        while unfinished := [one for one in self.simulations if one.tables < LAB_TABLES]:
            simulation = min(unfinished, key=lambda one: (one.tables > 0, seconds_spent[one]))
            began = time.monotonic()
            if simulation.tables and began > self.began + MAX_SECONDS:
                break
            simulation.play_table()
            seconds_spent[simulation] += time.monotonic() - began
        return Answer(self.form, self.routines, self.simulations, replays)


class Runner:
    """The request that starts a run makes it. No other request waits for it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._running: Run | None = None
        self._kept: dict[object, tuple[Answer, float]] = {}  # by question, with when each expires

    def answer(self, form: LabForm, routines: dict[int, Routine]) -> Answer:
        """Raises `LabBusy` or `BadRolls`."""
        with self._lock:
            latest = list(self._kept.items())[-MOST_KEPT:]
            self._kept = {key: (one, end) for key, (one, end) in latest if end > time.monotonic()}
            if form.question in self._kept:
                return self._kept[form.question][0]
            if other := self._running:
                raise LabBusy(other.form.question == form.question, other.progress)
            run = self._running = Run(form, routines)
        try:
            answer = run.finish()
            with self._lock:
                self._kept[form.question] = answer, time.monotonic() + KEPT_SECONDS
            return answer
        finally:
            self._running = None
