"""Reading crops and identities, one at a time or by the page."""

import base64
import struct
from collections.abc import Callable, Sequence
from typing import Any

import sqlalchemy as sa

from .database import chunks
from .errors import InvalidInput
from .records import Crop, Filters, Identity, Page, label
from .tables import SPARE, crops, from_microseconds, identities, to_microseconds

Condition = sa.ColumnElement[bool]

_CROPS = sa.select(
    crops.c.id,
    crops.c.identity_id,
    crops.c.seen_at,
    crops.c.public_id,
    identities.c.name,
    identities.c.public_id,
    crops.c.camera,
    crops.c.track,
    crops.c.captured_at,
    crops.c.enrolled_at,
    crops.c.metadata,
    crops.c.reference,
    crops.c.role,
).outerjoin_from(crops, identities)
_CROPS_BY_ID = _CROPS.where(crops.c.id.in_(sa.bindparam("crops", expanding=True)))
_IDENTITIES = sa.select(
    identities,
    sa.select(sa.func.count()).where(crops.c.identity_id == identities.c.id).label("crops"),
)


def conditions(gallery: int, identity: str | None, filters: Filters) -> list[Condition]:
    """Which crops an identity's name and filters select. `Part.passing` is its twin."""
    if identity is None:
        found = [crops.c.gallery_id == gallery]
    else:
        named = sa.select(identities.c.id).where(*identity_conditions(gallery, identity))
        found = [crops.c.identity_id == named.correlate(None).scalar_subquery()]
    if filters.only_camera:
        found.append(crops.c.camera.in_(filters.only_camera))
    if filters.exclude_camera:
        found.append(crops.c.camera.is_(None) | crops.c.camera.not_in(filters.exclude_camera))
    if filters.after or filters.before:
        found.append(crops.c.captured_at.is_not(None))  # Then `seen_at`, which is indexed, is it.
    if filters.after:
        found.append(crops.c.seen_at >= to_microseconds(filters.after))
    if filters.before:
        found.append(crops.c.seen_at < to_microseconds(filters.before))
    return found


def identity_conditions(gallery: int, name: str | None) -> list[Condition]:
    named = [] if name is None else [identities.c.name == label(name)]
    return [identities.c.gallery_id == gallery, *named]


def name_holds(part: str | None) -> list[Condition]:
    """Which identities have this in their name, in any letter case that the database knows."""
    return [] if part is None else [identities.c.name.icontains(label(part), autoescape=True)]


def crops_by_id(connection: sa.Connection, ids: Sequence[int]) -> dict[int, Crop]:
    return {number: crop for number, (_, crop) in owned_crops(connection, ids).items()}


def owned_crops(connection: sa.Connection, ids: Sequence[int]) -> dict[int, tuple[int, Crop]]:
    """Each crop with its identity's row, or 0."""
    return {
        row[0]: (row[1] or 0, _crop(row))
        for chunk in chunks(ids)
        for row in connection.execute(_CROPS_BY_ID, {"crops": chunk}).all()
    }


def identities_by_id(connection: sa.Connection, ids: Sequence[int]) -> dict[int, Identity]:
    return {
        row.id: _identity(row)
        for chunk in chunks(ids)
        for row in connection.execute(_IDENTITIES.where(identities.c.id.in_(chunk)))
    }


def ids(
    connection: sa.Connection, gallery: int, key: sa.ColumnElement[str], texts: Sequence[str]
) -> dict[str, int]:
    """The rows of a gallery that have these names or public ids, as far as there are any."""
    table = key.table
    return {
        text: number
        for chunk in chunks(texts)
        for text, number in connection.execute(
            sa.select(key, table.c.id).where(table.c.gallery_id == gallery, key.in_(chunk))
        )
    }


def page_of_crops(
    connection: sa.Connection,
    where: Sequence[Condition],
    limit: int,
    cursor: str | None,
    total: int | None,
) -> Page[Crop]:
    order = crops.c.seen_at, crops.c.id
    return page(connection, _CROPS, where, order, _crop, limit, cursor, total)


def page_of_identities(
    connection: sa.Connection,
    where: Sequence[Condition],
    limit: int,
    cursor: str | None,
    total: int | None,
) -> Page[Identity]:
    return page(connection, _IDENTITIES, where, (identities.c.id,), _identity, limit, cursor, total)


def count(connection: sa.Connection, *where: Condition) -> int:
    return connection.execute(sa.select(sa.func.count()).where(*where)).scalar_one()


def page[Item](
    connection: sa.Connection,
    select: sa.Select[Any],
    where: Sequence[Condition],
    order: Sequence[sa.Column[int]],
    build: Callable[[sa.Row[Any]], Item],
    limit: int,
    cursor: str | None,
    total: int | None = None,
) -> Page[Item]:
    """A cursor is the last item's place in the order, so writes between pages skip nothing.

    The items are counted unless their `total` is known, or one page holds them all.
    """
    if limit < 1:
        raise InvalidInput("the limit must be at least 1")
    place = struct.Struct(f">{len(order)}q")
    select = select.where(*where).order_by(*order).limit(limit + 1)
    if cursor is not None:
        try:
            after = place.unpack(base64.b16decode(cursor, casefold=True))
        except ValueError, struct.error:
            raise InvalidInput("the cursor is not one that this listing gave out") from None
        select = select.where(sa.tuple_(*order) > after)
    rows = connection.execute(select).all()
    following = None
    if len(rows) > limit:
        following = place.pack(*(rows[limit - 1]._mapping[column] for column in order)).hex()
    if total is None:
        total = count(connection, *where) if cursor or following else len(rows)
    return Page([build(row) for row in rows[:limit]], total, following)


def _crop(row: Sequence[Any]) -> Crop:
    """By position, since looking the columns up by name would cost more than the query."""
    public, name, owner, camera, track, captured, enrolled, metadata, reference, role = row[3:]
    return Crop(
        id=public,
        identity=name,
        identity_id=owner,
        camera=camera,
        track=track,
        captured_at=None if captured is None else from_microseconds(captured),
        enrolled_at=from_microseconds(enrolled),
        metadata=metadata,
        reference=reference,
        for_matching=role < SPARE,
    )


def _identity(row: sa.Row[Any]) -> Identity:
    return Identity(row.public_id, row.name, row.crops)
