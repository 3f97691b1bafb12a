"""Confusion tables in SQL, where each share goes with either of its two identities."""

from collections import defaultdict
from collections.abc import Sequence

import sqlalchemy as sa

from ..database import chunks
from ..tables import confusions, identities
from .confusion import Tables

_COLUMNS = sa.select(
    confusions.c.stream, confusions.c.named_id, confusions.c.identity_id, confusions.c.share
).where(confusions.c.named_id.in_(sa.bindparam("named", expanding=True)))


def read(connection: sa.Connection, named: Sequence[int | None]) -> Tables:
    """The columns of these names."""
    tables: dict[tuple[int, int], dict[int, float]] = defaultdict(dict)
    known = list({name for name in named if name is not None and name > 0})
    for stream, name, identity, share in connection.execute(_COLUMNS, {"named": known}):
        tables[stream, name][identity] = share
    return tables


def replace(connection: sa.Connection, gallery: int, tables: Tables) -> None:
    """Under the gallery's lock. Identities that were erased during the fit are left out."""
    own = sa.select(identities.c.id).where(identities.c.gallery_id == gallery)
    theirs = own.where(identities.c.id == confusions.c.named_id).exists()
    connection.execute(confusions.delete().where(theirs))
    mentioned = {each for (_, name), column in tables.items() for each in (name, *column)}
    living = {
        identity
        for chunk in chunks(list(mentioned))
        for identity in connection.scalars(own.where(identities.c.id.in_(chunk)))
    }
    rows = [
        {"stream": stream, "named_id": name, "identity_id": identity, "share": share}
        for (stream, name), column in tables.items()
        for identity, share in column.items()
        if name in living and identity in living
    ]
    if rows:
        connection.execute(confusions.insert(), rows)
