"""Alembic runs this file for `upgrade`."""

from alembic import context

from app.storage.database.migrations import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
