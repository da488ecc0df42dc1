import pytest

from tests.player import Player


@pytest.fixture
def reader(make_app):
    """A browser at the start of the page. The app's own dice have no rolls to give."""
    return Player(make_app(rolls=[])).get("/pattern")
