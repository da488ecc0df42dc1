import os
import shutil

import pytest
from hypothesis import settings
from jinja2 import FileSystemBytecodeCache

from app.game.dice import FairDice, ScriptedDice
from app.settings import read_settings
from app.storage.database.engines import open_database
from app.web import create_app
from tests.databases import DATABASES, empty_database
from tests.player import Player, faces
from tests.servers import Postgres, postgres_programs

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)  # before `-m` selects by marker
def pytest_collection_modifyitems(items):
    for item in items:
        if "need" in item.fixturenames:
            item.add_marker("external")


@pytest.fixture(scope="session")
def need():
    """Skips a test whose program is missing, or fails it where skips are not allowed.

    A test that uses this, itself or through another fixture, belongs to `make test-external`.
    """

    def check(found, advice):
        if not found:
            (pytest.fail if os.environ.get("CRAPS_TESTS_NO_SKIP") else pytest.skip)(advice)
        return found

    return check


@pytest.fixture(scope="session")
def postgres(need):
    programs = need(postgres_programs(), "no PostgreSQL: install it (apt install postgresql)")
    with Postgres(programs) as cluster:
        yield cluster


@pytest.fixture(params=DATABASES)
def database(request):
    """The settings for an empty database of each kind."""
    return empty_database(request)


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    """Shared by every app, since compiling the templates costs more than most tests do."""
    return FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))


@pytest.fixture(scope="session")
def empty_data_folder(tmp_path_factory):
    """A data folder with a migrated database, which is quicker to copy than to make again."""
    found = read_settings({"CRAPS_DATA_DIR": str(tmp_path_factory.mktemp("empty") / "data")})
    open_database(found.database_url).dispose()
    return found.data_dir


@pytest.fixture
def make_app(tmp_path, compiled_templates, empty_data_folder):
    """Apps made in one test share a data folder, as restarts of one server do."""
    apps = []

    def make(rolls=None, wagers=(20,) * 1000, **environ):
        script = ScriptedDice([faces(roll) for roll in rolls or []], wagers)
        found = read_settings({"CRAPS_DATA_DIR": str(tmp_path / "data"), **environ})
        if "DATABASE_URL" not in environ and not found.data_dir.exists():
            shutil.copytree(empty_data_folder, found.data_dir)
        apps.append(create_app(found, FairDice if rolls is None else lambda seed, phrase: script))
        apps[-1].jinja_env.bytecode_cache = compiled_templates
        return apps[-1]

    yield make
    for app in apps:
        app.extensions["store"].engine.dispose()


@pytest.fixture
def seat(make_app):
    """A player at a new game. With no rolls given, the dice are the real ones."""

    def sit(rolls=None, rounds=3, **options):
        return Player(make_app(rolls, **options)).start(rounds)

    return sit
