from gunicorn.config import Config

from app.web.lab import running
from app.web.lab.answer import MAX_REQUEST_LINE

PASS = "come-out: $10 pass"


def test_a_run_that_cannot_start_says_so_and_keeps_the_text(lab, monkeypatch):
    monkeypatch.setattr(running, "WAIT_SECONDS", 0)
    with running.only_run():
        lab.run(PASS, hands="7")
    assert (lab.status, lab.seen[-1].headers["Retry-After"], lab.texts) == (503, "3", [PASS])
    assert "busy" in lab.words("#answer")[0]
    assert "7 hands" in lab.run().words(".summary")[0]


def test_a_run_that_reaches_its_deadline_plays_fewer_tables_and_says_so(lab, monkeypatch):
    monkeypatch.setattr(running, "MAX_SECONDS", -1)
    assert "played 1 table. That is fewer than the usual" in lab.run(PASS).words(".summary")[0]


def test_the_busiest_routine_has_an_answer_of_bounded_size(lab, monkeypatch):
    monkeypatch.setattr(running, "MAX_SECONDS", -1)
    lab.run("$96 across, take down across\n" * 20, hands="20")
    assert "The table goes on" in lab.words(".sample > p")[0]
    assert len(lab.seen[-1].data) < 100_000


def test_three_routines_of_full_size_fit_in_any_script(lab):
    text = f"{PASS} #".ljust(3000, "🎲")
    assert lab.run(text, text, text, hands="1").status == 200


def test_the_limit_on_a_link_is_the_servers_own():
    assert Config().limit_request_line == MAX_REQUEST_LINE
