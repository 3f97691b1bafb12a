"""Building a gallery's next generation while the gallery serves."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
import sqlalchemy as sa

from . import generations, projection, study
from .database import chunks
from .fusion import storage
from .fusion.confusion import Tables
from .generations import Adapted, Generation, Space, Study
from .lease import Interrupted, Lease
from .tables import crops, short_vectors, to_blobs
from .vectors import read_embeddings, shortened
from .view import View

SMALLEST_PROJECTED = 1024
"""Fewer crops than this are scanned whole in about the time that projecting would save."""
FIT_SAMPLE = 4096

Switch = Callable[[], None]


def is_due(view: View) -> bool:
    return outgrown(view) or view.pending >= max(SMALLEST_PROJECTED, view.size // 4)


def outgrown(view: View) -> bool:
    """Whether the gallery has doubled, halved or turned over since its projection was fitted."""
    old = view.generation
    if old.projection is None:
        return view.size >= SMALLEST_PROJECTED
    return old.changes_since_fit + view.pending >= old.fitted_on or view.size <= old.fitted_on // 2


def advanced(view: View) -> Generation:
    """The view's generation, taken to cover all the changes that the view has seen."""
    old = view.generation
    return replace(
        old,
        change=view.head.last_change,
        changes_since_fit=old.changes_since_fit + view.pending,
        changes_since_study=old.changes_since_study + view.pending,
    )


def reprojected(lease: Lease, generation: Generation) -> Generation:
    ids = lease.view.crop_ids
    generation = replace(generation, projection=None, fitted_on=0, changes_since_fit=0)
    if len(ids) < SMALLEST_PROJECTED:
        return generation
    sample = np.random.default_rng(0).permutation(ids)[:FIT_SAMPLE].tolist()
    with lease.database.read() as connection:
        stored = read_embeddings(connection, lease.view.head, sample)
    if len(stored.ids) < SMALLEST_PROJECTED:
        raise Interrupted  # Erased meanwhile.
    matrix = projection.leading_directions(generation.adapt(stored.embeddings, stored.cameras))
    with lease.write() as connection:
        fitted = generations.store_projection(connection, lease.view.head.gallery, matrix)
    return replace(generation, projection=fitted, fitted_on=len(ids))


def publish(lease: Lease, generation: Generation, confusions: Tables | None = None) -> None:
    prepare(lease, generation, confusions)()


def prepare(lease: Lease, generation: Generation, confusions: Tables | None = None) -> Switch:
    """Store the short vectors that the generation lacks, and return the switch to it."""
    if generation.projection:
        _store_short_vectors(lease, generation, generation.projection.id)

    def switch() -> None:
        with lease.write() as connection:
            if confusions is not None:
                storage.replace(connection, lease.view.head.gallery, confusions)
            generations.switch(connection, lease.view.head.gallery, generation)

    return switch


def prepare_space(lease: Lease, model: Space, adapted: Adapted | None) -> Switch:
    """What was learned of the old similarities says nothing of the new, so it is learned anew."""
    old = lease.view
    blank = Study(thorough=old.generation.study.thorough)
    generation = replace(advanced(old), model=model, adapted=adapted, study=blank)
    generation = reprojected(lease, generation)
    if generation.projection:
        _store_short_vectors(lease, generation, generation.projection.id)
    with lease.database.read() as connection:
        new = View.of(connection, old.head, generation, None)
    found, confusions = study.conduct(lease, new, thorough=False)
    return prepare(lease, replace(generation, study=found, changes_since_study=0), confusions)


def _store_short_vectors(lease: Lease, generation: Generation, fitted: int) -> None:
    done = sa.select(short_vectors.c.crop_id).where(short_vectors.c.projection_id == fitted)
    with lease.database.read() as connection:
        missing = sorted(set(lease.view.crop_ids).difference(connection.scalars(done)))
    for chunk in chunks(missing):
        with lease.database.read() as connection:
            stored = read_embeddings(connection, lease.view.head, chunk)
        blobs = dict(zip(stored.ids, to_blobs(shortened(generation, stored)), strict=True))
        with lease.write() as connection:
            living = connection.scalars(sa.select(crops.c.id).where(crops.c.id.in_(stored.ids)))
            rows = [{"crop_id": c, "projection_id": fitted, "vector": blobs[c]} for c in living]
            if rows:
                connection.execute(short_vectors.insert(), rows)
