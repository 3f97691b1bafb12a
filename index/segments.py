"""An unchanging part of a gallery's index in memory, so that searches need no lock."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from .compressed import CompressedIndex
from .entries import NO_TIME, Entries, Key, digest, thinned
from .flat import Allowed, FlatIndex
from .gpu import Gpu, Twin
from .records import Filters, Integers, Mask, Vectors
from .scoring import Scores
from .tables import to_microseconds

MOST_LISTED = 4096
"""More members than this are thinned before their entries are read."""


class Lookup:
    """Finds the rows that have certain values in a column, without a scan."""

    def __init__(self, column: Integers) -> None:
        self._rows = np.argsort(column, kind="stable").astype(np.int32)
        self._values = column[self._rows]

    def find(self, values: Integers | Sequence[int], mask: Mask) -> tuple[Integers, Integers]:
        """The rows in the mask that have them, value by value, and each one's value."""
        starts = self._values.searchsorted(values)
        sizes = self._values.searchsorted(values, "right") - starts
        ends = sizes.cumsum()
        total = int(ends[-1]) if len(ends) else 0
        places = np.arange(total) + (starts + sizes - ends).repeat(sizes)
        places = places[mask.take(self._rows.take(places))]
        return self._rows.take(places).astype(np.int64), self._values.take(places)


class Columns:
    """A segment's entries, with each column that a filter reads laid out on its own."""

    def __init__(self, entries: Entries) -> None:
        self.entries = entries
        entries["row"] = np.arange(len(entries))
        self.lookups = {key: Lookup(entries[key]) for key in ("crop", "group")}
        self.named: Mask = entries["group"] > 0
        self._times: Integers = entries["time"].copy()
        self._roles: NDArray[np.int8] = entries["role"].copy()
        self._cameras, places = np.unique(entries["camera"], return_inverse=True)
        self._places = places.astype(np.min_scalar_type(len(self._cameras)))
        self._samples: dict[tuple[Key, int], Integers] = {}

    def passing(self, filters: Filters, last_role: int) -> Mask:
        """The in-memory twin of `listing.conditions`."""
        mask: Mask = self._roles <= last_role
        if filters.only_camera:
            mask &= self._on(filters.only_camera)
        if filters.exclude_camera:
            mask &= ~self._on(filters.exclude_camera)
        if filters.after or filters.before:
            mask &= self._times >= (
                to_microseconds(filters.after) if filters.after else NO_TIME + 1
            )
        if filters.before:
            mask &= self._times < to_microseconds(filters.before)
        return mask

    def sampled(self, key: Key, stride: int) -> Integers:
        """The rows of the crops or groups that are multiples of this."""
        if (key, stride) not in self._samples:
            self._samples[key, stride] = np.flatnonzero(self.entries[key] % stride == 0)
        return self._samples[key, stride]

    def _on(self, cameras: Sequence[str]) -> Mask:
        wanted = np.isin(self._cameras, [digest(camera) for camera in cameras])
        if np.count_nonzero(wanted) == 1:  # The usual case, and twenty times as fast.
            return np.asarray(self._places == int(wanted.argmax()))
        return wanted.take(self._places)


@dataclass(frozen=True)
class Segment:
    """A `Part` of a scope: some crops' entries and vectors, and which of them count."""

    columns: Columns
    index: FlatIndex | CompressedIndex
    twin: Twin | None
    allowed: Allowed = field(repr=False)

    @classmethod
    def of(cls, entries: Entries, vectors: Vectors, gpu: Gpu | None, *, compress: bool) -> Self:
        index = CompressedIndex(vectors) if compress else FlatIndex(vectors)
        twin = Twin(vectors, gpu) if gpu else None
        return cls(Columns(entries), index, twin, Allowed(np.ones(len(entries), bool)))

    @property
    def size(self) -> int:
        return self.allowed.count

    @property
    def capacity(self) -> int:
        """With the rows that no longer count."""
        return len(self.columns.entries)

    def passing(self, filters: Filters, last_role: int) -> Self:
        return self._within(self.columns.passing(filters, last_role))

    def named(self) -> Self:
        return self._within(self.columns.named)

    def without(self, key: Key, values: Sequence[int]) -> Self:
        if not len(rows := self._find(key, values)[0]):
            return self
        mask = self.allowed.mask.copy()
        mask[rows] = False
        return replace(self, allowed=Allowed(mask))

    def entries(self, key: Key = "crop", stride: int = 1) -> Entries:
        if stride == 1:
            return self.columns.entries.compress(self.allowed.mask)
        rows = self.columns.sampled(key, stride)
        return self.columns.entries.take(rows[self.allowed.mask[rows]])

    def members(self, groups: Integers, most: int, crops: Integers) -> tuple[Entries, Integers]:
        rows, owners = self._find("group", groups)
        if len(rows) <= MOST_LISTED:
            return self.columns.entries.take(rows), np.ones(len(rows), np.int64)
        weights = thinned(owners, most)
        kept = (weights > 0) | np.isin(rows, self._find("crop", crops)[0], kind="table")
        return self.columns.entries.take(rows[kept]), weights[kept]

    def nearest(self, short: Vectors, count: int) -> tuple[Scores, Entries]:
        count = min(count, self.size)
        if not count:
            return np.empty(0, np.float32), self.columns.entries[:0]
        hits = self.twin and self.twin.search(short, count, self.allowed)
        scores, rows = hits or self.index.search(short, count, self.allowed)
        return scores, self.columns.entries.take(rows)

    def sharpened(self, short: Vectors, scores: Scores, entries: Entries) -> Scores:
        return self.index.sharpened(short, (scores, entries["row"]))

    def vectors(self, entries: Entries) -> Vectors:
        return self.index.vectors_at(entries["row"])

    def _within(self, mask: Mask) -> Self:
        return replace(self, allowed=Allowed(self.allowed.mask & mask))

    def _find(self, key: Key, values: Integers | Sequence[int]) -> tuple[Integers, Integers]:
        return self.columns.lookups[key].find(values, self.allowed.mask)
