"""Keys for callers. Only their digests are stored."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal, get_args

import sqlalchemy as sa

from . import audit
from .audit import COMMAND_LINE
from .database import Database
from .errors import InvalidInput, NotFound
from .records import Entry, gallery_name, label
from .tables import from_microseconds, keys, to_microseconds

Scope = Literal["search", "enroll", "review", "metrics", "admin"]

_VALID = sa.select(keys).where(keys.c.digest == sa.bindparam("digest"), keys.c.revoked_at.is_(None))
_ANY = sa.select(keys.c.id).limit(1)


@dataclass(frozen=True)
class Key:
    id: str
    scopes: Sequence[str]
    galleries: Sequence[str] = ()
    """Those that it is for. With none, it is for all."""
    name: str | None = None
    created_at: datetime | None = None
    revoked_at: datetime | None = None

    def has(self, scope: Scope) -> bool:
        return scope in self.scopes or "admin" in self.scopes

    def opens(self, gallery: str | None) -> bool:
        """None stands for all the galleries."""
        return not self.galleries or gallery in self.galleries


class Keys:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(
        self, scopes: Sequence[str], galleries: Sequence[str] = (), name: str | None = None
    ) -> tuple[Key, str]:
        """A key, and its secret, which cannot be had again."""
        if not scopes or not set(scopes) <= set(get_args(Scope)):
            raise InvalidInput(f"a key's scopes are one or more of: {', '.join(get_args(Scope))}")
        if galleries and "metrics" in scopes:
            raise InvalidInput("the metrics cover every gallery; make a key for them alone")
        secret = f"hpm_{secrets.token_urlsafe(32)}"
        insert = keys.insert().values(
            id=secrets.token_hex(6),
            name=name and label(name),
            digest=_digest(secret),
            scopes=sorted(set(scopes)),
            galleries=sorted({gallery_name(gallery) for gallery in galleries}),
            created_at=to_microseconds(datetime.now(UTC)),
        )
        with self._database.write() as connection:
            key = _key(connection.execute(insert.returning(keys)).one())
            audit.record(connection, Entry(COMMAND_LINE, "create_key", subject=key.id))
        return key, secret

    def revoke(self, key_id: str) -> Key:
        when = sa.func.coalesce(keys.c.revoked_at, to_microseconds(datetime.now(UTC)))
        update = keys.update().where(keys.c.id == key_id).values(revoked_at=when)
        with self._database.write() as connection:
            if (row := connection.execute(update.returning(keys)).first()) is None:
                raise NotFound("no key has that id; `hpm-reid keys list` shows them")
            audit.record(connection, Entry(COMMAND_LINE, "revoke_key", subject=key_id))
        return _key(row)

    def all(self) -> list[Key]:
        """Oldest first, with the revoked ones."""
        with self._database.read() as connection:
            return [*map(_key, connection.execute(sa.select(keys).order_by(keys.c.created_at)))]

    def exist(self) -> bool:
        """Whether one has ever been made, so that revoking the last does not open the service."""
        with self._database.read() as connection:
            return connection.scalar(_ANY) is not None

    def find(self, secret: str) -> Key | None:
        with self._database.read() as connection:
            row = connection.execute(_VALID, {"digest": _digest(secret)}).first()
        return _key(row) if row else None


def _digest(secret: str) -> str:
    """A secret is 256 random bits, so a slow hash would add nothing."""
    return hashlib.sha256(secret.encode()).hexdigest()


def _key(row: sa.Row[Any]) -> Key:
    revoked_at = row.revoked_at and from_microseconds(row.revoked_at)
    created_at = from_microseconds(row.created_at)
    return Key(row.id, row.scopes, row.galleries, row.name, created_at, revoked_at)
