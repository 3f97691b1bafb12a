"""The audit log: which key did what, when, to which gallery. It holds ids, and never a name."""

import logging
import threading
from dataclasses import fields, replace
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa

from . import listing
from .database import Database
from .records import Entry, Page
from .tables import audit, from_microseconds, to_microseconds

# What stands for the key where there was no request.
COMMAND_LINE, RETENTION = "command-line", "retention"
MOST_WAITING = 50_000

log = logging.getLogger(__name__)


def record(connection: sa.Connection, *entries: Entry) -> None:
    """In the transaction of the write that they tell of."""
    rows = [vars(entry) | {"at": to_microseconds(entry.at)} for entry in entries]
    connection.execute(audit.insert(), rows)


class Audit:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: dict[Entry, Entry] = {}
        self._noting, self._flushing = threading.Lock(), threading.Lock()

    def note(self, entry: Entry) -> None:
        """Record a read or a refusal at the next flush, so that it need not wait for the disk."""
        with self._noting:
            if first := self._waiting.get(entry):
                self._waiting[entry] = replace(first, times=first.times + entry.times)
            elif len(self._waiting) < MOST_WAITING:
                self._waiting[entry] = entry
            else:
                log.error("the audit log cannot be written, and has lost an entry")

    def flush(self) -> None:
        with self._flushing:
            with self._noting:
                entries, self._waiting = list(self._waiting.values()), {}
            try:
                if entries:
                    with self._database.write() as connection:
                        record(connection, *entries)
            except sa.exc.SQLAlchemyError:
                for entry in entries:
                    self.note(entry)
                raise

    def read(
        self,
        gallery: str | None = None,
        key: str | None = None,
        after: datetime | None = None,
        *,
        limit: int = 100,
        cursor: str | None = None,
    ) -> Page[Entry]:
        """Entries, oldest first."""
        self.flush()
        where = [audit.c.at >= (to_microseconds(after) if after else 0)]
        where += [audit.c.gallery == gallery] if gallery else []
        where += [audit.c.key == key] if key else []
        with self._database.read() as connection:
            order = audit.c.at, audit.c.id
            return listing.page(connection, sa.select(audit), where, order, _entry, limit, cursor)

    def forget(self, age: timedelta) -> None:
        """Delete the entries that are older than this."""
        self._database.prune(audit.c.at, age)


def _entry(row: sa.Row[Any]) -> Entry:
    stored = {each.name: getattr(row, each.name) for each in fields(Entry)}
    return replace(Entry(**stored), at=from_microseconds(row.at))
