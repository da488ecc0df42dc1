"""The recipes of docs/adding-a-bet.md, followed step by step on a copy of the code."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[3]
MANUAL = ROOT / "docs/adding-a-bet.md"

# Follows the manual's sessions, and then plays both bets through the pages.
PLAY = """
import doctest, sys
from click.testing import CliRunner
from app.cli import main
from app.settings import read_settings
from app.web import create_app

failed, attempted = doctest.testfile(sys.argv[1], module_relative=False)
assert attempted and not failed

app = create_app(read_settings({"CRAPS_DATA_DIR": "data"}))
app.config["WTF_CSRF_ENABLED"] = False
client = app.test_client()
table = client.post("/tables", data={"hands": 1}).location
assert 'name="big-6"' in client.get(table).text
assert 'name="all-inside"' in client.get(table).text
assert "A bet that 5, 6, 8 and 9 all roll before a 7" in client.get("/rules/casino").text

client.post(table, data={"thrown": 0, "big-6": 5, "all-inside": 5})
assert client.get(table).status_code == 200
client.post(table, data={"thrown": 1, "action": "leave"})
record = client.get(f"{table}/record.json")
assert record.json["status"] == "finished"
assert record.json["rolls"][0]["seats"][0]["bets_cents"] == {"big-6": 500, "all-inside": 500}
assert CliRunner().invoke(main, ["verify", "-"], input=record.text).exit_code == 0
"""


def test_the_recipes_for_a_new_bet_and_for_one_with_a_memory_work(tmp_path):
    for folder in ["app", "templates", "static"]:
        shutil.copytree(ROOT / folder, tmp_path / folder)
    rows = re.findall("```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    catalogue = tmp_path / "app/casino/rules/catalog.py"
    before, after = catalogue.read_text("utf-8").split("]\nFIRE")
    catalogue.write_text(f"{before}{''.join(rows)}]\nFIRE{after}", "utf-8")

    command = [sys.executable, "-E", "-X", "utf8", "-c", PLAY, MANUAL]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
