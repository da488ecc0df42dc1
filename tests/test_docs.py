"""The manual's examples, run as they are written."""

import doctest
import json
import math
import os
import re
import shlex
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice

import pytest
from click.testing import CliRunner

from app.cli import main
from app.web.shared.forms import LONGEST_LINK
from tests.player import Player
from tests.servers import ROOT, Gunicorn, free_port, wait_until


def example(page, language):
    text = (ROOT / "docs" / page).read_text("utf-8")
    (block,) = re.findall(f"```{language}\n(.*?)```", text, re.DOTALL)
    return block


def test_the_standard_library_check_passes_a_real_record_and_fails_a_changed_one(seat, tmp_path):
    def check(record):
        (tmp_path / "record.json").write_text(json.dumps(record))
        command = [sys.executable, "-IS", "-c", example("fairness.md", "python"), "record.json"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    record = seat(rounds=20).finish(phrase="é🎲").record
    assert record["fairness"]["commitment"] in check(record).stdout
    record["rounds"][0]["turns"][0]["rolls"][0][0] += 1
    assert "roll 0 differs" in check(record).stderr


def test_the_example_record_holds():
    result = CliRunner().invoke(main, ["verify", "-"], input=example("fairness.md", "json"))
    assert result.exit_code == 0


def test_the_example_simulation_prints_what_is_shown():
    command, _, output = example("playing.md", "console").partition("\n")
    assert CliRunner().invoke(main, shlex.split(command)[2:]).output == output


def test_the_session_that_shows_the_pattern_runs():
    found = doctest.testfile(str(ROOT / "docs/design.md"), module_relative=False, encoding="utf-8")
    assert (found.failed, found.attempted > 0) == (0, True)


@pytest.fixture
def visit_through_nginx(tmp_path, need):
    """Makes browsers that reach gunicorn through the manual's nginx configuration."""
    advice = "no nginx or openssl: install them (apt install nginx-light openssl)"
    nginx = need(shutil.which("nginx", path=os.environ["PATH"] + ":/usr/sbin"), advice)
    openssl = need(shutil.which("openssl"), advice)
    request = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
    names = "-subj /CN=craps -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([openssl, *request.split(), *names.split()], cwd=tmp_path, check=True)

    with Gunicorn(tmp_path, CRAPS_TRUSTED_PROXIES=1) as server:
        address = f"127.0.0.1:{free_port()}"
        site = (
            example("deploying.md", "nginx")
            .replace("listen 443", f"listen {address}")
            .replace("/etc/ssl/craps", str(tmp_path))
            .replace("/var/log/nginx", str(tmp_path))
            .replace("http://127.0.0.1:8000", server.url)
        )
        kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        folders = "".join(f"{kind}_temp_path {tmp_path / kind};" for kind in kinds)
        (tmp_path / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; events {}"
            f"http {{ access_log off; {folders} {site} }}"
        )

        def visit():
            player = Player(f"https://{address}")
            player.client.verify = str(tmp_path / "fullchain.pem")
            return player

        with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as proxy:
            try:
                wait_until((tmp_path / "nginx.pid").exists, seconds=10)
                yield visit
            finally:
                proxy.terminate()


def test_a_match_plays_through_nginx_with_tls(visit_through_nginx):
    player = visit_through_nginx()
    player.headers = {"X-Forwarded-Proto": "http", "X-Forwarded-Port": "1"}
    player.start(300).roll().finish()
    assert "Game Over" in player.text("h1")
    assert player.page.select_one("#address")["value"] == player.base + player.table
    assert [cookie.secure for cookie in player.client.cookies] == [True]


def test_nginx_lets_six_friends_play_from_one_address(visit_through_nginx):
    table = visit_through_nginx().get("/tables").submit().path

    def play(friend):
        for second in range(6):
            friend.request("GET", f"{table}/news?step=0")
            friend.get(table)
            for _ in range(2):
                friend.request("GET", f"{table}/preview")
            if second % 2:
                friend.request("POST", f"{table}/join", {"csrf_token": friend.value("csrf_token")})
            time.sleep(1)
        return {response.status_code for response in friend.seen}

    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(play, [visit_through_nginx() for _ in range(6)]))
    assert 429 not in set().union(*answers)


@pytest.mark.parametrize(
    ("method", "paths", "at_once", "per_second"),
    [
        ("GET", ["/games/ID", "/games/ID/log"], 21, 3),
        ("GET", ["/tables/ID/log", "/tables/ID/log?page=2"], 2, 1),
        ("GET", ["/tables/ID", "/tables/ID/preview"], 41, 25),
        ("GET", ["/tables/ID/transcript.txt", "/tables/ID/record.json"], 1, 1 / 2),
        ("POST", ["/lab", "/lab/"], 25, 1 / 6),
        ("GET", ["/lab/answer", "/lab/answer/?hands=1"], 25, 1 / 6),
    ],
    ids=["match pages", "table logs", "table pages", "downloads", "lab runs", "lab links"],
)
def test_nginx_holds_one_address_to_a_rate_that_requests_of_a_kind_share(
    visit_through_nginx, method, paths, at_once, per_second
):
    delayed = math.ceil(2 * per_second)
    player, began = visit_through_nginx(), time.monotonic()
    for path in islice(cycle(paths), at_once + delayed):
        assert player.request(method, path.replace("ID", "0" * 32)).status_code in (303, 400, 404)
    assert time.monotonic() - began > 0.95 * delayed / per_second


def test_nginx_does_not_count_opening_the_lab_as_a_run(visit_through_nginx):
    def status(_):
        return visit_through_nginx().request("GET", "/lab").status_code

    with ThreadPoolExecutor(12) as pool:
        assert 429 not in set(pool.map(status, range(12)))


def test_nginx_logs_no_routine(visit_through_nginx, tmp_path):
    visit_through_nginx().get("/lab?routine=%23secret")
    wait_until(lambda: "GET /lab" in (tmp_path / "craps.log").read_text(), seconds=10)
    assert "secret" not in (tmp_path / "craps.log").read_text()


def test_the_labs_longest_link_passes_through_nginx(visit_through_nginx):
    player = visit_through_nginx().get("/lab")
    text = "cash out #".ljust(3000, "x").replace("x", "é", 30)
    player.submit(routine=text, hands=None, **{"buy-in": None})
    assert LONGEST_LINK - 50 < len(player.path) <= LONGEST_LINK
    assert player.response.status_code == 200


def test_every_link_in_the_manual_leads_to_a_file_and_a_heading():
    links = [
        (page.parent / path if path else page, anchor)
        for page in [ROOT / "README.md", ROOT / "CHANGELOG.md", *ROOT.glob("docs/*.md")]
        for path, anchor in re.findall(r"]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    ]
    assert len(links) > 20
    for target, anchor in links:
        assert target.is_file()
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [
                heading.lower().replace(" ", "-").replace(".", "") for heading in headings
            ], target
