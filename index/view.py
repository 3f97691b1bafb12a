"""What a search pins: one generation and the log since, in memory."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import sqlalchemy as sa

from . import generations, log
from .flat import Gpu
from .generations import Generation
from .log import Head
from .segments import Segment, stack
from .tables import changes, crops
from .vectors import read_indexed


@dataclass(frozen=True)
class View:
    head: Head
    """The change that it has reached, and the generation that it started from."""
    generation: Generation
    segments: Sequence[Segment]
    pending: int
    """How many crop changes the log holds beyond the generation."""
    gpu: Gpu | None

    @property
    def crop_ids(self) -> list[int]:
        alive = [segment.entries["crop"][segment.alive] for segment in self.segments]
        return np.sort(np.concatenate(alive)).tolist() if alive else []

    @property
    def size(self) -> int:
        return sum(int(np.count_nonzero(segment.alive)) for segment in self.segments)

    @classmethod
    def load(cls, connection: sa.Connection, name: str, gpu: Gpu | None) -> Self:
        generation = None
        while generation is None:
            head = log.head(connection, name)
            generation = generations.read(connection, head.generation)
        pending = connection.execute(
            sa.select(sa.func.count()).where(
                changes.c.gallery_id == head.gallery,
                changes.c.number.between(generation.change + 1, head.last_change),
            )
        ).scalar_one()
        ids = connection.scalars(sa.select(crops.c.id).where(crops.c.gallery_id == head.gallery))
        return cls(head, generation, [], pending, gpu)._reread(connection, ids.all())

    def caught_up(self, connection: sa.Connection, now: Head) -> Self | None:
        """This view with the changes up to `now`, or None if it must be loaded afresh."""
        if (now.gallery, now.model) != (self.head.gallery, self.head.model):
            return None
        if now.last_change <= self.head.last_change:
            return self
        touched = log.touched(connection, now, since=self.head.last_change)
        if touched is None:
            return None
        moved = replace(
            self,
            head=replace(self.head, last_change=now.last_change),
            pending=self.pending + len(touched),
        )
        return moved._reread(connection, sorted(set(touched)))

    def _reread(self, connection: sa.Connection, ids: Sequence[int]) -> Self:
        """Replace these crops by what SQL holds now.

        That may be newer than the view's change, which does no harm: the log will name the same
        crops again, and rereading is idempotent.
        """
        segments = [segment.without(ids) for segment in self.segments]
        segments = [segment for segment in segments if segment.alive.any()]
        entries, vectors = read_indexed(connection, self.head, self.generation, ids)
        if len(entries):
            segments = stack(segments, entries, vectors, self.gpu)
        return replace(self, segments=segments)
