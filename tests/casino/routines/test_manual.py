"""The manual's recipes, followed step by step on a copy of the code."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from app.casino.rules.layout import DEFAULT_LAYOUT
from app.cli import main
from app.text.routines.parser import read_routine, read_text

ROOT = Path(__file__).parents[3]

# Prints the form that opens a table, and then the table.
OPEN_A_TABLE = """
from app.settings import read_settings
from app.web import create_app

app = create_app(read_settings({"CRAPS_DATA_DIR": "data"}))
app.config["WTF_CSRF_ENABLED"] = False
client = app.test_client()
print(client.get("/tables").text)
print(client.post("/tables", data={"hands": 1, "buy-in": 100}, follow_redirects=True).text)
"""


def examples(page, language):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return re.findall(f"```{language}\n(.*?)```", text, re.DOTALL)


@pytest.fixture
def copy(tmp_path):
    for folder in ["app", "templates", "static"]:
        shutil.copytree(ROOT / folder, tmp_path / folder)
    return tmp_path


def insert(file, lines, before):
    text = file.read_text("utf-8")
    assert text.count(before) == 1
    file.write_text(text.replace(before, lines + before), "utf-8")


def python(folder, *arguments):
    command = [sys.executable, "-E", "-X", "utf8", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_recipe_for_a_new_strategy_works(copy):
    function, entry, line = examples("computers.md", "python")
    insert(copy / "app/casino/routines/strategies.py", function, before="STRATEGIES = {")
    insert(copy / "app/casino/routines/strategies.py", entry, before='    "rival":')
    insert(copy / "app/text/table/wording.py", line, before='    "rival":')
    arguments = ["compare", "hard-eight", "--tables", "100", "--seed", "1", "--json"]
    (seat,) = json.loads(python(copy, "-c", "import app.cli; app.cli.main()", *arguments))["seats"]
    assert seat["strategy"] == "hard-eight"
    assert seat["p5_net_cents"] < 0 < seat["p95_net_cents"]
    assert "$5 on the hard 8, all night." in python(copy, "-c", OPEN_A_TABLE)


def test_the_example_comparison_prints_what_is_shown():
    (example,) = examples("computers.md", "console")
    command, _, output = example.partition("\n")
    assert CliRunner().invoke(main, shlex.split(command)[2:]).output == output


def test_the_example_record_of_a_table_holds():
    (record,) = examples("fairness.md", "json table")
    assert CliRunner().invoke(main, ["verify", "-"], input=record).exit_code == 0


def test_the_standard_library_check_reads_a_tables_record():
    (check,) = examples("fairness.md", "python")
    printed = python(ROOT, "-IS", "-c", check, "tests/fixtures/record-2.json")
    assert printed.startswith("17 rolls follow")


def test_every_routine_call_and_condition_in_the_manual_is_read():
    text = (ROOT / "docs/routines.md").read_text("utf-8")

    def rows(heading):
        table = text.partition(f"\n| {heading}")[2].partition("\n\n")[0]
        return [row.split("|")[1:-1] for row in table.splitlines()[2:]]

    def first_column(heading):
        return [typed for first, _ in rows(heading) for typed in re.findall("`(.*?)`", first)]

    def read(typed):
        return read_routine(typed.strip("` "), DEFAULT_LAYOUT).lines

    conditions = [f"{condition}: bets on" for condition in first_column("Condition")]
    written = [*examples("routines.md", "routine"), *first_column("Call"), *conditions]
    assert len(set(map(read, written))) > 35
    for refused, _, rewrite in rows("Refused"):
        (mistake,) = read_text(refused.strip("` "), DEFAULT_LAYOUT).mistakes
        assert [one.text for one in mistake.rewrites] == [rewrite.strip("` ")]
    assert {read(loose) == read(plain) for loose, plain in rows("You may type")} == {True}
