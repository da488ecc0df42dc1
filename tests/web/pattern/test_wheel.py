"""Installed away from the checkout, the page shows the installed code."""

import subprocess
import sys

from bs4 import BeautifulSoup

from tests.servers import environment
from tests.test_install import OFFLINE, PIP, wheel

PRINT_THE_PAGE = """
import os, pathlib, sys
from app.settings import read_settings
from app.web import create_app

client = create_app(read_settings(os.environ)).test_client()
pathlib.Path(sys.argv[1]).write_text("# The file changes, and the running code does not.")
sys.stdout.buffer.write(client.get("/pattern?rolls=12").data)
"""


def test_an_installed_copy_shows_and_marks_the_code_that_it_runs(tmp_path):
    site, package = tmp_path / "site", wheel(tmp_path / "source")
    subprocess.run([*PIP, "install", *OFFLINE, "--target", site, package], check=True)
    # Only the installed copy has this rule, so the checkout cannot be standing in for it.
    states = site / "app/game/states.py"
    states.write_bytes(states.read_bytes().replace(b"case 7 | 11:", b"case 7 | 11 | 12:"))

    printed = subprocess.check_output(
        [sys.executable, "-c", PRINT_THE_PAGE, states],
        cwd=tmp_path,
        env=environment(PYTHONPATH=site, CRAPS_DATA_DIR=tmp_path / "data"),
    )
    page = BeautifulSoup(printed.decode(), "html.parser")
    marked = [line.text.strip() for line in page.select(".source mark")]
    assert marked == ["case 7 | 11 | 12:", "return Outcome.NATURAL, self"]
    assert page.select_one(".arrow.lit .when").text == "7, 11, 12"
