"""The database's tables."""

import sqlalchemy as sa

metadata = sa.MetaData()

schema = sa.Table("craps_schema", metadata, sa.Column("version", sa.Integer, nullable=False))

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

starts = sa.Table(
    "starts",
    metadata,
    sa.Column("client", sa.Text, primary_key=True),
    sa.Column("games", sa.Integer, nullable=False),
    sa.Column("resets_at", sa.Double, nullable=False, index=True),
)
