"""Each answer in docs/pattern.md, applied to a copy of the code, passes the check given for it."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.servers import ROOT, environment

EXERCISES = re.split("^### ", (ROOT / "docs/pattern.md").read_text("utf-8"), flags=re.MULTILINE)[1:]

PRINT_THE_TRACE_AND_SIMULATE = """
import os, sys
from bs4 import BeautifulSoup
from app.cli import main
from app.settings import read_settings
from app.web import create_app

page = create_app(read_settings(os.environ)).test_client().get(sys.argv[1]).text
print(*(answer.text for answer in BeautifulSoup(page, "html.parser").select(".answer")), sep="\\n")
main(sys.argv[2:])
"""


@pytest.fixture
def copy(tmp_path):
    for folder in ["app", "static", "templates"]:
        shutil.copytree(ROOT / folder, tmp_path / folder)
    return tmp_path


def changes(exercise):
    return re.findall("```diff\n--- (.*?)\n(.*?)```", exercise, re.DOTALL)


def apply(copy, file, diff):
    lines = diff.splitlines(keepends=True)
    before = "".join(line[1:] for line in lines if line[0] != "+")
    after = "".join(line[1:] for line in lines if line[0] != "-")
    source = (copy / file).read_text("utf-8")
    assert source.count(before) == 1
    (copy / file).write_text(source.replace(before, after), "utf-8")


def run(copy, *arguments):
    settings = environment(PYTHONPATH=copy, CRAPS_DATA_DIR=copy / "data")
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=copy, env=settings, capture_output=True, text=True)


def quoted(exercise, pattern):
    """The first piece of code in the text that matches."""
    return re.search(f"`({pattern})`", exercise)[1]


@pytest.mark.parametrize("exercise", [EXERCISES[0], EXERCISES[2]], ids=["a case", "a state"])
def test_the_page_and_the_exact_win_rate_follow_the_answer(copy, exercise):
    for change in changes(exercise):
        apply(copy, *change)

    address, command = quoted(exercise, r"/pattern\?.*?"), quoted(exercise, "craps .*?")
    done = run(copy, "-c", PRINT_THE_TRACE_AND_SIMULATE, address, *command.split()[1:])
    assert done.returncode == 0, done.stderr
    trace = re.findall("Outcome.*", done.stdout)
    assert trace == re.findall(r"`(Outcome\.\w+, .*?)`", exercise)
    assert re.search("Win rate.*= (.*)", done.stdout)[1] == quoted(exercise, r"\d+/\d+")


def test_the_if_chain_fails_its_test_until_it_has_the_same_change_as_the_state(copy):
    test = shutil.copy(ROOT / quoted(EXERCISES[1], "pytest .*?").split()[1], copy)
    for change, result in zip(
        changes(EXERCISES[1]), ["1 failed, 1 passed", "2 passed"], strict=True
    ):
        apply(copy, *change)
        assert result in run(copy, "-m", "pytest", "--disable-plugin-autoload", test).stdout
