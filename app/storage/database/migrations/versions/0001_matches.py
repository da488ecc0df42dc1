"""Matches, their rounds, and the limit on new games."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    marker = op.create_table(
        "craps_schema", sa.Column("version", sa.Integer, nullable=False), if_not_exists=True
    )
    if op.get_bind().scalar(sa.select(marker.c.version)):
        return  # version 1.0 made these tables without Alembic, and then wrote that row

    # Tables of these names that are already there are someone else's: fail on them.
    op.create_table(
        "games",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("owner", sa.Text, nullable=False),
        sa.Column("step", sa.Integer, nullable=False),
        sa.Column("seed", sa.Text, nullable=False),
        sa.Column("phrase", sa.Text, nullable=False),
        sa.Column("context", sa.Text, nullable=False),
        sa.Column("verdict", sa.Text),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
        sa.Index("games_by_owner", "owner", "created_at"),
    )
    op.create_table(
        "rounds",
        sa.Column(
            "game_id", sa.Text, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("settled", sa.Text, nullable=False),
    )
    op.create_table(
        "starts",
        sa.Column("client", sa.Text, primary_key=True),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("resets_at", sa.Double, nullable=False, index=True),
    )
    op.bulk_insert(marker, [{"version": 1}])
