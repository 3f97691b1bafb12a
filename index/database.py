"""The SQL database: opening it, migrating it, and its transactions."""

import sqlite3
import stat
import threading
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, TypeVar

import alembic.command
import alembic.config
import alembic.util
import sqlalchemy as sa

from .errors import UnusableDatabase

MIGRATIONS = "hpm_reid.migrations:"
SQLITE_FILE = "galleries.sqlite"
# Any number will do, as long as every release uses the same.
SETUP_LOCK = 0x48504D
# Well under SQLite's limit on bound variables, and a few megabytes of embeddings.
CHUNK = 512
BUSY_SECONDS = 30
SCRUB_MILLISECONDS = 250
# What the database raises when it is down, full or too busy, through no fault of the caller.
OUTAGES = (sa.exc.OperationalError, sa.exc.InterfaceError, sa.exc.TimeoutError)

Item = TypeVar("Item")


def chunks(items: Sequence[Item]) -> Iterator[Sequence[Item]]:
    return (items[start : start + CHUNK] for start in range(0, len(items), CHUNK))


class Database:
    def __init__(self, location: Path | str) -> None:
        """Open a data folder, or a database by its URL, and bring its tables up to date."""
        url = _url(location)
        self._sqlite = url.get_backend_name() == "sqlite"
        self._engine = sa.create_engine(
            url,
            hide_parameters=True,  # Errors are logged, and parameters hold names.
            pool_size=16,
            pool_pre_ping=not self._sqlite,
            connect_args={"timeout": BUSY_SECONDS} if self._sqlite else {"connect_timeout": 10},
        )
        # SQLite has one writer at a time, and those who wait for it inside SQLite sleep and poll.
        self._turn: AbstractContextManager[Any] = nullcontext()
        if self._sqlite:
            self._turn = threading.Lock()
            sa.event.listen(self._engine, "connect", _configure_sqlite)
        try:
            self._migrate()
        except sa.exc.DBAPIError as error:
            reason = str(error.orig).splitlines()[0]
            raise UnusableDatabase(f"cannot open {url.set(query={})}: {reason}") from error

    def read(self) -> sa.Connection:
        """A connection whose every statement sees all that has been committed before it."""
        return self._engine.connect()

    @contextmanager
    def write(self) -> Iterator[sa.Connection]:
        with self._turn, self._engine.begin() as connection:
            if self._sqlite:
                # The driver would begin only at the first change, and never for a migration.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def set_up(self) -> Iterator[sa.Connection]:
        """A write that no gallery's lock covers. Only one runs at a time, across processes."""
        with self.write() as connection:
            if not self._sqlite:
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(SETUP_LOCK)))
            yield connection

    def scrub(self) -> bool:
        """Empty SQLite's write-ahead log, where erased rows linger. A long read prevents it."""
        if not self._sqlite:
            return True
        with self._turn, self.read() as connection:
            connection.exec_driver_sql(f"PRAGMA busy_timeout={SCRUB_MILLISECONDS}")
            try:
                return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout={1000 * BUSY_SECONDS}")

    def answers(self) -> bool:
        try:
            with self.read() as connection:
                connection.execute(sa.select(1))
        except sa.exc.SQLAlchemyError:
            return False
        return True

    def close(self) -> None:
        self._engine.dispose()

    def _migrate(self) -> None:
        config = alembic.config.Config()
        config.set_main_option("script_location", MIGRATIONS)
        with self.set_up() as connection:
            config.attributes["connection"] = connection
            try:
                alembic.command.upgrade(config, "head")
            except alembic.util.CommandError as error:
                raise UnusableDatabase(
                    "the database was written by a newer release; upgrade hpm-reid"
                ) from error


def _url(location: Path | str) -> sa.URL:
    if isinstance(location, Path) or "://" not in location:
        location = _private_folder(Path(location).expanduser()) / SQLITE_FILE
        url = sa.URL.create("sqlite", database=str(location))
    else:
        try:
            url = sa.make_url(location)
        except (sa.exc.ArgumentError, ValueError):
            raise UnusableDatabase("the database URL is malformed") from None
        if "@" in (url.host or ""):  # The rest of a password, which any other error would quote.
            raise UnusableDatabase("in the database URL, write the password's @ as %40")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise UnusableDatabase(
            "the database URL must start with postgresql:// or name an SQLite file"
        )
    # SQLite gives its log the permissions of the database.
    Path(str(url.database)).touch(mode=0o600)
    return url


def _private_folder(folder: Path) -> Path:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    # A folder that is shared on purpose, such as /tmp, or that is not ours, is left as it is.
    if not folder.stat().st_mode & stat.S_ISVTX:
        with suppress(PermissionError):
            folder.chmod(0o700)
    return folder


def _configure_sqlite(connection: sqlite3.Connection, _: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")
