"""The answers to writes that may be retried.

An answer is kept as an outline, in which ids stand for crops, identities and names. So an erasure
has nothing to remove here, and a replay cannot tell what the gallery no longer holds.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from . import outlines
from .database import Database
from .errors import AnswerErased, TicketReused
from .tables import replays, to_microseconds

KEPT_FOR = timedelta(days=1)


@dataclass(frozen=True)
class Ticket:
    """Digests of what the caller named a write, and of what it asked for."""

    name: str
    request: str


class Replay(Exception):
    """The write has been done before, and this JSON was its answer."""

    def __init__(self, answer: Any) -> None:
        self.answer = answer


class Replays:
    def __init__(self, database: Database) -> None:
        self._database = database

    def check(self, ticket: Ticket) -> None:
        """Raises `Replay` if the ticket has been used."""
        with self._database.read() as connection:
            select = sa.select(replays).where(replays.c.ticket == ticket.name)
            if (row := connection.execute(select).first()) is None:
                return
            if row.request != ticket.request:
                raise TicketReused
            if row.outline is None:
                raise AnswerErased
            raise Replay(outlines.fill(connection, row.gallery, json.loads(row.outline)))

    def once[Answer](
        self, ticket: Ticket, gallery: str | None, job: Callable[[], Answer]
    ) -> Answer:
        """Run a job's writes and keep its answer, in one transaction. Or else raise `Replay`."""
        now = to_microseconds(datetime.now(UTC))
        with self._database.write() as connection:
            insert = sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert
            claim = insert(replays).values(
                ticket=ticket.name, request=ticket.request, gallery=gallery, at=now
            )
            # This waits for a twin that is still under way, here or on another replica.
            while not connection.scalar(claim.on_conflict_do_nothing().returning(replays.c.at)):
                self.check(ticket)
            answer = job()
            outline = outlines.outline(connection, gallery, answer)
            own = replays.update().where(replays.c.ticket == ticket.name)
            connection.execute(own.values(outline=json.dumps(outline, separators=(",", ":"))))
        return answer

    def forget(self) -> None:
        self._database.prune(replays.c.at, KEPT_FOR)


def void(connection: sa.Connection, gallery: str) -> None:
    """Drop a gallery's answers. The tickets stay, so that a late retry still writes nothing."""
    connection.execute(replays.update().where(replays.c.gallery == gallery).values(outline=None))
