"""The database's tables. A change here needs a revision in `migrations/versions`."""

import sqlalchemy as sa

metadata = sa.MetaData()

# Version 1.0 serves while this holds the one row 1, so it can run beside later versions.
schema = sa.Table("craps_schema", metadata, sa.Column("version", sa.Integer, nullable=False))

# Matches. Casino tables are kept apart, where version 1.0 does not meet them.
games = sa.Table(
    "games",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("owner", sa.Text, nullable=False),
    sa.Column("step", sa.Integer, nullable=False),
    sa.Column("seed", sa.Text, nullable=False),
    sa.Column("phrase", sa.Text, nullable=False),
    sa.Column("context", sa.Text, nullable=False),
    sa.Column("verdict", sa.Text),  # null while in play; repeats the context's, for queries
    sa.Column("created_at", sa.Double, nullable=False),  # Unix time, as are all times here
    sa.Column("updated_at", sa.Double, nullable=False),
    sa.Index("games_by_owner", "owner", "created_at"),
)

rounds = sa.Table(
    "rounds",
    metadata,
    sa.Column("game_id", sa.ForeignKey(games.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("settled", sa.Text, nullable=False),
)

tables = sa.Table(
    "casino_tables",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("step", sa.Integer, nullable=False),
    sa.Column("seed", sa.Text, nullable=False),
    sa.Column("context", sa.Text, nullable=False),
    sa.Column("created_at", sa.Double, nullable=False),
    sa.Column("updated_at", sa.Double, nullable=False),
)

throws = sa.Table(
    "casino_throws",
    metadata,
    sa.Column("table_id", sa.ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("settled", sa.Text, nullable=False),
    sa.Column("earlier", sa.Text),  # the context before it, while the roll can be taken back
)

# The browsers that have a table among their games. It is deleted along with the last of them.
owners = sa.Table(
    "casino_owners",
    metadata,
    sa.Column("table_id", sa.ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("owner", sa.Text, primary_key=True),
    sa.Column("verdict", sa.Text),  # as in `games`
    sa.Column("created_at", sa.Double, nullable=False),
    sa.Index("casino_tables_by_owner", "owner", "created_at"),
)

routines = sa.Table(
    "saved_routines",
    metadata,
    sa.Column("owner", sa.Text, primary_key=True),
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("folded_name", sa.Text, nullable=False),  # without its case
    sa.UniqueConstraint("owner", "folded_name", name="saved_routines_by_name"),
)

last_runs = sa.Table(
    "last_runs",
    metadata,
    sa.Column("owner", sa.Text, primary_key=True),
    sa.Column("fields", sa.Text, nullable=False),  # the lab's form, as a query
    sa.Column("updated_at", sa.Double, nullable=False),
)

starts = sa.Table(
    "starts",
    metadata,
    sa.Column("client", sa.Text, primary_key=True),
    sa.Column("games", sa.Integer, nullable=False),
    sa.Column("resets_at", sa.Double, nullable=False, index=True),
)
