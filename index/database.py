"""The SQL database: opening it, and its transactions."""

import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, Self

import sqlalchemy as sa

from . import schema
from .engines import BUSY_SECONDS, explaining, open_engine
from .errors import NoDatabase, UnusableDatabase
from .scrubbing import Scrubber
from .tables import probes, to_microseconds

# Any number will do, as long as every release uses the same.
SETUP_LOCK = 0x48504D
# Well under SQLite's limit on bound variables, and a few megabytes of embeddings.
CHUNK = 512
# A small write can succeed on a disk that has no room for a real one.
PROBE_BYTES = 2**20
# What the database raises when it is down, full, read-only or too busy: never the caller's fault.
OUTAGES = (
    sa.exc.OperationalError,
    sa.exc.InterfaceError,
    sa.exc.InternalError,
    sa.exc.TimeoutError,
)
# A replica that freezes while it holds a gallery's lock must not stop the others for good.
POSTGRESQL_LIMITS = (
    f"SET LOCAL lock_timeout = '{BUSY_SECONDS}s'; "
    f"SET LOCAL idle_in_transaction_session_timeout = '{4 * BUSY_SECONDS}s'"
)


def chunks[Item](items: Sequence[Item], size: int = CHUNK) -> Iterator[Sequence[Item]]:
    return (items[start : start + size] for start in range(0, len(items), size))


class _Transaction(threading.local):
    """The write that this thread has under way."""

    connection: sa.Connection | None = None
    sequels: list[Callable[[], None]]


class Database:
    """Within a write, a thread's further reads and writes are part of the same transaction."""

    def __init__(
        self, location: Path | str, *, migrate: bool | None = True, create: bool = True
    ) -> None:
        """Open a data folder or a URL, and make or update its tables.

        If `migrate` is False they must be up to date, and if it is None they are left as they are.
        Without `create`, a missing SQLite file is refused.
        """
        self.engine = open_engine(location, create=create and migrate is not False)
        self._scrubber = Scrubber(self.engine) if self.engine.name == "sqlite" else None
        # SQLite has one writer at a time, and those who wait for it inside SQLite sleep and poll.
        self._turn: AbstractContextManager[Any] = (
            threading.Lock() if self._scrubber else nullcontext()
        )
        self._own, self._failing = _Transaction(), False
        try:
            with explaining(self.engine):
                self._prepare(migrate)
        except UnusableDatabase:
            self.engine.dispose()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def writing(self) -> bool:
        """Whether this thread has a write under way."""
        return self._own.connection is not None

    def read(self) -> AbstractContextManager[sa.Connection]:
        """A connection whose every statement sees all that has been committed before it."""
        return nullcontext(self._own.connection) if self._own.connection else self.engine.connect()

    @contextmanager
    def write(self) -> Iterator[sa.Connection]:
        if self._own.connection:
            yield self._own.connection
            return
        self._own.sequels = sequels = list[Callable[[], None]]()
        try:
            with self._turn, self.engine.begin() as self._own.connection:
                # SQLite's driver would begin only at the first change, and never for a migration.
                begin = "BEGIN IMMEDIATE" if self._scrubber else POSTGRESQL_LIMITS
                self._own.connection.exec_driver_sql(begin)
                yield self._own.connection
        except OUTAGES:
            self._failing = True
            raise
        finally:
            self._own.connection = None
        for sequel in dict.fromkeys(sequels):
            sequel()
        if self._scrubber and self._scrubber.is_due():
            self.scrub(patient=False)

    @contextmanager
    def set_up(self) -> Iterator[sa.Connection]:
        """A write that no gallery's lock covers. Only one runs at a time, across processes."""
        with self.write() as connection:
            if not self._scrubber:
                connection.exec_driver_sql("SET LOCAL lock_timeout = 0")  # Migrations take long.
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(SETUP_LOCK)))
            yield connection

    def has(self, table: sa.Table) -> bool:
        with self.read() as connection:
            return sa.inspect(connection).has_table(table.name)

    def prune(self, time: sa.Column[int], age: timedelta) -> None:
        """Delete the rows whose time is more than `age` ago."""
        old = time < to_microseconds(datetime.now(UTC) - age)
        with self.read() as connection:
            due = connection.scalar(sa.select(sa.exists().where(old)))
        if due:
            with self.write() as connection:
                connection.execute(sa.delete(time.table).where(old))

    def after_commit(self, sequel: Callable[[], None]) -> None:
        """Run it once this thread's write has been committed, or now if there is none."""
        if self._own.connection:
            self._own.sequels.append(sequel)
        else:
            sequel()

    def scrub(self, *, patient: bool = True, whole: bool = False) -> bool:
        """Rid SQLite's files of erased rows. A long read or a full disk prevents it."""
        with suppress(*OUTAGES, OSError), self._turn:
            return not self._scrubber or self._scrubber.scrub(patient=patient, whole=whole)
        return False

    def answers(self) -> bool:
        """Whether it can be read and, if a write has failed, written again."""
        try:
            with self.read() as connection:
                connection.execute(sa.select(1))
            if self._failing:
                self.scrub()  # Which gives the log's room back.
                with self.write() as connection:
                    connection.execute(probes.insert().values(filler=os.urandom(PROBE_BYTES)))
                    connection.execute(probes.delete())
                self._failing = False
        except sa.exc.SQLAlchemyError:
            return False
        return True

    def close(self) -> None:
        self.scrub()
        self.engine.dispose()

    def _prepare(self, migrate: bool | None) -> None:
        with self.read() as connection:
            found = schema.revision(connection)
            if migrate is False and found != schema.LATEST:
                raise NoDatabase("the tables are missing or out of date; run `hpm-reid migrate`")
            if self._scrubber:
                _start_logging(connection)
        if migrate and found != schema.LATEST:
            with self.set_up() as connection:
                schema.upgrade(connection)
            self.scrub(whole=True)  # An earlier release may have left copies of rows behind.


def _start_logging(connection: sa.Connection) -> None:
    """Of processes that switch a new file together, SQLite fails all but one without waiting."""
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            return
        except sa.exc.OperationalError as error:
            busy = getattr(error.orig, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
            if not busy or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
