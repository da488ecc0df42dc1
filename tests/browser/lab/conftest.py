import pytest


@pytest.fixture(autouse=True)
def _short_runs(monkeypatch):
    monkeypatch.setattr("app.web.lab.running.LAB_TABLES", 30)
    monkeypatch.setattr("app.web.lab.running.MAX_SECONDS", 600)  # however slow the machine
