"""The cookie that tells one browser's games from another's."""

import json
import time

import pytest
import sqlalchemy as sa

from tests.player import Player
from tests.storage.samples import FIXTURES, load_version_1

DAY = 86_400


@pytest.fixture
def set_clock(monkeypatch):
    return lambda now: monkeypatch.setattr(time, "time", lambda: now)


def renews(player, method, *request):
    return "Set-Cookie" in player.request(method, *request).headers


def test_the_cookie_is_private_and_lasts_400_days(seat):
    player = seat()
    assert "; HttpOnly; Path=/; SameSite=Lax" in player.seen[0].headers["Set-Cookie"]
    expires = player.client.get_cookie("craps_session").expires
    assert round((expires.timestamp() - time.time()) / DAY) == 400


def test_the_cookie_is_renewed_by_a_move_and_not_by_a_look(seat):
    player = seat([4])
    for path in [player.table, "/static/0/shared/base.css", "/missing", "/healthz"]:
        assert not renews(player, "GET", path)
    assert renews(player, "POST", *player.form(wager=10))


def test_a_cookie_from_version_1_1_keeps_its_games(seat):
    player = seat([4])
    with player.client.session_transaction() as session:
        session["renewed"] = "0123abcd"  # only that version wrote this
    assert player.roll().rolls == [[2, 2]]


def test_a_scripted_move_changes_to_a_new_key_at_once(seat, make_app):
    player = seat(rounds=9, SECRET_KEY="old")
    player.headers["Prefer"] = "return=representation"
    for fallbacks in ("old", ""):
        cookie = player.client.get_cookie("craps_session")
        player.client = make_app(SECRET_KEY="new", SECRET_KEY_FALLBACKS=fallbacks).test_client()
        player.client.set_cookie(cookie.key, cookie.value)
        assert player.roll().status == 200


def test_the_400_days_run_from_the_last_move(seat, set_clock):
    player, now = seat(rounds=9), time.time()
    for day in (399, 798):
        set_clock(now + day * DAY)
        assert player.roll().status == 303
    set_clock(now + (798 + 401) * DAY)
    assert player.get(player.table).status == 404


def test_a_cookie_and_open_forms_from_version_1_still_work(make_app, tmp_path, set_clock):
    saved = json.loads((FIXTURES / "browser-1.json").read_bytes())
    url = f"sqlite:///{tmp_path}/old.sqlite3"
    load_version_1(sa.create_engine(url, poolclass=sa.NullPool))
    set_clock(saved["saved_at"] + 30 * DAY)
    player = Player(make_app(DATABASE_URL=url, SECRET_KEY=saved["secret_key"]))
    player.client.set_cookie("craps_session", saved["cookie"])
    player.table = saved["move_form"][0]

    before = player.rolls
    assert player.post(*saved["move_form"]).status == 303
    assert len(player.rolls) == len(before) + 1
    assert player.post(*saved["start_form"]).status == 303
    assert player.app.extensions["store"].lists.verdicts("owner").total() == 5
