import pytest


@pytest.fixture(autouse=True)
def _short_runs(monkeypatch):
    for module in ("running", "answer"):
        monkeypatch.setattr(f"app.web.lab.{module}.LAB_TABLES", 200)
    monkeypatch.setattr("app.web.lab.running.MAX_SECONDS", 600)  # however slow the machine
