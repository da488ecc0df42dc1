"""For fixtures that run a test on each kind of database."""

import pytest

DATABASES = ["sqlite", pytest.param("postgres", marks=pytest.mark.external)]


def empty_database(request):
    """The settings for an empty database, in a fixture that has `params=DATABASES`."""
    if request.param == "sqlite":
        return {}
    return {"DATABASE_URL": request.getfixturevalue("postgres").new_database(), "SECRET_KEY": "k"}
