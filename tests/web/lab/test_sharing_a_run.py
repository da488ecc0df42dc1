"""A worker makes one run at a time, and everyone who asks for that run gets its answer."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from urllib.parse import urlencode
from urllib.robotparser import RobotFileParser

import pytest

from app.casino.simulation.simulation import Simulation
from app.web.lab import running

PASS = "come-out: $10 pass"
LINK = "/lab/answer?" + urlencode({"hands": 1, "routine": PASS})


@pytest.fixture
def tables_played(monkeypatch):
    played, play = [], Simulation.play_table
    monkeypatch.setattr(Simulation, "play_table", lambda run: (played.append(1), play(run)))
    return played


def refresh(player):
    return player.response.headers["Refresh"].removeprefix("2; url=").removesuffix("#answer")


@contextmanager
def in_mid_run(lab, monkeypatch):
    """Another tab of the same browser has begun to run `LINK`."""
    began, may_end, finish = threading.Event(), threading.Event(), running.Run.finish
    monkeypatch.setattr(
        running.Run, "finish", lambda run: (began.set(), may_end.wait(60), finish(run))[-1]
    )
    other_tab = lab.app.test_client()
    other_tab.set_cookie("craps_session", lab.client.get_cookie("craps_session").value)
    with ThreadPoolExecutor(1) as pool:
        answer = pool.submit(other_tab.get, LINK)
        assert began.wait(60)
        try:
            yield
        finally:
            may_end.set()
    assert "The lab played 200 " in answer.result().text


def test_friends_who_open_one_link_see_it_refresh_and_share_one_run(
    lab, monkeypatch, tables_played
):
    with in_mid_run(lab, monkeypatch):
        friends = [type(lab)(lab.app).get(LINK) for _ in range(5)]
    assert {(one.status, refresh(one)) for one in friends} == {(202, f"{LINK}&waited=1")}
    assert not any("Set-Cookie" in one.response.headers for one in friends)  # see LONGEST_LINK
    assert all(one.page.select("progress") for one in friends)
    assert all(one.get(LINK).words(".verdict") for one in friends)
    assert len(tables_played) == 200


def test_another_run_waits_its_turn_and_cuts_nothing_short(lab, monkeypatch):
    with in_mid_run(lab, monkeypatch):
        lab.run("$5 field")
    assert (lab.status, lab.response.headers["Retry-After"]) == (503, "2")
    assert lab.get(refresh(lab)).texts == ["$5 field"]


def test_a_run_that_is_too_long_for_a_link_keeps_its_text_while_it_waits(lab, monkeypatch):
    text = f"$5 field #{'é' * 600}"
    with in_mid_run(lab, monkeypatch):
        lab.run(text, hands=1)
    assert "Refresh" not in lab.response.headers
    address, fields = lab.form("main form")
    assert lab.post(address.partition("#")[0], fields).texts == [text]
    assert lab.words(".verdict")


def test_an_answer_is_not_kept_for_long(lab, monkeypatch, tables_played):
    monkeypatch.setattr(running, "KEPT_SECONDS", -1)
    lab.get(LINK).get(LINK)
    assert len(tables_played) == 400


def test_a_run_that_fails_does_not_hold_up_the_next(lab):
    assert lab.run("$5 hard 8\nbets working", rolls="8").status == 422
    assert lab.get(LINK).status == 200


def test_head_runs_nothing(lab, tables_played):
    assert (lab.request("HEAD", LINK).status_code, tables_played) == (200, [])


def test_crawlers_are_kept_from_runs_and_games_and_not_from_the_rest(lab):
    robots = RobotFileParser()
    robots.parse(lab.request("GET", "/robots.txt").text.splitlines())
    paths = [LINK, "/games/1", "/tables/1", "/routines", "/", "/lab", "/rules"]
    assert [path for path in paths if robots.can_fetch("any", path)] == ["/", "/lab", "/rules"]
