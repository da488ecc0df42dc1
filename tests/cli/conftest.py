import pytest
from click.testing import CliRunner

from app.cli import main


@pytest.fixture
def data(tmp_path):
    """The data folder that `make_app` uses."""
    return tmp_path / "data"


@pytest.fixture
def craps(data):
    """Runs a command on that folder. A traceback fails the test."""

    def run(*arguments, input=None, **settings):
        unset = dict.fromkeys(["DATABASE_URL", "SECRET_KEY"])
        environ = unset | {"CRAPS_DATA_DIR": str(data)} | settings
        words = [str(argument) for argument in arguments]
        return CliRunner().invoke(main, words, input, environ, catch_exceptions=False)

    return run
