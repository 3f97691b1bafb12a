"""The statements that change a gallery's crops. Each runs under the gallery's lock."""

import uuid
from collections.abc import Sequence
from datetime import UTC, datetime

import sqlalchemy as sa

from . import listing, log
from .database import chunks
from .log import Head
from .records import Crop, NewCrop, Receipt, Vectors
from .tables import crops, embeddings, identities, images, to_blobs, to_microseconds


def enroll(
    connection: sa.Connection, locked: Head, vectors: Vectors, new: Sequence[NewCrop]
) -> list[Crop]:
    named = _identities(connection, locked.gallery, [c.identity for c in new if c.identity])
    now = datetime.now(UTC)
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
        }
        for crop in new
    ]
    insert = crops.insert().returning(crops.c.id, sort_by_parameter_order=True)
    ids = connection.scalars(insert, rows).all()
    connection.execute(
        embeddings.insert(),
        [
            {"crop_id": crop, "model_id": locked.model, "vector": blob}
            for crop, blob in zip(ids, to_blobs(vectors), strict=True)
        ],
    )
    kept = [
        {"crop_id": number, "image": crop.image}
        for number, crop in zip(ids, new, strict=True)
        if crop.image and locked.keep_images
    ]
    if kept:
        connection.execute(images.insert(), kept)
    log.append(connection, locked, ids)
    stored = listing.crops_by_id(connection, ids)
    return [stored[crop] for crop in ids]


def erase(connection: sa.Connection, locked: Head, where: Sequence[listing.Condition]) -> Receipt:
    """Delete crops with all that hangs on them, and the identities that are left with none."""
    erased = connection.execute(
        crops.delete().where(*where).returning(crops.c.id, crops.c.identity_id)
    ).all()
    holds_crops = sa.exists().where(crops.c.identity_id == identities.c.id)
    emptied = sum(
        connection.execute(
            identities.delete().where(identities.c.id.in_(chunk), ~holds_crops)
        ).rowcount
        for chunk in chunks(list({identity for _, identity in erased if identity is not None}))
    )
    log.append(connection, locked, [crop for crop, _ in erased])
    return Receipt(crops=len(erased), identities=emptied)


def _identities(connection: sa.Connection, gallery: int, names: Sequence[str]) -> dict[str, int]:
    """The id of each name, which is made on first use."""
    columns = identities.c.name, identities.c.id
    distinct = list(dict.fromkeys(names))
    ids: dict[str, int] = {}
    for chunk in chunks(distinct):
        where = identities.c.gallery_id == gallery, identities.c.name.in_(chunk)
        ids.update(connection.execute(sa.select(*columns).where(*where)).all())
    rows = [
        {"public_id": uuid.uuid4().hex, "gallery_id": gallery, "name": name}
        for name in distinct
        if name not in ids
    ]
    if rows:
        ids.update(connection.execute(identities.insert().returning(*columns), rows).all())
    return ids
