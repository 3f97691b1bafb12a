"""What a search pins: one generation and the log since, in memory."""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import sqlalchemy as sa

from . import generations, log, tiers
from .database import chunks
from .entries import Entries
from .errors import IndexUnavailable
from .generations import Generation
from .log import Head
from .placement import Placement
from .precedence import is_patient
from .records import EVERYTHING, Filters, Vectors
from .remote import Remote
from .scope import Part, Scope
from .segments import Segment
from .streams import PARTS
from .tables import KEPT
from .vectors import last_crop, pages_of_ids, read_indexed

MOST_STOOD_IN_FOR = 2**20
"""While Milvus lacks a gallery, as after a restore, memory serves it if it has no more crops."""


@dataclass(frozen=True)
class View:
    head: Head
    """The change that it has reached, and the generation that it started from."""
    generation: Generation
    placement: Placement
    pending: int
    """How many crop changes the log holds beyond the generation."""
    segments: Sequence[Segment] = ()
    remote: Remote | None = None
    """The crops that Milvus holds as they still are. The segments hold the others."""
    awaits_milvus: bool = False

    @property
    def streams(self) -> Sequence[str]:
        return PARTS if self.head.parser else self.generation.model.stripes.names

    def scope(self, filters: Filters = EVERYTHING, *, last_role: int = KEPT) -> Scope:
        if not filters and last_role == KEPT:
            return self._usual_scope
        return Scope([part.passing(filters, last_role) for part in self._parts], self.placement)

    @cached_property
    def _usual_scope(self) -> Scope:
        return Scope(
            [part.passing(EVERYTHING, KEPT) for part in self._parts],
            self.placement,
            self.head.identities,
        )

    @property
    def _parts(self) -> list[Part]:
        if self.awaits_milvus:
            raise IndexUnavailable("the gallery's index is being built in Milvus; try again later")
        return [self.remote, *self.segments] if self.remote else [*self.segments]

    @classmethod
    def load(
        cls,
        connection: sa.Connection,
        name: str,
        placement: Placement,
        known: Generation | None = None,
    ) -> Self:
        while True:
            if view := cls.of(connection, *_current(connection, name, known), placement):
                return view

    @classmethod
    def of(
        cls, connection: sa.Connection, head: Head, generation: Generation, placement: Placement
    ) -> Self | None:
        """None if later generations have trimmed the log that it needs."""
        view = cls(head, generation, placement, log.count(connection, head, generation.change))
        if (
            placement.milvus
            and generation.collection
            and placement.milvus.has(generation.collection)
        ):
            last = last_crop(connection, head.gallery)
            remote = Remote.of(placement.milvus, generation.collection, last)
            start = replace(head, last_change=generation.change)
            return replace(view, head=start, pending=0, remote=remote).caught_up(connection, head)
        if placement.milvus and head.crops > MOST_STOOD_IN_FOR:
            return replace(view, awaits_milvus=True)
        building: Future[Self] | None = None
        for ids in pages_of_ids(connection, head.gallery, tiers.LARGEST):
            read = read_indexed(connection, head, generation, ids)
            view, building = building.result() if building else view, None
            # Building overlaps the next read, unless searches have a better use for the core.
            if len(ids) == tiers.LARGEST and not is_patient():
                building = placement.helpers.submit(view._plus, *read)
            else:
                view = view._plus(*read)
            del read
        return building.result() if building else view

    def renewed(self, connection: sa.Connection, name: str) -> Self:
        """The latest generation, on this view's segments if they hold its vectors."""
        head, generation = _current(connection, name, self.generation)
        fits = generation.projection is self.generation.projection and not self.remote
        if not (view := fits and self.caught_up(connection, head)):
            return self.load(connection, name, self.placement, generation)
        pending = log.count(connection, view.head, since=generation.change)
        moved = replace(view.head, generation=head.generation)
        return replace(view, head=moved, generation=generation, pending=pending)

    def caught_up(self, connection: sa.Connection, now: Head) -> Self | None:
        """This view with the changes up to `now`, or None if it must be loaded afresh.

        What SQL holds of the changed crops may be newer still, which does no harm: the log will
        name them again.
        """
        if now.space != self.head.space:
            return None
        if now.last_change < self.head.last_change:
            return self
        head = replace(now, generation=self.head.generation)
        if now.last_change == self.head.last_change:
            return self if head == self.head else replace(self, head=head)
        if (touched := log.touched(connection, now, since=self.head.last_change)) is None:
            return None
        ids = sorted(set(touched))
        segments = [segment.without("crop", ids) for segment in self.segments]
        view = replace(
            self,
            head=head,
            pending=self.pending + len(touched),
            segments=[segment for segment in segments if segment.size],
            remote=self.remote and self.remote.outdated(ids),
        )
        for chunk in chunks(ids, tiers.LARGEST):
            view = view._with(connection, chunk)
        return view

    def compacted(self, connection: sa.Connection, *, quiet: bool) -> Self | None:
        """This view with some segments built again as one, if that is due."""
        if not (run := self.generation.projection and tiers.due(self.segments, quiet=quiet)):
            return None
        ids = sorted(crop for segment in run for crop in segment.entries()["crop"].tolist())
        others = [each for each in self.segments if not any(each is merged for merged in run)]
        return replace(self, segments=others)._with(connection, ids)

    def _with(self, connection: sa.Connection, ids: Sequence[int]) -> Self:
        return self._plus(*read_indexed(connection, self.head, self.generation, ids))

    def _plus(self, entries: Entries, vectors: Vectors) -> Self:
        gpu = self.placement.gpu
        if self.generation.projection and len(entries) >= tiers.SMALLEST_COMPRESSED:
            # First, so that the flat ones stay together at the end.
            large = Segment.of(entries, vectors, gpu, compress=True)
            return replace(self, segments=[large, *self.segments])
        if len(entries):
            return replace(self, segments=tiers.stack(self.segments, entries, vectors, gpu))
        return self


def _current(
    connection: sa.Connection, name: str, known: Generation | None
) -> tuple[Head, Generation]:
    while True:
        head = log.head(connection, name)
        if generation := generations.read(connection, head.generation, known):
            return head, generation
