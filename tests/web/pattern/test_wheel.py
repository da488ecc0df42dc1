"""Installed away from the checkout, the page shows the installed code."""

import subprocess

from tests.player import Player
from tests.servers import environment
from tests.test_install import OFFLINE, PIP, wheel


def test_an_installed_copy_shows_and_marks_the_code_that_it_runs(tmp_path, need):
    site, package = tmp_path / "site", wheel(tmp_path / "source", need)
    subprocess.run([*PIP, "install", *OFFLINE, "--target", site, package], check=True)
    # Only the installed copy has this rule, so the checkout cannot be standing in for it.
    states = site / "app/game/states.py"
    released = states.read_text("utf-8")
    states.write_text(released.replace("case 7 | 11:", "case 7 | 11 | 12:"), "utf-8")

    settings = environment(PYTHONPATH=site, CRAPS_DATA_DIR=tmp_path / "data", PORT=0)
    with subprocess.Popen(
        [site / "bin/craps"], cwd=tmp_path, env=settings, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = server.stdout.readline().split()[2]
            states.write_text(released, "utf-8")  # the file changes, and the running code does not
            reader = Player(address.rstrip("/")).get("/pattern?rolls=12")
        finally:
            server.terminate()
    assert reader.text("mark") == "case 7 | 11 | 12: return Outcome.NATURAL, self"
    assert reader.text(".arrow.lit .when") == "7, 11, 12"
