import time

import pytest

from tests.gambler import Gambler


@pytest.fixture
def sit(make_app):
    """Someone at a new table. With no rolls given, the dice are the real ones."""

    def open_table(rolls=None, settings=None, **choices):
        return Gambler(make_app(rolls, **settings or {})).open(**choices)

    return open_table


@pytest.fixture
def wait(monkeypatch):
    """Moves the clock on."""

    def later(seconds):
        then = time.time() + seconds
        monkeypatch.setattr(time, "time", lambda: then)

    return later
