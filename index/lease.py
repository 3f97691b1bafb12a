"""The right to build a gallery's next generation, which one process holds at a time."""

import threading
import uuid
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from typing import Self

import sqlalchemy as sa

from . import log
from .database import OUTAGES, Database
from .errors import NotFound
from .tables import galleries, to_microseconds
from .view import View

TERM = timedelta(seconds=30)


class Interrupted(Exception):
    """The job must be tried again: another process holds the lease, or this one is stopping."""


class Lease:
    """A job works in short transactions, so writers never wait long and a kill loses little."""

    def __init__(self, database: Database, name: str, view: View, stop: threading.Event) -> None:
        self.database, self.name, self.view = database, name, view
        self._stop, self._holder = stop, uuid.uuid4().hex
        self._taken = False
        self._gallery = galleries.update().where(galleries.c.id == view.head.gallery)

    def __enter__(self) -> Self:
        self.extend()
        self._taken = True
        return self

    def __exit__(self, *_: object) -> None:
        with self.database.write() as connection:
            mine = self._gallery.where(galleries.c.lease_holder == self._holder)
            connection.execute(mine.values(lease_holder=None, lease_until=None))

    def extend(self) -> None:
        with self.write():
            pass

    @contextmanager
    def kept(self) -> Iterator[None]:
        """For one long step, which cannot stop to extend the lease."""

        def keep() -> None:
            with suppress(Interrupted, NotFound, *OUTAGES):  # The next write will find that out.
                while not done.wait(TERM.total_seconds() / 3):
                    self.extend()

        done = threading.Event()
        with ThreadPoolExecutor(1, "lease") as thread:
            thread.submit(keep)
            try:
                yield
            finally:
                done.set()

    @contextmanager
    def write(self) -> Iterator[sa.Connection]:
        """A write under the gallery's lock, which takes or extends the lease."""
        now = datetime.now(UTC)
        free = galleries.c.lease_holder.is_(None) | (galleries.c.lease_until < to_microseconds(now))
        # Whoever has held it in between may have swept this job's work away.
        take = self._gallery.where(
            galleries.c.lease_holder == self._holder if self._taken else free
        ).values(lease_holder=self._holder, lease_until=to_microseconds(now + TERM))
        with self.database.write() as connection:
            replaced = log.lock(connection, self.name).generation != self.view.head.generation
            if self._stop.is_set() or replaced or not connection.execute(take).rowcount:
                raise Interrupted
            yield connection
