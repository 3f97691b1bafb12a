"""Which revision a database's tables are at, and bringing them to a later one."""

import sqlalchemy as sa

from .errors import UnusableDatabase
from .tables import metadata

MIGRATIONS = "hpm_reid.migrations:"
LATEST = "0004"
"""Revisions are numbered so that they sort as text."""

_VERSION = sa.table("alembic_version", sa.column("version_num", sa.Text))


def revision(connection: sa.Connection) -> str | None:
    """None if there are no tables yet. One that this release does not know is refused."""
    if not sa.inspect(connection).has_table(_VERSION.name):
        return None
    found: str | None = connection.scalar(sa.select(_VERSION))
    if found and found > LATEST:
        raise UnusableDatabase("the database was written by a newer release; upgrade hpm-reid")
    return found


def upgrade(connection: sa.Connection, target: str = LATEST) -> None:
    """Run the migrations that are due, in the connection's transaction."""
    # Most starts have nothing to migrate, and are spared these imports.
    import alembic.command
    import alembic.config

    config = alembic.config.Config(attributes={"connection": connection})
    config.set_main_option("script_location", MIGRATIONS)
    alembic.command.upgrade(config, target)


def tables(connection: sa.Connection) -> list[sa.Table]:
    """Ours, as this database has them, each after those that it refers to."""
    found = sa.MetaData()
    found.reflect(connection, only=lambda name, _: name in metadata.tables)
    return found.sorted_tables


def drop(connection: sa.Connection) -> None:
    for table in reversed(tables(connection)):
        table.drop(connection)
    connection.execute(_VERSION.delete())
