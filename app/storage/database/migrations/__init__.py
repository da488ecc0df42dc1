"""Brings a database to the schema that `schema.py` declares, through Alembic's revisions."""

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from app.settings import StartupError
from app.storage.database.schema import schema

# Not Alembic's default, which another program in the same database may be using.
VERSION_TABLE = "craps_revision"


def require_schema(engine: sa.Engine) -> None:
    """For commands that must not set up a database that was named by mistake."""
    if not sa.inspect(engine).has_table(schema.name):
        raise StartupError(f"Craps has never used the database {engine.url.database}")


def upgrade(connection: sa.Connection) -> None:
    """The caller holds the set-up lock and a transaction, so this happens whole or not at all."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "app.storage.database:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
    if (found := context.get_current_revision()) not in {None, *known}:
        raise StartupError(
            f"the database has schema {found}, newer than this code's {max(known)}: "
            "run the newer version, or restore a backup"
        )
    command.upgrade(config, "head")
