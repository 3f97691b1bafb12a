"""Reading stored vectors back."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import sqlalchemy as sa

from .database import chunks
from .generations import Generation
from .log import Head
from .projection import shorten
from .records import Vectors
from .segments import ENTRY, Entries, entry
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
    """What the index holds for those of the crops that still exist.

    Short vectors are stored for the crops that the generation covers, and computed for the rest.
    """
    projection = generation.projection
    stored = (short_vectors.c.crop_id == crops.c.id) & (
        short_vectors.c.projection_id == (projection.id if projection else None)
    )
    select = (
        sa.select(
            crops.c.id,
            crops.c.identity_id,
            crops.c.camera,
            crops.c.track,
            crops.c.captured_at,
            crops.c.role,
            short_vectors.c.vector,
        )
        .outerjoin_from(crops, short_vectors, stored)
        .where(crops.c.id.in_(sa.bindparam("crops", expanding=True)))
    )
    width = len(projection.matrix) if projection else head.dimensions
    entries, vectors, count = np.empty(len(ids), ENTRY), np.empty((len(ids), width), STORED), 0
    for chunk in chunks(ids):
        rows = {row[0]: row for row in connection.execute(select, {"crops": chunk})}
        covered = [crop for crop, row in rows.items() if row[-1] is not None]
        later = read_embeddings(connection, head, sorted(rows.keys() - covered))
        block = slice(count, count + len(covered) + len(later.ids))
        entries[block] = [entry(*rows[crop][:-1]) for crop in covered + later.ids]
        short = from_blobs([rows[crop][-1] for crop in covered], width)
        vectors[block] = np.concatenate([short, shortened(generation, later).astype(STORED)])
        count = block.stop
    return entries[:count], vectors[:count]


def shortened(generation: Generation, stored: Stored) -> Vectors:
    return shorten(generation.adapt(stored.embeddings, stored.cameras), generation.matrix)
