"""Alembic runs this file, on the connection and in the transaction that `Database` holds."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
