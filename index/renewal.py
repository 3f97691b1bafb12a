"""The job that builds a gallery's next generation, under a lease, while the gallery serves."""

import threading
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import numpy as np
import sqlalchemy as sa

from . import generations, log, projection
from .database import Database, chunks
from .generations import Generation, Projection
from .tables import crops, galleries, short_vectors, to_blobs, to_microseconds
from .vectors import read_embeddings
from .view import View

SMALLEST_PROJECTED = 1024
"""Fewer crops than this are scanned whole in about the time that projecting would save."""
FIT_SAMPLE = 4096
LEASE = timedelta(seconds=30)


class Interrupted(Exception):
    """The job must be tried again: another process holds the lease, or this one is stopping."""


def is_due(view: View) -> bool:
    size = view.size
    return _outgrown(view) or view.pending >= max(SMALLEST_PROJECTED, size // 4)


def _outgrown(view: View) -> bool:
    """Whether the gallery has doubled, halved or turned over since its projection was fitted."""
    old = view.generation
    if old.projection is None:
        return view.size >= SMALLEST_PROJECTED
    return old.changes_since_fit + view.pending >= old.fitted_on or view.size <= old.fitted_on // 2


class Renewal:
    """Each step is a short transaction, so that writers never wait long and a kill loses little."""

    def __init__(self, database: Database, name: str, view: View, stop: threading.Event) -> None:
        self._database, self._name, self._view, self._stop = database, name, view, stop
        self._holder = uuid.uuid4().hex
        self._gallery = galleries.update().where(galleries.c.id == view.head.gallery)

    def run(self) -> None:
        try:
            with self._leased():
                pass
            generation = self._next_generation()
            if generation.projection:
                self._store_short_vectors(generation.projection)
            with self._leased() as connection:
                generations.switch(connection, self._view.head.gallery, generation)
        finally:
            with self._database.write() as connection:
                mine = self._gallery.where(galleries.c.lease_holder == self._holder)
                connection.execute(mine.values(lease_holder=None, lease_until=None))

    def _next_generation(self) -> Generation:
        view = self._view
        old, change, ids = view.generation, view.head.last_change, view.crop_ids
        if not _outgrown(view):
            since_fit = old.changes_since_fit + view.pending
            return replace(old, change=change, changes_since_fit=since_fit)
        if len(ids) < SMALLEST_PROJECTED:
            return Generation(old.model, change)
        sample = np.random.default_rng(0).permutation(ids)[:FIT_SAMPLE].tolist()
        with self._database.read() as connection:
            found, embeddings = read_embeddings(connection, view.head, sample)
        if len(found) < SMALLEST_PROJECTED:
            raise Interrupted  # Erased meanwhile.
        matrix = projection.fit(embeddings)
        with self._leased() as connection:
            fitted = generations.store_projection(connection, view.head.gallery, matrix)
        return Generation(old.model, change, fitted, fitted_on=len(ids))

    def _store_short_vectors(self, fitted: Projection) -> None:
        stored = sa.select(short_vectors.c.crop_id).where(
            short_vectors.c.projection_id == fitted.id
        )
        with self._database.read() as connection:
            missing = sorted(set(self._view.crop_ids).difference(connection.scalars(stored)))
        for chunk in chunks(missing):
            with self._database.read() as connection:
                ids, embeddings = read_embeddings(connection, self._view.head, chunk)
            blobs = dict(
                zip(ids, to_blobs(projection.shorten(embeddings, fitted.matrix)), strict=True)
            )
            with self._leased() as connection:
                rows = [
                    {"crop_id": crop, "projection_id": fitted.id, "vector": blobs[crop]}
                    for crop in connection.scalars(sa.select(crops.c.id).where(crops.c.id.in_(ids)))
                ]
                if rows:
                    connection.execute(short_vectors.insert(), rows)

    @contextmanager
    def _leased(self) -> Iterator[sa.Connection]:
        """A write under the gallery's lock, which takes or extends the lease."""
        now = datetime.now(UTC)
        free = sa.or_(
            galleries.c.lease_holder.is_(None),
            galleries.c.lease_holder == self._holder,
            galleries.c.lease_until < to_microseconds(now),
        )
        take = self._gallery.where(free).values(
            lease_holder=self._holder, lease_until=to_microseconds(now + LEASE)
        )
        with self._database.write() as connection:
            replaced = log.lock(connection, self._name).generation != self._view.head.generation
            if self._stop.is_set() or replaced or not connection.execute(take).rowcount:
                raise Interrupted
            yield connection
