"""Reading stored vectors back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import sqlalchemy as sa

from .database import chunks
from .entries import ENTRY, Entries, entry
from .generations import Generation
from .log import Head
from .projection import shorten
from .records import Vectors
from .streams import PARTS
from .tables import STORED, crops, embeddings, from_blobs, short_vectors

_WANTED = (
    embeddings.c.model_id == sa.bindparam("model"),
    embeddings.c.crop_id.in_(sa.bindparam("crops", expanding=True)),
)
_EMBEDDINGS = (
    sa.select(embeddings.c.crop_id, embeddings.c.vector, crops.c.camera).join(crops).where(*_WANTED)
)
_PARTS = sa.select(embeddings.c.crop_id, embeddings.c.parts).where(*_WANTED)
_SHORT = (
    short_vectors.c.crop_id == crops.c.id,
    short_vectors.c.projection_id == sa.bindparam("projection", type_=sa.BigInteger),
)
_INDEXED = (
    sa.select(
        crops.c.id,
        crops.c.identity_id,
        crops.c.camera,
        crops.c.track,
        crops.c.captured_at,
        crops.c.role,
        short_vectors.c.vector,
    )
    .outerjoin_from(crops, short_vectors, sa.and_(*_SHORT))
    .where(crops.c.id.in_(sa.bindparam("crops", expanding=True)))
)


@dataclass(frozen=True)
class Stored:
    """Those of some crops that still exist, in the order that they were asked for."""

    ids: list[int]
    embeddings: Vectors
    cameras: list[str | None]


def read_embeddings(connection: sa.Connection, head: Head, ids: Sequence[int]) -> Stored:
    rows = {
        row[0]: row
        for chunk in chunks(ids)
        for row in connection.execute(_EMBEDDINGS, {"model": head.model, "crops": chunk}).all()
    }
    found = [crop for crop in ids if crop in rows]
    vectors = from_blobs([rows[crop][1] for crop in found], head.dimensions)
    return Stored(found, vectors, [rows[crop][2] for crop in found])


def read_streams(connection: sa.Connection, head: Head, stored: Stored) -> Vectors:
    """(crops, streams, dimensions): the embedding, then any parts, with zeros for a missing one."""
    if not head.parser:
        return stored.embeddings[:, None].astype(np.float32)
    streams = np.zeros((len(stored.ids), len(PARTS), head.dimensions), np.float32)
    streams[:, 0] = stored.embeddings
    places = {crop: place for place, crop in enumerate(stored.ids)}
    for chunk in chunks(stored.ids):
        for crop, parts in connection.execute(_PARTS, {"model": head.model, "crops": chunk}):
            if parts:
                streams[places[crop], 1:] = from_blobs([parts], head.dimensions)
    return streams


def read_indexed(
    connection: sa.Connection, head: Head, generation: Generation, ids: Sequence[int]
) -> tuple[Entries, Vectors]:
    """What the index holds for those of the crops that still exist, with vectors in fp16.

    A short vector that is not stored yet is computed.
    """
    width, projection = generation.width(head), generation.projection
    entries, vectors, count = np.empty(len(ids), ENTRY), np.empty((len(ids), width), STORED), 0
    for chunk in chunks(ids):
        wanted = {"crops": chunk, "projection": projection.id if projection else None}
        rows = connection.execute(_INDEXED, wanted).all()
        found = [row for row in rows if row[-1] is not None]
        short = from_blobs([row[-1] for row in found], width)
        if bare := {row[0]: row for row in rows if row[-1] is None}:
            later = read_embeddings(connection, head, list(bare))
            found += [bare[crop] for crop in later.ids]
            short = np.concatenate([short, shortened(generation, later).astype(STORED)])
        block = slice(count, count := count + len(found))
        entries[block], vectors[block] = [entry(*row[:-1]) for row in found], short
    return entries[:count], vectors[:count]


def last_crop(connection: sa.Connection, gallery: int) -> int:
    """Any crop that the gallery gets from now on has a higher id."""
    own = crops.c.gallery_id == gallery
    return connection.scalar(sa.select(sa.func.max(crops.c.id)).where(own)) or 0


def pages_of_ids(connection: sa.Connection, gallery: int, size: int) -> Iterator[Sequence[int]]:
    """Of the crops that the gallery has now, less any that are erased before their turn."""
    own = crops.c.gallery_id == gallery, crops.c.id <= last_crop(connection, gallery)
    select, last = sa.select(crops.c.id).where(*own).order_by(crops.c.id).limit(size), 0
    while ids := connection.scalars(select.where(crops.c.id > last)).all():
        yield ids
        last = ids[-1]


def shortened(generation: Generation, stored: Stored) -> Vectors:
    return shorten(generation.adapt(stored.embeddings, stored.cameras), generation.matrix)
