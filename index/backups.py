"""Backing up and restoring. A backup is one SQLite file, whichever database it came from."""

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from . import audit, schema
from .audit import COMMAND_LINE
from .database import Database
from .engines import explaining, open_engine, url_of
from .errors import AlreadyExists, UnusableDatabase
from .records import Entry
from .tables import generations

ROWS_AT_ONCE = 256

Progress = Callable[[str, int, int], None]
"""Takes a table's name, how many of all the rows are done, and how many there are."""


def back_up(location: Path | str, file: Path, progress: Progress = lambda *_: None) -> None:
    """Copy a database as it stands at one moment, while it goes on being written."""
    if file.exists():
        raise AlreadyExists(f"{file} exists; give the backup a new name")
    with (
        # If the service has stopped, closing this last scrubs its log before SQLite moves it.
        Database(location, migrate=None, create=False),
        _snapshot(location) as source,
        tempfile.TemporaryDirectory(".partial", f"{file.name}.", file.parent) as folder,
    ):
        partial = Path(folder) / file.name
        with _connected(url_of(partial), create=True) as target:
            target.exec_driver_sql("BEGIN")
            _copy(source, target, progress)
            target.commit()
        partial.rename(file)
    if os.name == "posix":  # There the new name is safe only once its folder is.
        os.fsync(descriptor := os.open(file.parent, os.O_RDONLY))
        os.close(descriptor)


def restore(file: Path, location: Path | str, progress: Progress = lambda *_: None) -> None:
    """Fill an empty database from a backup, whole or not at all, and bring it up to date."""
    with (
        _snapshot(url_of(file)) as source,
        Database(location, migrate=None) as database,
        explaining(database.engine),
        database.set_up() as target,
    ):
        if schema.revision(target):
            _clear(target)
        _copy(source, target, progress)
        schema.upgrade(target)
        # Any collection in Milvus has moved on since the backup, so it is left to be swept.
        target.execute(generations.update().values(collection=None))
        audit.record(target, Entry(COMMAND_LINE, "restore"))


@contextmanager
def _connected(location: Path | str, *, create: bool) -> Iterator[sa.Connection]:
    engine = open_engine(location, create=create)
    try:
        with explaining(engine), engine.connect() as connection:
            yield connection
    finally:
        engine.dispose()


@contextmanager
def _snapshot(location: Path | str) -> Iterator[sa.Connection]:
    with _connected(location, create=False) as connection:
        if connection.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN")
        else:
            connection.execution_options(isolation_level="REPEATABLE READ")
        if schema.revision(connection) is None:
            raise UnusableDatabase(f"{connection.engine.url.set(query={})} holds no galleries")
        yield connection


def _copy(source: sa.Connection, target: sa.Connection, progress: Progress) -> None:
    """At the source's own revision, so that a backup neither needs nor causes a migration."""
    schema.upgrade(target, str(schema.revision(source)))
    tables = schema.tables(target)
    count = sa.select(sa.func.count())
    with explaining(source.engine):
        done, total = 0, sum(source.execute(count.select_from(t)).scalar_one() for t in tables)
    for table in tables:
        for rows in _rows(source, table):
            target.execute(table.insert(), rows)
            progress(table.name, done := done + len(rows), total)
        if target.dialect.name != "sqlite" and (serial := table.autoincrement_column) is not None:
            sequence = sa.func.pg_get_serial_sequence(table.name, serial.name)
            target.execute(sa.select(sa.func.setval(sequence, sa.func.max(serial))))


def _rows(source: sa.Connection, table: sa.Table) -> Iterator[list[dict[str, Any]]]:
    select = sa.select(table).order_by(*table.primary_key)
    with explaining(source.engine):  # Or else the target would be blamed.
        result = source.execute(select.execution_options(yield_per=ROWS_AT_ONCE))
        for rows in result.mappings().partitions():
            yield [dict(row) for row in rows]


def _clear(target: sa.Connection) -> None:
    """Drop the tables of a database that has been migrated, and never used."""
    tables = schema.tables(target)
    if any(target.scalar(sa.select(sa.exists().select_from(table))) for table in tables):
        raise AlreadyExists(
            "this database has been used; restore into a new folder or an empty database"
        )
    schema.drop(target)
