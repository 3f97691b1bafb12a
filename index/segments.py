"""A gallery's index in memory: a few unchanging segments, so that searches need no lock."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from .flat import FlatIndex, Gpu
from .records import Filters, Integers, Mask, Vectors
from .tables import to_microseconds

Entries = NDArray[Any]

# What a search must know of a crop before the cut. Texts stand here as hashes.
ENTRY = np.dtype(
    [("crop", "i8"), ("group", "i8"), ("camera", "i8"), ("time", "i8"), ("role", "i1")], align=True
)
NO_TIME = np.iinfo(np.int64).min
SMALL_SEGMENT = 128


def entry(
    crop: int,
    identity: int | None,
    camera: str | None,
    track: str | None,
    time: int | None,
    role: int,
) -> tuple[int, int, int, int, int]:
    """Crops of one group take one place in a ranking: an identity, else a track, else a crop.

    Only an identity's group is positive.
    """
    if identity is not None:
        group = identity
    elif track is not None:
        group = hash((camera, track)) % 2**62 - 2**63
    else:
        group = -crop
    return crop, group, hash(camera), NO_TIME if time is None else time, role


def in_turns(entries: Entries, most: int | None = None) -> Entries:
    """Shuffled so that the groups take turns, `most` each. Any first few are then a fair sample."""
    shuffled = np.random.default_rng(0).permutation(np.sort(entries, order="crop"))
    order = np.argsort(shuffled["group"], kind="stable")
    groups, turns = shuffled["group"][order], np.empty_like(order)
    turns[order] = np.arange(len(order)) - groups.searchsorted(groups)
    rows = np.argsort(turns, kind="stable")
    return shuffled[rows if most is None else rows[turns[rows] < most]]


@dataclass(frozen=True)
class Segment:
    entries: Entries
    index: FlatIndex
    alive: Mask
    by_group: Integers
    """The rows, in order of their groups."""
    groups: Integers
    """The groups, in that order."""

    @classmethod
    def of(cls, entries: Entries, vectors: Vectors, gpu: Gpu | None) -> Self:
        order, alive = np.argsort(entries["group"], kind="stable"), np.ones(len(entries), bool)
        return cls(entries, FlatIndex(vectors, gpu), alive, order, entries["group"][order])

    @property
    def named(self) -> Mask:
        return np.asarray(self.entries["group"] > 0)

    def identities(self, mask: Mask) -> Integers:
        """Those that have a row in the mask."""
        named = slice(self.groups.searchsorted(1), None)
        held = self.groups[named][mask[self.by_group[named]]]
        return held[np.diff(held, prepend=0) > 0]

    def members(self, groups: Integers, mask: Mask) -> tuple[Integers, Integers]:
        """The groups' rows in the mask, and for each the place of its group in `groups`."""
        starts, ends = self.groups.searchsorted(groups), self.groups.searchsorted(groups, "right")
        owners = np.arange(len(groups)).repeat(ends - starts)
        rows = self.by_group[starts[owners] + np.arange(len(owners)) - owners.searchsorted(owners)]
        return rows[mask[rows]], owners[mask[rows]]

    def without(self, crops: Sequence[int]) -> Self:
        return replace(self, alive=self.alive & ~np.isin(self.entries["crop"], crops))

    def passing(self, filters: Filters, last_role: int) -> Mask:
        """The in-memory twin of `listing.conditions`."""
        mask, cameras, times = self.alive, self.entries["camera"], self.entries["time"]
        mask = mask & (self.entries["role"] <= last_role)
        if filters.only_camera:
            mask = mask & np.isin(cameras, [hash(camera) for camera in filters.only_camera])
        if filters.exclude_camera:
            mask = mask & ~np.isin(cameras, [hash(camera) for camera in filters.exclude_camera])
        if filters.after:
            mask = mask & (times >= to_microseconds(filters.after))
        if filters.before:
            mask = mask & (times != NO_TIME) & (times < to_microseconds(filters.before))
        return mask


def stack(
    segments: Sequence[Segment], entries: Entries, vectors: Vectors, gpu: Gpu | None
) -> list[Segment]:
    """Add crops as a new segment, which swallows those before it that are not much larger.

    Sizes then at least halve from each to the next, so n crops make about log n segments, and
    each crop is copied about log n times.
    """
    kept = list(segments)
    vectors = vectors.astype(np.float16, copy=False)
    while kept and len(kept[-1].entries) <= max(2 * len(entries), SMALL_SEGMENT):
        last = kept.pop()
        entries = np.concatenate([last.entries[last.alive], entries])
        vectors = np.concatenate([last.index.vectors()[last.alive], vectors])
    return [*kept, Segment.of(entries, vectors, gpu)]
