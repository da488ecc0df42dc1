"""Installed away from the checkout, `craps` serves a match with its templates and styles."""

import shutil
import subprocess
import sys

from tests.player import Player
from tests.servers import ROOT, environment

PIP = [sys.executable, "-m", "pip", "--quiet"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index", "--no-cache-dir"]


def wheel(folder):
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def test_a_copy_installed_from_a_wheel_plays_a_match(tmp_path):
    install_and_play(wheel(tmp_path / "source"), tmp_path)


def test_a_copy_installed_from_git_plays_a_match(tmp_path, need):
    git, folder = (
        need(shutil.which("git"), "no git: install it (apt install git)"),
        tmp_path / "git",
    )
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    for command in (["init", "-q"], ["add", "."], [*identity, "commit", "-qm", "Copy"]):
        subprocess.run([git, *command], cwd=folder, check=True)
    install_and_play(f"git+{folder.as_uri()}", tmp_path)


def install_and_play(package, tmp_path):
    site = tmp_path / "site"
    subprocess.run([*PIP, "install", *OFFLINE, "--target", site, package], check=True)
    # Only the installed copy has this mark, so the checkout cannot be standing in for it.
    with (site / "app/static/shared/base.css").open("a") as styles:
        styles.write("/* installed */")

    settings = environment(PYTHONPATH=site, CRAPS_DATA_DIR=tmp_path / "data", PORT=0)
    with subprocess.Popen(
        [site / "bin/craps"], cwd=tmp_path, env=settings, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = server.stdout.readline().split()[2]
            player = Player(address.rstrip("/")).start(3).roll().finish()
            styles = player.request("GET", player.page.select_one("[rel=stylesheet]")["href"])
        finally:
            server.terminate()
    assert address.startswith("http://127.0.0.1:")
    assert "Game Over" in player.text("h1")
    assert "/* installed */" in styles.text
