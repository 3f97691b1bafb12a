"""Storing what a generation derives from each crop, and sweeping away what older ones did."""

import uuid
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from . import log
from .database import CHUNK, Database, chunks
from .errors import NotFound
from .generations import Generation
from .lease import Interrupted, Lease
from .milvus import Milvus
from .tables import collections, crops, galleries, projections, short_vectors
from .vectors import pages_of_ids, read_embeddings, read_indexed, shortened
from .view import View
from .writes import store_short_vectors


def covered(lease: Lease, generation: Generation) -> Generation:
    """The generation, once SQL has its short vectors and any Milvus has its crops."""
    old, milvus = lease.view, lease.view.placement.milvus
    whole = generation.projection not in (None, old.generation.projection)
    if milvus and not generation.collection and old.head.crops:
        generation, whole = replace(generation, collection=_create(lease, milvus, generation)), True
    for ids in _every_crop(lease) if whole else _changed_crops(lease):
        _shorten(lease, generation, ids)
        if milvus and generation.collection:
            _push(lease, milvus, generation, generation.collection, ids)
    return generation


def matches_sql(view: View) -> bool:
    """For a view with nothing pending. A database that was rolled back or copied may not."""
    return not view.remote or view.remote.count("crop > 0") == view.head.crops


def has_litter(connection: sa.Connection, view: View) -> bool:
    return any(_litter(connection, view))


def sweep(lease: Lease) -> None:
    """Delete the projections and collections of replaced or abandoned generations."""
    with lease.database.read() as connection:
        unused, names = _litter(connection, lease.view)
    if milvus := lease.view.placement.milvus:
        _drop(lease.database, milvus, names)
    if not unused:
        return
    # In one statement, a million rows would hold up every writer.
    for ids in _every_crop(lease):
        with lease.write() as connection:
            theirs = short_vectors.c.crop_id.in_(ids), short_vectors.c.projection_id.in_(unused)
            connection.execute(short_vectors.delete().where(*theirs))
    with lease.write() as connection:
        connection.execute(projections.delete().where(projections.c.id.in_(unused)))


def drop_orphans(database: Database, milvus: Milvus) -> None:
    """Drop the collections of galleries that have been deleted."""
    orphaned = collections.c.gallery_id.not_in(sa.select(galleries.c.id))
    with database.read() as connection:
        names = connection.scalars(sa.select(collections.c.name).where(orphaned)).all()
    _drop(database, milvus, names)


def _litter(connection: sa.Connection, view: View) -> tuple[Sequence[int], Sequence[str]]:
    def others(key: sa.Column[Any], kept: object) -> sa.Select[Any]:
        own = key.table.c.gallery_id == view.head.gallery
        return sa.select(key).where(own, key.is_distinct_from(kept))

    unused = connection.scalars(others(projections.c.id, view.head.projection)).all()
    if not view.placement.milvus:
        return unused, []
    return unused, connection.scalars(others(collections.c.name, view.head.collection)).all()


def _drop(database: Database, milvus: Milvus, names: Sequence[str]) -> None:
    for name in names:
        milvus.drop(name)
        with database.write() as connection:
            connection.execute(collections.delete().where(collections.c.name == name))


def _create(lease: Lease, milvus: Milvus, generation: Generation) -> str:
    """It is on record before it exists, so that no kill can leave one that nobody knows of."""
    name, head = f"hpm_reid_{uuid.uuid4().hex}", lease.view.head
    with lease.write() as connection:
        connection.execute(collections.insert().values(name=name, gallery_id=head.gallery))
    with lease.kept():
        milvus.create(name, generation.width(head))
    try:
        lease.extend()
    except Interrupted, NotFound:  # Its record may have been swept before it existed.
        milvus.drop(name)
        raise
    return name


def _every_crop(lease: Lease) -> Iterator[Sequence[int]]:
    with lease.database.read() as connection:
        yield from pages_of_ids(connection, lease.view.head.gallery, CHUNK)


def _changed_crops(lease: Lease) -> Iterator[Sequence[int]]:
    with lease.database.read() as connection:
        touched = log.touched(connection, lease.view.head, since=lease.view.generation.change)
    if touched is None:
        raise Interrupted
    return chunks(sorted(set(touched)))


def _shorten(lease: Lease, generation: Generation, ids: Sequence[int]) -> None:
    if not (projection := generation.projection):
        return
    own = short_vectors.c.crop_id == crops.c.id, short_vectors.c.projection_id == projection.id
    lacking = sa.select(crops.c.id).where(crops.c.id.in_(ids), ~sa.exists().where(*own))
    with lease.database.read() as connection:
        stored = read_embeddings(connection, lease.view.head, connection.scalars(lacking).all())
    if stored.ids:
        vectors = dict(zip(stored.ids, shortened(generation, stored), strict=True))
        with lease.write() as connection:
            living = {
                crop: vectors[crop] for crop in connection.scalars(lacking) if crop in vectors
            }
            store_short_vectors(connection, projection.id, living)


def _push(
    lease: Lease, milvus: Milvus, generation: Generation, collection: str, ids: Sequence[int]
) -> None:
    head = lease.view.head
    with lease.database.read() as connection:
        entries, vectors = read_indexed(connection, head, generation, ids)
    milvus.write(collection, entries, vectors, sorted(set(ids) - set(entries["crop"].tolist())))
    try:
        lease.extend()
    except Interrupted:
        # This may have overwritten a later holder's work, so the crops are marked to be sent again.
        with lease.database.write() as connection:
            log.append(connection, log.lock(connection, lease.name), ids)
        raise
