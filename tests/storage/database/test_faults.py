"""A wrong query is a bug, and is never passed off as an outage."""

import pytest
from click.testing import CliRunner
from sqlalchemy.exc import DBAPIError

from app.cli import main


def alter(player, *statements):
    with player.app.extensions["store"].engine.begin() as connection:
        for statement in statements:
            connection.exec_driver_sql(statement)


@pytest.mark.parametrize(
    "mismatch",
    [
        "ALTER TABLE games RENAME COLUMN phrase TO motto",
        "ALTER TABLE rounds RENAME TO turns",
        "CREATE UNIQUE INDEX refuse ON rounds (game_id)",
    ],
)
def test_a_query_that_does_not_fit_the_schema_is_a_logged_500(seat, database, caplog, mismatch):
    player = seat(**database)
    alter(player, mismatch)
    assert (player.finish().status, player.text("h1")) == (500, "Something went wrong")
    assert "Bug in a query" in caplog.text
    assert "matches.py" in caplog.text
    assert "database failed" not in caplog.text


def test_a_refused_row_is_logged_without_its_seed(seat, postgres, caplog):
    player = seat(DATABASE_URL=postgres.new_database(), SECRET_KEY="k")
    form = player.form(action="finish-game", wager=10)
    # PostgreSQL's error for this quotes the whole row.
    alter(player, "ALTER TABLE games ADD CONSTRAINT refuse CHECK (verdict IS NULL)")
    assert player.post(*form).status == 500
    alter(player, "ALTER TABLE games DROP CONSTRAINT refuse")
    assert player.post(*form).record["fairness"]["seed"] not in caplog.text


def test_prune_does_not_blame_the_database_for_a_wrong_query(seat, tmp_path):
    alter(seat(), "ALTER TABLE games RENAME COLUMN updated_at TO touched_at")
    settings = {"CRAPS_DATA_DIR": str(tmp_path / "data"), "DATABASE_URL": None}
    result = CliRunner().invoke(main, ["prune", "--older-than", "1"], env=settings)
    assert isinstance(result.exception, DBAPIError)
    assert "database failed" not in result.output
