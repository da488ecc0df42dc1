"""Whatever a browser sends, nothing rolls twice, and the answer is a proper page."""

import io
import time

import pytest

from tests.player import Player


@pytest.mark.parametrize("action", ["roll", "finish-turn", "finish-game"])
@pytest.mark.parametrize(("before", "typed"), [(0, {"wager": "$12"}), (1, {"odds": "5"}), (1, {})])
def test_a_form_sent_twice_moves_once_and_ends_on_its_result(seat, action, before, typed):
    player = seat([4, 5, 4, 7] * 3)
    for _ in range(before):
        player.roll()
    form = player.form(action=action, **typed)
    record, text = player.post(*form).record, player.text()
    assert (player.post(*form).status, player.record, player.text()) == (303, record, text)


@pytest.mark.parametrize(
    "other",
    [
        {"wager": 11},
        {"line": "dont-pass"},
        {"phrase": "mine"},
        {"action": "finish-turn"},
        {"action": "finish-game"},
    ],
)
def test_a_different_move_from_an_earlier_position_says_that_it_changed_nothing(seat, other):
    player = seat([4])
    form = player.form(**other)
    assert "already moved on" in player.roll().post(*form).text(".notice")
    assert player.rolls == [[2, 2]]


@pytest.mark.parametrize("before", [0, 1])
@pytest.mark.parametrize(
    ("made", "stale"),
    [("finish-turn", "roll"), ("finish-game", "roll"), ("finish-game", "finish-turn")],
)
def test_a_shorter_move_at_the_same_bet_is_no_second_press_of_a_finish(seat, before, made, stale):
    player = seat([4, 5, 4, 7] * 3)
    for _ in range(before):
        player.roll()
    form = player.form(action=stale)
    assert "already moved on" in player.press(made).post(*form).text(".notice")


def test_a_roll_that_ends_a_round_shows_no_warning_when_sent_twice(seat):
    player = seat([7, 4, 5, 7])
    form = player.form()
    assert not player.post(*form).post(*form).text(".notice")


def test_giving_up_twice_or_going_back_afterwards_shows_no_warning(seat):
    player = seat([4]).roll().follow("Give up instead")
    address, fields = player.form()
    assert player.post(address, fields).post(address, fields).text("h1").endswith("No Contest")
    assert not player.text(".notice")
    assert player.get(address).response.headers["Location"] == player.table
    assert not player.get(player.table).text(".notice")


def test_giving_up_a_game_that_has_finished_says_that_it_changed_nothing(seat):
    player = seat()
    form = player.follow("Give up instead").form()
    assert "changed nothing" in player.get(player.table).finish().post(*form).text(".notice")


def test_a_move_in_a_game_that_another_tab_finished_says_that_it_changed_nothing(seat):
    player = seat()
    form = player.form(wager=15)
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
    body = f"csrf_token={player.value('csrf_token')}&step=0&wager=1&x={'x' * 132_000}"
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
        (lambda player: player.roll(phrase="x" * 132_000), 413, "128 KB"),
        (chunked, 413, "128 KB"),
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
