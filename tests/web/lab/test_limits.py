from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import suppress

import pytest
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


def test_only_a_few_runs_wait_for_a_turn_and_the_others_are_refused_at_once(monkeypatch):
    def take_a_turn():
        with suppress(running.LabBusy), running.only_run():
            return True
        return False

    monkeypatch.setattr(running, "WAIT_SECONDS", 20)
    with ThreadPoolExecutor(8) as pool, running.only_run():
        turns = [pool.submit(take_a_turn) for _ in range(running.MAX_WAITING + 1)]
        wait(turns, return_when=FIRST_COMPLETED)
    assert sorted(turn.result() for turn in turns) == [False] + [True] * running.MAX_WAITING


def test_a_run_gives_way_only_while_another_request_is_being_answered(lab, monkeypatch):
    pauses = []
    monkeypatch.setattr(running.time, "sleep", pauses.append)
    with lab.app.test_request_context("/rules"), ThreadPoolExecutor(1) as pool:
        lab.app.preprocess_request()
        pool.submit(lab.run, PASS).result()
    assert len(pauses) == running.LAB_TABLES
    lab.run(PASS)
    assert len(pauses) == running.LAB_TABLES


@pytest.mark.parametrize("bound", ["LAB_WORK", "MAX_SECONDS"])
def test_a_run_that_reaches_a_bound_plays_fewer_tables_and_says_so(lab, monkeypatch, bound):
    monkeypatch.setattr(running, bound, -1)
    assert "played 1 table. That is fewer than the usual" in lab.run(PASS).words(".summary")[0]


def test_the_busiest_routine_has_an_answer_of_bounded_size(lab, monkeypatch):
    monkeypatch.setattr(running, "LAB_WORK", 0)
    lab.run("$96 across, take down across\n" * 20, hands="20")
    assert "The table goes on" in lab.words(".sample > p")[0]
    assert len(lab.seen[-1].data) < 100_000


def test_three_routines_of_full_size_fit_in_any_script(lab):
    text = f"{PASS} #".ljust(3000, "🎲")
    assert lab.run(text, text, text, hands="1").status == 200


def test_the_limit_on_a_link_is_the_servers_own():
    assert Config().limit_request_line == MAX_REQUEST_LINE
