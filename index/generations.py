"""A generation: all that is derived from a gallery's crops, as one unchanging whole."""

from dataclasses import dataclass, field

import numpy as np
import sqlalchemy as sa

from . import log
from .records import Vectors
from .tables import STORED, galleries, generations, models, projections


@dataclass(frozen=True)
class Projection:
    id: int
    matrix: Vectors = field(repr=False)


@dataclass(frozen=True)
class Generation:
    model: str
    change: int
    """The last change that it covers. The log holds those since."""
    projection: Projection | None = None
    fitted_on: int = 0
    changes_since_fit: int = 0

    @property
    def matrix(self) -> Vectors | None:
        return self.projection.matrix if self.projection else None


def read(connection: sa.Connection, number: int) -> Generation | None:
    """None if a later generation has replaced it."""
    row = connection.execute(
        sa.select(generations, projections.c.matrix, models.c.dimensions)
        .join_from(generations, models)
        .outerjoin(projections, generations.c.projection_id == projections.c.id)
        .where(generations.c.id == number)
    ).first()
    if row is None:
        return None
    projection = None
    if row.projection_id is not None:
        matrix = np.frombuffer(row.matrix, STORED).reshape(-1, row.dimensions)
        projection = Projection(row.projection_id, matrix.astype(np.float32))
    return Generation(row.model_id, row.change, projection, row.fitted_on, row.changes_since_fit)


def store_projection(connection: sa.Connection, gallery: int, matrix: Vectors) -> Projection:
    stored = matrix.astype(STORED)
    insert = projections.insert().values(gallery_id=gallery, matrix=stored.tobytes())
    number = connection.execute(insert.returning(projections.c.id)).scalar_one()
    return Projection(number, stored.astype(np.float32))


def switch(connection: sa.Connection, gallery: int, generation: Generation) -> None:
    """Point a locked gallery at a new generation, and delete what only older ones used."""
    projection = generation.projection.id if generation.projection else None
    number = connection.execute(
        generations.insert()
        .values(
            gallery_id=gallery,
            model_id=generation.model,
            projection_id=projection,
            change=generation.change,
            fitted_on=generation.fitted_on,
            changes_since_fit=generation.changes_since_fit,
        )
        .returning(generations.c.id)
    ).scalar_one()
    connection.execute(
        galleries.update().where(galleries.c.id == gallery).values(generation_id=number)
    )
    replaced = connection.scalars(
        generations.delete()
        .where(generations.c.gallery_id == gallery, generations.c.id != number)
        .returning(generations.c.change)
    ).all()
    connection.execute(
        projections.delete().where(
            projections.c.gallery_id == gallery, projections.c.id.is_distinct_from(projection)
        )
    )
    # The log since the replaced generation stays, for processes that are still on it.
    log.trim(connection, gallery, max(replaced, default=0))
