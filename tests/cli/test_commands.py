import subprocess
import sys
from importlib.metadata import version

import pytest
from click.testing import CliRunner

from app.cli import main
from tests.servers import ROOT


@pytest.mark.parametrize(
    "arguments",
    [
        ["verify", "tests/fixtures/record-1.json"],
        ["simulate", "--rounds=1"],
        ["compare", "molly", "--tables=1"],
    ],
)
def test_offline_commands_load_neither_flask_nor_sqlalchemy(arguments):
    code = "import sys, app.cli; app.cli.main(standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code, *arguments], cwd=ROOT, text=True)
    assert {"click", "flask", "sqlalchemy"} & set(loaded.split()) == {"click"}


def test_help_lists_the_commands_and_nothing_else_is_one():
    listed = CliRunner().invoke(main, ["--help"]).output.partition("Commands:")[2]
    assert {"backup", "compare", "prune", "restore", "serve", "simulate", "verify"} <= set(
        listed.split()
    )
    assert "No such command" in CliRunner().invoke(main, ["_shared"]).output


def test_version_names_the_installed_release_and_serves_nothing(craps):
    assert craps("--version").output == f"craps {version('craps')}\n"
