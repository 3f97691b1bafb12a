"""A gallery's counter row and its change log."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import sqlalchemy as sa

from .errors import NotFound
from .tables import changes, galleries, generations, models


@dataclass(frozen=True)
class Head:
    """Where a gallery stands."""

    gallery: int
    last_change: int
    keep_images: bool
    generation: int
    model: str
    dimensions: int
    parser: str | None
    adaptation: int | None
    false_match_rate: float
    track_seconds: float
    retention_seconds: float
    crops: int
    identities: int
    projection: int | None
    collection: str | None

    @property
    def space(self) -> tuple[int, str, int | None, str | None]:
        """What decides the vectors that a search compares, and where they are."""
        return self.gallery, self.model, self.adaptation, self.collection


_HEAD = (
    sa.select(
        galleries.c.id,
        galleries.c.last_change,
        galleries.c.keep_images,
        generations.c.id,
        models.c.id,
        models.c.dimensions,
        galleries.c.parser_id,
        generations.c.adaptation_id,
        galleries.c.false_match_rate,
        galleries.c.track_seconds,
        galleries.c.retention_seconds,
        galleries.c.crops,
        galleries.c.identities,
        generations.c.projection_id,
        generations.c.collection,
    )
    .join_from(galleries, generations, galleries.c.generation_id == generations.c.id)
    .join(models)
    .where(galleries.c.name == sa.bindparam("name"))
)
_NEXT_CHANGE = (
    galleries.update()
    .where(galleries.c.id == sa.bindparam("gallery"))
    .values(last_change=galleries.c.last_change + 1, crops=galleries.c.crops + sa.bindparam("more"))
    .returning(galleries.c.last_change)
)


def head(connection: sa.Connection, name: str) -> Head:
    if (row := connection.execute(_HEAD, {"name": name}).first()) is None:
        raise NotFound(f"there is no gallery {name!r}")
    return Head(*list(row))


def lock(connection: sa.Connection, name: str) -> Head:
    """Hold off the gallery's other writers until this transaction ends."""
    connection.execute(sa.select(galleries.c.id).where(galleries.c.name == name).with_for_update())
    return head(connection, name)


def reread(connection: sa.Connection, locked: Head) -> Head:
    """The head after this transaction's own changes."""
    counter = sa.select(galleries.c.last_change).where(galleries.c.id == locked.gallery)
    return replace(locked, last_change=connection.execute(counter).scalar_one())


def append(connection: sa.Connection, locked: Head, crops: Sequence[int], more: int = 0) -> None:
    """Log one write, which leaves so many `more` crops.

    Numbered under the lock, changes commit in order and leave no gap.
    """
    if crops:
        number = connection.scalar(_NEXT_CHANGE, {"gallery": locked.gallery, "more": more})
        connection.execute(
            changes.insert(),
            [{"gallery_id": locked.gallery, "number": number, "crop_id": crop} for crop in crops],
        )


def count_identities(connection: sa.Connection, locked: Head, more: int) -> None:
    if more:
        own = galleries.update().where(galleries.c.id == locked.gallery)
        connection.execute(own.values(identities=galleries.c.identities + more))


def touched(connection: sa.Connection, now: Head, since: int) -> list[int] | None:
    """The crops written after change `since`, or None if the log no longer reaches back to it."""
    select = sa.select(changes.c.number, changes.c.crop_id).where(_between(since, now))
    rows = connection.execute(select).all()
    if len({number for number, _ in rows}) != now.last_change - since:
        return None
    return [crop for _, crop in rows]


def count(connection: sa.Connection, now: Head, since: int) -> int:
    return connection.execute(sa.select(sa.func.count()).where(_between(since, now))).scalar_one()


def trim(connection: sa.Connection, gallery: int, up_to: int) -> None:
    connection.execute(
        changes.delete().where(changes.c.gallery_id == gallery, changes.c.number <= up_to)
    )


def _between(since: int, now: Head) -> sa.ColumnElement[bool]:
    numbers = changes.c.number.between(since + 1, now.last_change)
    return (changes.c.gallery_id == now.gallery) & numbers
