"""Casino tables, their throws, and the browsers that own them."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "casino_tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("step", sa.Integer, nullable=False),
        sa.Column("seed", sa.Text, nullable=False),
        sa.Column("context", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
    )
    op.create_table(
        "casino_throws",
        _table_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("settled", sa.Text, nullable=False),
    )
    op.create_table(
        "casino_owners",
        _table_id(),
        sa.Column("owner", sa.Text, primary_key=True),
        sa.Column("verdict", sa.Text),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Index("casino_tables_by_owner", "owner", "created_at"),
    )


def _table_id() -> sa.Column[str]:
    parent = sa.ForeignKey("casino_tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.Text, parent, primary_key=True)
