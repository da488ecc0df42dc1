import gzip
import time

import pytest

from tests.player import Player

FORWARDED = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "craps.example.com"}


def test_every_response_has_the_security_headers(seat):
    player = seat().roll(wager="bad").get("/missing").get("/rules").get("/static/base.css")
    for response in player.seen:
        policy = response.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy
        assert response.headers["X-Content-Type-Options"] == "nosniff"
        assert response.headers["Referrer-Policy"] == "same-origin"


def test_game_pages_stay_out_of_shared_caches_and_search_engines(seat):
    player = seat().finish()
    for page in ["", "/log", "/transcript.txt", "/record.json"]:
        headers = player.request("GET", player.table + page).headers
        assert (headers["Cache-Control"], headers["X-Robots-Tag"]) == (
            "private, no-store",
            "noindex",
        )


def test_the_cookie_is_private_lasts_400_days_and_is_renewed_by_a_move_not_a_look(seat):
    player = seat()
    for path in [player.table, "/static/base.css", "/missing", "/healthz"]:
        assert "Set-Cookie" not in player.request("GET", path).headers
    response = player.request("POST", *player.form(wager=10))
    assert "; HttpOnly; Path=/; SameSite=Lax" in response.headers["Set-Cookie"]
    expires = player.client.get_cookie("craps_session").expires
    assert round(expires.timestamp() / 86_400 - time.time() / 86_400) == 400


@pytest.mark.parametrize("proxies", [0, 1])
def test_forwarded_headers_count_only_when_the_operator_says_so(make_app, proxies):
    client = make_app(CRAPS_TRUSTED_PROXIES=str(proxies)).test_client()
    headers = client.get("/", headers=FORWARDED).headers
    assert ("Secure" in headers["Set-Cookie"]) is bool(proxies)
    assert ("Strict-Transport-Security" in headers) is bool(proxies)


@pytest.mark.parametrize(
    ("proxies", "second", "status"),
    [(0, "192.0.2.2", 429), (1, "192.0.2.2", 303), (1, "192.0.2.2, 192.0.2.1", 429)],
)
def test_a_client_cannot_choose_its_own_address(make_app, proxies, second, status):
    player = Player(make_app(CRAPS_GAMES_PER_HOUR="1", CRAPS_TRUSTED_PROXIES=str(proxies)))
    player.headers = {"X-Forwarded-For": "192.0.2.1"}
    player.start(1).headers = {"X-Forwarded-For": second}
    assert player.get("/").submit(rounds=1).status == status


def test_too_many_new_games_get_a_429_that_says_when_and_play_goes_on(seat):
    player = seat([4], CRAPS_GAMES_PER_HOUR="2").get("/").submit(rounds="bad").start(1)
    assert player.get("/").submit(rounds=1).status == 429
    assert "Try again in 60 minutes" in player.text()
    assert 3500 < int(player.response.headers["Retry-After"]) <= 3600
    assert player.get(player.table).roll().rolls == [[2, 2]]


def test_a_limit_of_0_is_no_limit(seat):
    assert seat(CRAPS_GAMES_PER_HOUR="0").start(1).status == 303


def test_static_files_are_compressed_and_kept_only_under_their_own_version(seat):
    player = seat()
    player.headers = {"Accept-Encoding": "gzip"}
    address = player.page.select_one("link[rel=stylesheet]")["href"]
    response = player.request("GET", address)
    assert b"--gold" in gzip.decompress(response.data)
    assert "immutable" in response.headers["Cache-Control"]
    assert player.request("GET", address + "0").headers["Cache-Control"] == "no-cache"
