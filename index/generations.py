"""A generation: all that is derived from a gallery's crops, as one unchanging whole."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import sqlalchemy as sa
from pydantic import TypeAdapter

from . import log
from .adaptation import Adaptation
from .answers import AdaptationReport
from .calibration import Calibration
from .flat import widen
from .records import ModelCopy, Vectors
from .streams import Stripes
from .tables import STORED, adaptations, from_blobs, galleries, generations, models, projections

KEPT_WRITES = 1024
"""The log holds at least so many, so that a busy replica need not load its index afresh."""


@dataclass(frozen=True)
class Space:
    """What a gallery knows of its model's embeddings."""

    id: str
    scales: Sequence[int]
    strangers: tuple[float, float]

    @classmethod
    def of(cls, model: ModelCopy) -> Space:
        return cls(model.id, model.scales, model.strangers)

    @cached_property
    def stripes(self) -> Stripes:
        return Stripes(self.scales)


@dataclass(frozen=True)
class Projection:
    id: int
    matrix: Vectors = field(repr=False, compare=False)


@dataclass(frozen=True)
class Adapted:
    id: int
    adaptation: Adaptation
    report: AdaptationReport


@dataclass(frozen=True)
class Study:
    """What searching the gallery for its own crops has shown."""

    size: int = 0
    labeled: int = 0
    identities: int = 0
    """How many crops, labeled crops and identities the gallery had then."""
    thorough: bool = False
    accuracies: list[float] = field(default_factory=list)
    """How often each stream named the right identity, if there was one to name."""
    rho: float = 1
    calibration: Calibration | None = None


@dataclass(frozen=True)
class Generation:
    model: Space
    change: int
    """The last change that it covers. The log holds those since."""
    adapted: Adapted | None = None
    projection: Projection | None = None
    fitted_on: int = 0
    changes_since_fit: int = 0
    study: Study = Study()
    changes_since_study: int = 0
    collection: str | None = None
    """The one in Milvus that holds the crops that it covers."""

    @property
    def matrix(self) -> Vectors | None:
        return self.projection.matrix if self.projection else None

    @property
    def calibration(self) -> Calibration | None:
        return self.study.calibration

    def width(self, head: log.Head) -> int:
        """Of the vectors in its index."""
        return len(self.projection.matrix) if self.projection else head.dimensions

    def adapt(self, embeddings: Vectors, cameras: Sequence[str | None]) -> Vectors:
        """Embeddings as the gallery compares them, in float32."""
        wide = widen(embeddings)
        return self.adapted.adaptation.apply(wide, cameras) if self.adapted else wide


_STUDY, _REPORT = TypeAdapter(Study), TypeAdapter(AdaptationReport)


def read(connection: sa.Connection, number: int, known: Generation | None) -> Generation | None:
    """None if a later generation has replaced it. What it shares with `known` is not read again."""
    projection, adapted = (known.projection, known.adapted) if known else (None, None)

    def unless(held: Projection | Adapted | None, key: sa.Column[int]) -> sa.ColumnElement[bool]:
        return key.is_distinct_from(held.id if held else None)

    fitted, learned = generations.c.projection_id, generations.c.adaptation_id
    parts = projections.c.matrix, adaptations.c.archive, adaptations.c.report
    row = connection.execute(
        sa.select(generations, *parts, models.c.dimensions, models.c.scales, models.c.strangers)
        .join_from(generations, models)
        .outerjoin(projections, (fitted == projections.c.id) & unless(projection, fitted))
        .outerjoin(adaptations, (learned == adaptations.c.id) & unless(adapted, learned))
        .where(generations.c.id == number)
    ).first()
    if row is None:
        return None
    if row.matrix is not None:
        projection = Projection(row.projection_id, widen(from_blobs([row.matrix], row.dimensions)))
    if row.archive is not None:
        report = _REPORT.validate_python(row.report)
        adapted = Adapted(row.adaptation_id, Adaptation.unpack(row.archive), report)
    return Generation(
        Space(row.model_id, row.scales, tuple(row.strangers)),
        row.change,
        None if row.adaptation_id is None else adapted,
        None if row.projection_id is None else projection,
        row.fitted_on,
        row.changes_since_fit,
        _STUDY.validate_python(row.study),
        row.changes_since_study,
        row.collection,
    )


def store_projection(connection: sa.Connection, gallery: int, matrix: Vectors) -> Projection:
    stored = matrix.astype(STORED)
    insert = projections.insert().values(gallery_id=gallery, matrix=stored.tobytes())
    number = connection.execute(insert.returning(projections.c.id)).scalar_one()
    return Projection(number, widen(stored))


def store_adaptation(
    connection: sa.Connection, gallery: int, adaptation: Adaptation, report: AdaptationReport
) -> Adapted:
    insert = adaptations.insert().values(
        gallery_id=gallery, archive=adaptation.pack(), report=_REPORT.dump_python(report)
    )
    number = connection.execute(insert.returning(adaptations.c.id)).scalar_one()
    return Adapted(number, adaptation, report)


def switch(connection: sa.Connection, gallery: int, generation: Generation) -> None:
    """Point a locked gallery at a new generation, and delete the older ones.

    Their projections and collections are left for `coverage.sweep`.
    """
    projection = generation.projection.id if generation.projection else None
    adaptation = generation.adapted.id if generation.adapted else None
    number = connection.execute(
        generations.insert()
        .values(
            gallery_id=gallery,
            model_id=generation.model.id,
            adaptation_id=adaptation,
            projection_id=projection,
            change=generation.change,
            fitted_on=generation.fitted_on,
            changes_since_fit=generation.changes_since_fit,
            study=_STUDY.dump_python(generation.study),
            changes_since_study=generation.changes_since_study,
            collection=generation.collection,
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
    own = adaptations.c.gallery_id == gallery
    connection.execute(
        adaptations.delete().where(own, adaptations.c.id.is_distinct_from(adaptation))
    )
    # The log since the replaced generation stays, for processes that are still on it.
    before = max((change for change in replaced if change < generation.change), default=0)
    log.trim(connection, gallery, min(before, generation.change - KEPT_WRITES))
