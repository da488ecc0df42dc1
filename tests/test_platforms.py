"""What container platforms and browsers expect of the two servers and of the image."""

import json
import re
import runpy
import socket
import subprocess
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from tests.player import Player
from tests.servers import ROOT, Gunicorn, environment, free_port


@pytest.fixture
def configured(monkeypatch):
    def read(**settings):
        monkeypatch.setattr("os.environ", environment(**settings))
        return runpy.run_path(str(ROOT / "gunicorn.conf.py"))

    return read


@pytest.mark.parametrize("port", ["", "x"])
def test_gunicorn_keeps_to_loopback_unless_given_a_port(configured, port):
    assert configured(PORT=port)["bind"] == ["127.0.0.1:8000"]


def test_gunicorn_listens_on_ipv4_alone_where_there_is_no_ipv6(configured, monkeypatch):
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: False)
    assert configured(PORT=9000)["bind"] == ["0.0.0.0:9000"]


def loopbacks():
    """One address for each kind that this machine has."""
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return ["127.0.0.1"]
    return ["127.0.0.1", "[::1]"]


def test_given_a_port_gunicorn_answers_on_ipv4_and_ipv6(tmp_path):
    server = Gunicorn(tmp_path)
    server.command = [sys.executable, "-m", "gunicorn", "wsgi:app"]
    server.environment["PORT"] = str(server.port)
    with server:
        for host in loopbacks():
            assert Player(f"http://{host}:{server.port}").get("/").status == 200


@pytest.mark.parametrize(
    ("settings", "workers"), [({}, 2), ({"WEB_CONCURRENCY": 5}, 5), ({"WEB_CONCURRENCY": 0}, 1)]
)
def test_the_platform_may_set_the_number_of_workers(configured, settings, workers):
    assert configured(**settings)["workers"] == workers


def test_gunicorn_keeps_an_idle_connection_longer_than_a_load_balancer_does(configured):
    assert configured()["keepalive"] > 60


def test_craps_serve_answers_sixty_browsers_that_each_hold_six_connections(tmp_path):
    port = free_port()
    command = [sys.executable, "-c", "from app.cli import main; main()", "serve"]
    settings = environment(CRAPS_DATA_DIR=tmp_path, PORT=port)
    with ExitStack() as stack:
        server = subprocess.Popen(command, cwd=ROOT, env=settings, stdout=subprocess.PIPE)
        stack.enter_context(server)
        stack.callback(server.terminate)
        assert server.stdout.readline().startswith(b"Play at")
        # A timeout shorter than the server's for idle connections, so none may wait for that.
        connections = [HTTPConnection("127.0.0.1", port, timeout=8) for _ in range(60 * 6)]
        for connection in connections:
            stack.enter_context(closing(connection)).request("GET", "/healthz")
            assert connection.getresponse().read() == b"ok\n"


@pytest.mark.parametrize("prefix", ["", "/craps"])
def test_the_images_health_check_tells_a_sound_server_from_a_broken_one(tmp_path, prefix):
    (command,) = re.findall(r"^HEALTHCHECK .* CMD (.*)", (ROOT / "Dockerfile").read_text(), re.M)
    with Gunicorn(tmp_path, SCRIPT_NAME=prefix) as server:
        check = [sys.executable, *json.loads(command)[1:]]
        settings = server.environment | {"PORT": str(server.port)}
        assert subprocess.run(check, env=settings).returncode == 0
        (tmp_path / "data/craps.sqlite3").unlink()
        assert subprocess.run(check, env=settings).returncode == 1
