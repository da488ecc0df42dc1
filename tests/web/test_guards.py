import pytest

from tests.player import Player

FORWARDED = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "craps.example.com"}


def test_every_response_has_the_security_headers(seat):
    player = seat().roll(wager="bad").get("/missing").get("/rules").get("/static/0/shared/base.css")
    for response in player.seen:
        policy = response.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert "frame-ancestors 'none'" in policy
        assert "manifest-src 'self'" in policy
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


OURS, THEIRS = "https://craps.example.com", "https://other.example.com"


def start_over_https(make_app, headers):
    player = Player(make_app(CRAPS_TRUSTED_PROXIES="1"))
    form = player.get("/").form(rounds=1)
    player.headers = FORWARDED | headers
    return player.post(*form)


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Origin": OURS},
        {"Referer": f"{OURS}/"},
        {"Origin": "null", "Referer": f"{OURS}/"},
        {"Origin": "null", "Sec-Fetch-Site": "same-origin"},
        {"X-Forwarded-Port": "8080", "Origin": OURS},
        {"X-Forwarded-Port": "8080", "Referer": f"{OURS}/"},
        {"X-Forwarded-Port": "8080", "Sec-Fetch-Site": "same-origin"},
        {"X-Forwarded-Port": "443", "Origin": OURS},
        {"X-Forwarded-Port": "443", "Origin": OURS, "X-Forwarded-Host": "craps.example.com:81"},
        {"X-Forwarded-Port": "8443", "Origin": f"{OURS}:8443"},
    ],
    ids=str,
)
def test_over_https_our_own_form_is_taken_whatever_is_left_unsaid(make_app, headers):
    assert start_over_https(make_app, headers).status == 303


@pytest.mark.parametrize(
    "headers",
    [
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site", "Origin": THEIRS},
        {"Origin": THEIRS},
        {"Origin": THEIRS, "X-Forwarded-Port": "8080"},
        {"Origin": THEIRS, "Referer": f"{OURS}/"},
        {"Origin": "null"},
        {"Origin": f"{OURS}:8443"},
        {"Origin": "http://craps.example.com"},
        {"Referer": f"{OURS}.example.org/"},
    ],
    ids=str,
)
def test_a_form_from_another_site_is_refused_even_with_a_good_token(make_app, headers):
    player = start_over_https(make_app, headers)
    assert player.status == 400
    assert "sent from another site" in player.text()


def test_a_proxy_that_the_app_was_not_told_of_does_not_stop_play(make_app):
    player = Player(make_app())
    player.headers = {"Origin": OURS}
    assert player.start(1).status == 303


@pytest.mark.parametrize(
    ("referrer", "site"),
    [(OURS, OURS), (f"{OURS}:81", f"{OURS}:81"), ("", f"{OURS}:8443"), (THEIRS, f"{OURS}:8443")],
)
def test_an_address_to_share_has_our_own_pages_port_or_else_the_proxys(make_app, referrer, site):
    player = start_over_https(make_app, {}).finish()
    player.headers |= {"X-Forwarded-Port": "8443", "Referer": referrer}
    assert player.get(player.path).page.select_one("#address")["value"] == site + player.path


def test_another_site_on_our_host_has_no_say_in_an_address_to_share(make_app):
    player = start_over_https(make_app, {"X-Forwarded-Port": "443"}).finish()
    player.headers |= {"Referer": f"{OURS}:81/", "Sec-Fetch-Site": "same-site"}
    assert player.get(player.path).page.select_one("#address")["value"] == OURS + player.path


def test_a_tables_address_stays_out_of_search_engines(make_app):
    response = make_app().test_client().get("/tables/" + "0" * 32)
    assert response.headers["X-Robots-Tag"] == "noindex"


def test_a_form_may_hold_three_routines_of_3000_characters_in_any_script(seat):
    routines = dict.fromkeys("abc", "\N{GAME DIE}" * 3000)
    assert seat([4]).roll(**routines).status == 303
