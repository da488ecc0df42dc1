"""Whatever a browser sends, nothing rolls twice, and the answer is a proper page."""

import io
import time

import pytest

from tests.player import Player


def test_a_form_sent_twice_rolls_once(seat):
    player = seat([4, 5])
    form = player.form(action="roll", wager=10)
    player.post(*form).post(*form)
    assert (player.status, player.rolls) == (303, [[2, 2]])
    assert "already moved on" in player.text(".notice")


def test_a_move_in_a_game_that_another_tab_finished_says_that_it_changed_nothing(seat):
    player = seat()
    form = player.form(wager=10)
    assert "changed nothing" in player.finish().post(*form).text(".notice")


@pytest.mark.parametrize("step", [None, "", "-1", "1", "x", "9" * 5000])
def test_a_form_for_another_step_changes_nothing(seat, step):
    player = seat([]).roll(step=step, wager="nonsense")
    assert (player.status, player.rolls) == (303, [])


def test_an_old_cookie_takes_no_loss_back(seat):
    player = seat([2, 7])
    cookie, form = player.client.get_cookie("craps_session").value, player.form(wager=10)
    player.roll()
    player.client.set_cookie("craps_session", cookie)
    assert "Your current winnings: -$10" in player.post(*form).text()


def test_a_form_left_open_for_a_year_still_works(seat, monkeypatch):
    player, later = seat([4]), time.time() + 365 * 86_400
    monkeypatch.setattr(time, "time", lambda: later)
    assert player.roll().rolls == [[2, 2]]


def test_a_get_changes_no_game(seat):
    player = seat([4]).roll()
    before = player.record
    for page in ["", "/give-up", "/delete", "/log"]:
        for method in ["GET", "HEAD"]:
            address = f"{player.table}{page}?action=roll&step=1&odds=5"
            assert player.request(method, address).status_code == 200
    assert player.record == before


def test_another_browser_can_neither_see_nor_move_a_game_in_play(seat):
    owner = seat([4]).roll()
    other = Player(owner.app).start(1)
    token = other.value("csrf_token")
    for page in ["", "/log", "/transcript.txt", "/record.json", "/give-up", "/delete"]:
        assert other.get(owner.table + page).status == 404
        assert Player(owner.app).get(owner.table + page).status == 404
    for page in ["", "/give-up", "/delete"]:
        assert other.post(owner.table + page, {"csrf_token": token, "step": 1}).status == 404
    assert (owner.record["status"], owner.rolls) == ("playing", [[2, 2]])


def without_cookies(player):
    return Player(player.app).post(*player.form())


def chunked(player):
    body = f"csrf_token={player.value('csrf_token')}&step=0&wager=1&x={'x' * 17_000}"
    response = player.client.post(
        player.table,
        input_stream=io.BytesIO(body.encode()),
        content_type="application/x-www-form-urlencoded",
        headers={"Transfer-Encoding": "chunked"},
        environ_overrides={"wsgi.input_terminated": True},
    )
    return player._show(response)


@pytest.mark.parametrize(
    ("mishap", "status", "cause"),
    [
        (lambda player: player.roll(csrf_token=None), 400, "CSRF token is missing"),
        (lambda player: player.roll(csrf_token="é"), 400, "CSRF token is invalid"),
        (without_cookies, 400, "Cookies are blocked"),
        (lambda player: player.get("/games/" + "0" * 32), 404, "not found"),
        (lambda player: player.get("/games/%00"), 404, "not found"),
        (lambda player: player.get(player.table + "/log?page=2"), 404, "not found"),
        (lambda player: player.get("/games?page=²"), 404, "not found"),
        (lambda player: player.post("/rules", {}), 405, "not allowed"),
        (lambda player: player.roll(phrase="x" * 17_000), 413, "16 KB"),
        (chunked, 413, "16 KB"),
        (lambda player: player.press("cheat"), 422, "action is unknown"),
        (lambda player: player.roll(line="field"), 422, "line is unknown"),
    ],
)
def test_a_bad_request_gets_its_cause_and_a_way_forward(seat, mishap, status, cause):
    player = seat([])
    answer = mishap(player)
    assert answer.status == status
    assert cause in answer.text()
    assert answer.page.select("main a.button, main form")
    assert player.record["rounds"] == []


def test_an_unforeseen_fault_shows_no_traceback_and_saves_nothing(seat):
    player = seat([7]).roll()  # the script has no roll for the computer
    assert (player.status, player.text("h1")) == (500, "Something went wrong")
    assert "IndexError" not in player.response.text
    assert player.record["rounds"] == []
