"""Erasing the crops that have outlived their gallery's retention period."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime

import sqlalchemy as sa

from . import audit, log, writes
from .audit import RETENTION
from .database import CHUNK, Database
from .errors import NotFound
from .records import Entry
from .tables import crops, galleries, to_microseconds

_EXPIRED = (
    galleries.c.retention_seconds > 0,
    crops.c.gallery_id == galleries.c.id,
    crops.c.seen_at
    < sa.bindparam("now", type_=sa.BigInteger)
    - sa.cast(1e6 * galleries.c.retention_seconds, sa.BigInteger),
)
_DUE = sa.select(galleries.c.name).where(sa.exists().where(*_EXPIRED))


def expire(database: Database) -> Iterator[str]:
    """Erase in short transactions, and yield the gallery's name after each."""
    now = {"now": to_microseconds(datetime.now(UTC))}
    while True:
        with database.read() as connection:
            if not (names := connection.scalars(_DUE, now).all()):
                return
        for name in names:
            with suppress(NotFound), database.write() as connection:
                head = log.lock(connection, name)
                select = sa.select(crops.c.id).where(*_EXPIRED, galleries.c.id == head.gallery)
                if ids := connection.scalars(select.limit(CHUNK), now).all():
                    writes.erase(connection, head, [crops.c.id.in_(ids)])
                    audit.record(connection, Entry(RETENTION, "expire", name, erased=len(ids)))
            yield name
