"""What a search pins: one generation and the log since, in memory."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
import sqlalchemy as sa

from . import generations, log
from .flat import Gpu
from .generations import Generation
from .log import Head
from .records import EVERYTHING, Filters
from .scope import Scope
from .segments import Segment, stack
from .streams import PARTS
from .tables import KEPT, STRAY, crops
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
        return sorted(self.scope(last_role=STRAY).entries["crop"].tolist())

    @property
    def size(self) -> int:
        return sum(int(np.count_nonzero(segment.alive)) for segment in self.segments)

    @property
    def streams(self) -> Sequence[str]:
        return PARTS if self.head.parser else self.generation.model.stripes.names

    def scope(self, filters: Filters = EVERYTHING, *, last_role: int = KEPT) -> Scope:
        if not filters and last_role == KEPT:
            return self._usual_scope
        return Scope(self.segments, [each.passing(filters, last_role) for each in self.segments])

    @cached_property
    def _usual_scope(self) -> Scope:
        return Scope(self.segments, [each.passing(EVERYTHING, KEPT) for each in self.segments])

    @classmethod
    def load(cls, connection: sa.Connection, name: str, gpu: Gpu | None) -> Self:
        return cls.of(connection, *_current(connection, name), gpu)

    @classmethod
    def of(
        cls, connection: sa.Connection, head: Head, generation: Generation, gpu: Gpu | None
    ) -> Self:
        pending = log.count(connection, head, since=generation.change)
        ids = connection.scalars(sa.select(crops.c.id).where(crops.c.gallery_id == head.gallery))
        return cls(head, generation, [], pending, gpu)._reread(connection, ids.all())

    def renewed(self, connection: sa.Connection, name: str) -> Self:
        """The latest generation, on this view's index if that holds its vectors and no others."""
        head, generation = _current(connection, name)
        view = self.caught_up(connection, head)
        unchanged = _projection(generation) == _projection(self.generation)
        if not (view and unchanged and all(segment.alive.all() for segment in view.segments)):
            return self.load(connection, name, self.gpu)
        pending = log.count(connection, view.head, since=generation.change)
        moved = replace(view.head, generation=head.generation)
        return replace(view, head=moved, generation=generation, pending=pending)

    def caught_up(self, connection: sa.Connection, now: Head) -> Self | None:
        """This view with the changes up to `now`, or None if it must be loaded afresh."""
        if now.space != self.head.space:
            return None
        reached = max(now.last_change, self.head.last_change)
        head = replace(now, generation=self.head.generation, last_change=reached)
        if reached == self.head.last_change:
            return self if head == self.head else replace(self, head=head)
        touched = log.touched(connection, now, since=self.head.last_change)
        if touched is None:
            return None
        moved = replace(self, head=head, pending=self.pending + len(touched))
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


def _current(connection: sa.Connection, name: str) -> tuple[Head, Generation]:
    while True:
        head = log.head(connection, name)
        if generation := generations.read(connection, head.generation):
            return head, generation


def _projection(generation: Generation) -> int | None:
    return generation.projection.id if generation.projection else None
