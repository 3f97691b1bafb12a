"""A gallery's index in memory: a few unchanging segments, so that searches need no lock."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from .flat import FlatIndex, Gpu, Mask
from .records import Filters, Vectors
from .tables import to_microseconds

Entries = NDArray[Any]

# What a search must know of a crop before the cut. Texts stand here as hashes.
ENTRY = np.dtype([("crop", "i8"), ("group", "i8"), ("camera", "i8"), ("time", "i8")])
NO_TIME = np.iinfo(np.int64).min
SMALL_SEGMENT = 128


def entry(
    crop: int, identity: int | None, camera: str | None, track: str | None, time: int | None
) -> tuple[int, int, int, int]:
    """Crops of one group take one place in a ranking: an identity, else a track, else a crop."""
    if identity is not None:
        group = identity
    elif track is not None:
        group = hash((camera, track)) % 2**62 - 2**63
    else:
        group = -crop
    return crop, group, hash(camera), NO_TIME if time is None else time


@dataclass(frozen=True)
class Segment:
    entries: Entries
    index: FlatIndex
    alive: Mask

    @classmethod
    def of(cls, entries: Entries, vectors: Vectors, gpu: Gpu | None) -> Self:
        return cls(entries, FlatIndex(vectors, gpu), np.ones(len(entries), bool))

    def without(self, crops: Sequence[int]) -> Self:
        return replace(self, alive=self.alive & ~np.isin(self.entries["crop"], crops))

    def passing(self, filters: Filters) -> Mask:
        """The in-memory twin of `listing.conditions`."""
        mask, cameras, times = self.alive, self.entries["camera"], self.entries["time"]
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
