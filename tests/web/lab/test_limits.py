import re
from types import SimpleNamespace

from app.casino.simulation.simulation import Simulation
from app.web.lab import running

PASS = "come-out: $10 pass"


def test_a_run_that_reaches_its_deadline_says_so_first_and_nothing_of_rare_sessions(
    lab, monkeypatch
):
    monkeypatch.setattr(running, "MAX_SECONDS", -1)
    lab.run(PASS, "$5 field")
    assert lab.words(".summary > *")[0].startswith(
        "This run was short. There was time for only 1 session"
    )
    assert not re.search(r"in 20|in ten|Bring \$|\d%", lab.words(".answer")[0])


def test_a_run_that_is_cut_but_long_enough_says_so_after_its_headline(lab, monkeypatch):
    monkeypatch.setattr("app.web.lab.answer.LAB_TABLES", 1000)
    headline, *_, cut, _, _ = lab.run("$50 field", **{"buy-in": 60}).words(".summary > *")
    assert headline.startswith("With $60, your routine runs short of money")
    assert cut.startswith("There was time for only 200 sessions")


def test_a_slow_routine_does_not_cut_a_quick_one_short(lab, monkeypatch):
    alone, clock, play = lab.run(f"# Quick\n{PASS}").words(".verdict"), [0], Simulation.play_table

    def play_by_the_clock(simulation):
        clock[0] += 10 if simulation.playbooks[0].strategy.name == "Slow" else 1
        play(simulation)

    monkeypatch.setattr(Simulation, "play_table", play_by_the_clock)
    monkeypatch.setattr(running, "time", SimpleNamespace(monotonic=lambda: clock[0]))
    lab.run("# Slow\n$5 field", f"# Quick\n{PASS}")
    assert lab.words(".verdict")[1:] == alone
    assert "only 41 sessions (Slow), not the usual 200" in lab.words(".cut-short")[0]


def test_the_busiest_routine_has_an_answer_of_bounded_size(lab, monkeypatch):
    monkeypatch.setattr(running, "MAX_SECONDS", -1)
    lab.run("$96 across, take down across\n" * 20, hands="20")
    assert "The table goes on" in lab.words(".sample > p")[0]
    assert len(lab.seen[-1].data) < 100_000


def test_three_routines_of_full_size_fit_in_any_script(lab):
    text = f"{PASS} #".ljust(3000, "🎲")
    assert lab.run(text, text, text, hands="1").status == 200
