"""Saved routines, each browser's last run in the lab, and the position before a chosen roll."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "saved_routines",
        sa.Column("owner", sa.Text, primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("folded_name", sa.Text, nullable=False),
        sa.UniqueConstraint("owner", "folded_name", name="saved_routines_by_name"),
    )
    op.create_table(
        "last_runs",
        sa.Column("owner", sa.Text, primary_key=True),
        sa.Column("fields", sa.Text, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
    )
    op.add_column("casino_throws", sa.Column("earlier", sa.Text))
