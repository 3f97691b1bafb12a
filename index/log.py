"""A gallery's counter row and its change log."""

from collections.abc import Sequence
from dataclasses import dataclass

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


_HEAD = (
    sa.select(
        galleries.c.id,
        galleries.c.last_change,
        galleries.c.keep_images,
        generations.c.id,
        models.c.id,
        models.c.dimensions,
    )
    .join_from(galleries, generations, galleries.c.generation_id == generations.c.id)
    .join(models)
    .where(galleries.c.name == sa.bindparam("name"))
)


def head(connection: sa.Connection, name: str) -> Head:
    if (row := connection.execute(_HEAD, {"name": name}).first()) is None:
        raise NotFound(f"there is no gallery {name!r}")
    return Head(*row)


def lock(connection: sa.Connection, name: str) -> Head:
    """Hold off the gallery's other writers until this transaction ends."""
    connection.execute(sa.select(galleries.c.id).where(galleries.c.name == name).with_for_update())
    return head(connection, name)


def append(connection: sa.Connection, locked: Head, crops: Sequence[int]) -> None:
    """Log one write. Numbered under the lock, changes commit in order and leave no gap."""
    if crops:
        number = locked.last_change + 1
        connection.execute(
            galleries.update().where(galleries.c.id == locked.gallery).values(last_change=number)
        )
        connection.execute(
            changes.insert(),
            [{"gallery_id": locked.gallery, "number": number, "crop_id": crop} for crop in crops],
        )


def touched(connection: sa.Connection, now: Head, since: int) -> list[int] | None:
    """The crops written after change `since`, or None if the log no longer reaches back to it."""
    rows = connection.execute(
        sa.select(changes.c.number, changes.c.crop_id).where(
            changes.c.gallery_id == now.gallery,
            changes.c.number.between(since + 1, now.last_change),
        )
    ).all()
    if len({number for number, _ in rows}) != now.last_change - since:
        return None
    return [crop for _, crop in rows]


def trim(connection: sa.Connection, gallery: int, up_to: int) -> None:
    connection.execute(
        changes.delete().where(changes.c.gallery_id == gallery, changes.c.number <= up_to)
    )
