"""From a data folder or a URL to an SQLAlchemy engine."""

import sqlite3
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import sqlalchemy as sa

from .errors import NoDatabase, UnusableDatabase
from .precedence import give_way

SQLITE_FILE = "galleries.sqlite"
BUSY_SECONDS = 30
PRAGMAS = (
    "page_size=8192",  # An embedding then lies on one page. An existing file keeps its own size.
    "synchronous=FULL",
    "foreign_keys=ON",
    "secure_delete=ON",
    "wal_autocheckpoint=0",  # `Scrubber` must see every page that passes through the log.
)
# Without the last four, a server that vanishes leaves a query waiting for a quarter of an hour.
POSTGRESQL_TIMEOUTS = {
    "connect_timeout": 10,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 5,
    "tcp_user_timeout": 15_000,
}


def open_engine(location: Path | str, *, create: bool) -> sa.Engine:
    url = _url(location)
    if url.drivername != "sqlite":
        return _engine(url, POSTGRESQL_TIMEOUTS)
    file = Path(str(url.database))
    if create and _is_folder(location):
        _make_private(file.parent)
    if not file.exists():
        if not create:
            raise NoDatabase(f"{file} does not exist; check the path, or run `hpm-reid migrate`")
        file.touch(mode=0o600)  # SQLite gives its log the permissions of the database.
    engine = _engine(url, {"timeout": BUSY_SECONDS})
    sa.event.listen(engine, "connect", _configure_sqlite)
    return engine


def url_of(file: Path) -> str:
    return sa.URL.create("sqlite", database=str(file)).render_as_string()


@contextmanager
def explaining(engine: sa.Engine) -> Iterator[None]:
    """Turn the database's failure into one line for the user."""
    try:
        yield
    except sa.exc.DBAPIError as error:
        reason = str(error.orig).splitlines()[0]
        raise UnusableDatabase(f"cannot use {engine.url.set(query={})}: {reason}") from error


def _engine(url: sa.URL, timeouts: dict[str, int]) -> sa.Engine:
    engine = sa.create_engine(
        url,
        hide_parameters=True,  # Errors are logged, and parameters hold names.
        pool_size=16,
        pool_pre_ping=url.drivername != "sqlite",
        connect_args=timeouts,
    )
    sa.event.listen(engine, "do_execute", give_way)
    sa.event.listen(engine, "do_executemany", give_way)
    return engine


def _is_folder(location: Path | str) -> bool:
    return isinstance(location, Path) or "://" not in location


def _url(location: Path | str) -> sa.URL:
    if _is_folder(location):
        return sa.URL.create("sqlite", database=str(Path(location).expanduser() / SQLITE_FILE))
    try:
        url = sa.make_url(str(location))
    except sa.exc.ArgumentError, ValueError:
        raise UnusableDatabase("the database URL is malformed") from None
    if "@" in (url.host or ""):  # The rest of a password, which any other error would quote.
        raise UnusableDatabase("in the database URL, write the password's @ as %40")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise UnusableDatabase(
            "the database URL must start with postgresql:// or name an SQLite file"
        )
    return url


def _make_private(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    # A folder that is shared on purpose, such as /tmp, or that is not ours, is left as it is.
    if not folder.stat().st_mode & stat.S_ISVTX:
        with suppress(PermissionError):
            folder.chmod(0o700)


def _configure_sqlite(connection: sqlite3.Connection, _: object) -> None:
    for pragma in PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")
