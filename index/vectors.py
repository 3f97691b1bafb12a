"""Reading stored vectors back."""

from collections.abc import Sequence

import numpy as np
import sqlalchemy as sa

from .database import chunks
from .generations import Generation
from .log import Head
from .projection import shorten
from .records import Vectors
from .segments import ENTRY, Entries, entry
from .tables import STORED, crops, embeddings, from_blobs, short_vectors

_EMBEDDINGS = sa.select(embeddings.c.crop_id, embeddings.c.vector).where(
    embeddings.c.model_id == sa.bindparam("model"),
    embeddings.c.crop_id.in_(sa.bindparam("crops", expanding=True)),
)


def read_embeddings(
    connection: sa.Connection, head: Head, ids: Sequence[int]
) -> tuple[list[int], Vectors]:
    """Those of the crops that still exist, in the same order, and their embeddings."""
    blobs: dict[int, bytes] = {}
    for chunk in chunks(ids):
        blobs.update(connection.execute(_EMBEDDINGS, {"model": head.model, "crops": chunk}).all())
    found = [crop for crop in ids if crop in blobs]
    return found, from_blobs([blobs[crop] for crop in found], head.dimensions)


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
        later, whole = read_embeddings(connection, head, sorted(rows.keys() - covered))
        block = slice(count, count + len(covered) + len(later))
        entries[block] = [entry(*rows[crop][:-1]) for crop in covered + later]
        short = from_blobs([rows[crop][-1] for crop in covered], width)
        vectors[block] = np.concatenate([short, shorten(whole, generation.matrix).astype(STORED)])
        count = block.stop
    return entries[:count], vectors[:count]
