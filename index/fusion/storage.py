"""Confusion tables in SQL, where each share goes with either of its two identities."""

from collections import defaultdict
from collections.abc import Sequence

import sqlalchemy as sa

from ..database import chunks
from ..tables import confusions, identities
from .confusion import Tables

_NAMED = sa.bindparam("named", expanding=True, type_=sa.BigInteger)
_COLUMNS_AND_ROWS = sa.select(
    confusions.c.stream, confusions.c.named_id, confusions.c.identity_id, confusions.c.share
).where(confusions.c.named_id.in_(_NAMED) | confusions.c.identity_id.in_(_NAMED))


def read(connection: sa.Connection, named: Sequence[int | None]) -> Tables:
    """The columns of these names.

    Crops that were called by a name since erased or merged count as called by their own. Otherwise
    an identity that was always taken for its duplicate could not win once that was gone.
    """
    tables: dict[tuple[int, int], dict[int, float]] = defaultdict(dict)
    rows: dict[tuple[int, int], float] = defaultdict(float)
    known = list({name for name in named if name is not None and name > 0})
    for stream, name, identity, share in connection.execute(_COLUMNS_AND_ROWS, {"named": known}):
        rows[stream, identity] += share
        if name in known:
            tables[stream, name][identity] = share
    for (stream, name), column in tables.items():
        if name in column:
            column[name] += round(1 - rows[stream, name], 9)  # Rounding errors would break ties.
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
