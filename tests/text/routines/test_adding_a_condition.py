"""The recipe of docs/adding-a-condition.md, followed step by step on a copy of the code."""

import re
import shutil
import subprocess
import sys

from tests.servers import ROOT

MANUAL = ROOT / "docs/adding-a-condition.md"
# For each step, its file and the line that its code goes after.
STEPS = [
    ("casino/routines/conditions.py", r"\Z"),
    ("text/routines/grammar.lark", r"\nevent:.*\n"),
    ("text/routines/conditions.py", r"match clause.rule:\n"),
    ("text/routines/reading.py", r"def _condition.*\n +match one:\n"),
    ("text/advice/forms.py", r"\nCONDITIONS = \{\n"),
]
PLAY = """
import doctest, sys
from app.settings import read_settings
from app.web import create_app

failed, attempted = doctest.testfile(sys.argv[1], module_relative=False)
assert attempted and not failed

client = create_app(read_settings({"CRAPS_DATA_DIR": "data"})).test_client()
fields = {"routine": "$1 hard 6\\nhard roll: $5 field", "hands": 1}
answer = client.get("/lab/answer", query_string=fields)
assert answer.status_code == 200
assert "One of your hardways wins" in answer.text
"""


def test_the_recipe_for_a_new_condition_works(tmp_path):
    for folder in ["app", "templates", "static"]:
        shutil.copytree(ROOT / folder, tmp_path / folder)
    blocks = re.findall("```(?:python|lark)\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    for (name, after), code in zip(STEPS, blocks, strict=True):
        source = (tmp_path / "app" / name).read_text("utf-8")
        at = re.search(after, source).end()
        (tmp_path / "app" / name).write_text(source[:at] + code + source[at:], "utf-8")

    command = [sys.executable, "-E", "-X", "utf8", "-c", PLAY, MANUAL]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
