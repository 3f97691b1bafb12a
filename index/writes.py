"""The statements that change a gallery's crops. Each runs under the gallery's lock."""

import uuid
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime

import sqlalchemy as sa

from . import listing, log
from .database import chunks
from .generations import Generation
from .listing import Condition
from .log import Head
from .projection import shorten
from .records import NewCrop, Receipt, Vectors
from .tables import (
    KEPT,
    SPARE,
    STORED,
    confusions,
    crops,
    embeddings,
    identities,
    images,
    short_vectors,
    to_blobs,
    to_microseconds,
)

_INSERT_CROPS = crops.insert().returning(crops.c.public_id, crops.c.id)


def enroll(
    connection: sa.Connection,
    locked: Head,
    streams: Vectors,
    new: Sequence[NewCrop],
    roles: Sequence[int],
    now: datetime,
    generation: Generation | None,
    since: int | None = None,
) -> list[int]:
    """`streams` is (crops, streams, dimensions): each embedding, and then any parts.

    If `generation` has the gallery's projection, the short vectors are stored too.
    """
    named = _identities(connection, locked, [c.identity for c in new if c.identity])
    rows = [
        {
            "public_id": uuid.uuid4().hex,
            "gallery_id": locked.gallery,
            "identity_id": named[crop.identity] if crop.identity else None,
            "camera": crop.camera,
            "track": crop.track,
            "captured_at": crop.captured_at and to_microseconds(crop.captured_at),
            "enrolled_at": to_microseconds(now),
            "seen_at": to_microseconds(crop.captured_at or now),
            "metadata": dict(crop.metadata),
            "reference": crop.reference,
            "role": role,
            "since": since,
        }
        for crop, role in zip(new, roles, strict=True)
    ]
    # Asked to return the rows in order, SQLAlchemy would send SQLite one at a time.
    made = dict[str, int](connection.execute(_INSERT_CROPS, rows).all())
    ids = [made[str(row["public_id"])] for row in rows]
    store_embeddings(connection, locked.model, ids, streams)
    if generation and (fitted := generation.projection) and fitted.id == locked.projection:
        adapted = generation.adapt(streams[:, 0], [crop.camera for crop in new])
        vectors = dict(zip(ids, shorten(adapted, fitted.matrix), strict=True))
        store_short_vectors(connection, fitted.id, vectors)
    kept = [
        {"crop_id": number, "image": crop.image}
        for number, crop in zip(ids, new, strict=True)
        if crop.image and locked.keep_images
    ]
    if kept:
        connection.execute(images.insert(), kept)
    log.append(connection, locked, ids, more=len(ids))
    return ids


def store_embeddings(
    connection: sa.Connection, model: str, ids: Sequence[int], streams: Vectors
) -> None:
    blobs = zip(ids, to_blobs(streams[:, 0]), to_blobs(streams[:, 1:]), strict=True)
    connection.execute(
        embeddings.insert(),
        [
            {"crop_id": crop, "model_id": model, "vector": whole, "parts": parts or None}
            for crop, whole, parts in blobs
        ],
    )


def store_short_vectors(
    connection: sa.Connection, projection: int, vectors: Mapping[int, Vectors]
) -> None:
    rows = [
        {"crop_id": crop, "projection_id": projection, "vector": vector.astype(STORED).tobytes()}
        for crop, vector in vectors.items()
    ]
    if rows:
        connection.execute(short_vectors.insert(), rows)


def erase(connection: sa.Connection, locked: Head, where: Sequence[Condition]) -> Receipt:
    """Delete crops with all that hangs on them, and the identities that are left with none."""
    chosen = sa.select(crops.c.id).where(*where)
    held = {
        table.name: connection.execute(table.delete().where(table.c.crop_id.in_(chosen))).rowcount
        for table in (images, embeddings, short_vectors)
    }
    erased = connection.execute(
        crops.delete().where(*where).returning(crops.c.id, crops.c.identity_id)
    ).all()
    emptied, shares = _drop_emptied(connection, locked, (identity for _, identity in erased))
    _keep_matchable(connection, locked, (identity for _, identity in erased))
    log.append(connection, locked, [crop for crop, _ in erased], more=-len(erased))
    return Receipt(crops=len(erased), identities=emptied, confusions=shares, **held)


def relabel(
    connection: sa.Connection,
    locked: Head,
    where: Sequence[Condition],
    identity: int | None,
    **more: int | None,
) -> None:
    """Give crops to an identity or to none, and delete the identities that are left with none."""
    moved = connection.execute(sa.select(crops.c.id, crops.c.identity_id).where(*where)).all()
    if moved:
        connection.execute(crops.update().where(*where).values(identity_id=identity, **more))
        _drop_emptied(connection, locked, (former for _, former in moved))
        _keep_matchable(connection, locked, (former for _, former in moved))
        log.append(connection, locked, [crop for crop, _ in moved])


def set_aside(connection: sa.Connection, locked: Head, ids: Sequence[int]) -> None:
    """Keep these sightings on record, but no longer for matching."""
    for chunk in chunks(ids):
        connection.execute(crops.update().where(crops.c.id.in_(chunk)).values(role=SPARE))
    log.append(connection, locked, ids)


def identity_named(connection: sa.Connection, locked: Head, name: str) -> int:
    return _identities(connection, locked, [name])[name]


def _keep_matchable(connection: sa.Connection, locked: Head, touched: Iterable[int | None]) -> None:
    """An identity that is left with spare sightings alone is matched on those again."""
    fellows = crops.alias()
    matchable = sa.exists().where(fellows.c.identity_id == identities.c.id, fellows.c.role < SPARE)
    for chunk in chunks(list(set(touched) - {None})):
        bare = sa.select(identities.c.id).where(identities.c.id.in_(chunk), ~matchable)
        if left := connection.scalars(bare).all():
            spare = crops.update().where(crops.c.identity_id.in_(left), crops.c.role == SPARE)
            revived = connection.scalars(spare.values(role=KEPT).returning(crops.c.id)).all()
            log.append(connection, locked, revived)


def _drop_emptied(
    connection: sa.Connection, locked: Head, touched: Iterable[int | None]
) -> tuple[int, int]:
    """How many identities went, and how many entries of the confusion tables with them."""
    holds_crops = sa.exists().where(crops.c.identity_id == identities.c.id)
    dropped = shares = 0
    for chunk in chunks(list(set(touched) - {None})):
        select = sa.select(identities.c.id).where(identities.c.id.in_(chunk), ~holds_crops)
        if emptied := connection.scalars(select).all():
            theirs = confusions.c.named_id.in_(emptied) | confusions.c.identity_id.in_(emptied)
            shares += connection.execute(confusions.delete().where(theirs)).rowcount
            connection.execute(identities.delete().where(identities.c.id.in_(emptied)))
            dropped += len(emptied)
    log.count_identities(connection, locked, -dropped)
    return dropped, shares


def _identities(connection: sa.Connection, locked: Head, names: Sequence[str]) -> dict[str, int]:
    """The id of each name, which is made on first use."""
    distinct = list(dict.fromkeys(names))
    ids = listing.ids(connection, locked.gallery, identities.c.name, distinct)
    rows = [
        {"public_id": uuid.uuid4().hex, "gallery_id": locked.gallery, "name": name}
        for name in distinct
        if name not in ids
    ]
    if rows:
        insert = identities.insert().returning(identities.c.name, identities.c.id)
        ids.update(connection.execute(insert, rows).all())
        log.count_identities(connection, locked, len(rows))
    return ids
