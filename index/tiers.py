"""Keeping a gallery's segments few. Small ones are merged on the spot, large ones later."""

from collections.abc import Sequence

import numpy as np

from .entries import Entries, joined
from .flat import FlatIndex
from .gpu import Gpu
from .records import Vectors
from .segments import Segment

SMALL = 128
SMALLEST_COMPRESSED = 2048
MOST_STACKED = 8192
"""No search waits for a larger merge."""
LARGEST = 2**18
"""So that building a segment takes a few seconds and a bounded amount of memory."""
QUIET_REACH = 16


def stack(
    segments: Sequence[Segment], entries: Entries, vectors: Vectors, gpu: Gpu | None
) -> list[Segment]:
    """Add crops as a flat segment, which swallows those before it that are not much larger."""
    kept = list(segments)
    while kept and isinstance(index := kept[-1].index, FlatIndex):
        if kept[-1].capacity > min(max(4 * len(entries), SMALL), MOST_STACKED):
            break
        last = kept.pop()
        entries = joined([last.entries(), entries])
        vectors = np.concatenate([index.vectors()[last.allowed.mask], vectors])
    return [*kept, Segment.of(entries, vectors, gpu, compress=False)]


def due(segments: Sequence[Segment], *, quiet: bool) -> list[Segment]:
    """Some that should be built again as one, if any should.

    While writes go on, a segment is merged only with as many crops as it has, so each crop is
    read about log n times. A quiet gallery can afford to go further.
    """
    for segment in segments:
        if segment.capacity >= SMALLEST_COMPRESSED and 4 * segment.size < 3 * segment.capacity:
            return [segment]
    by_size, reach = sorted(segments, key=lambda each: each.size), QUIET_REACH if quiet else 1
    run: list[Segment] = []
    total = 0
    for segment in by_size:
        is_flat = isinstance(segment.index, FlatIndex)
        if total + segment.size > LARGEST or (not is_flat and segment.size > reach * total):
            if _gains(run, total):
                break
            run, total = [], 0
        run.append(segment)
        total += segment.size
    return run if _gains(run, total) else []


def _gains(run: Sequence[Segment], total: int) -> bool:
    return total >= SMALLEST_COMPRESSED and (len(run) > 1 or isinstance(run[0].index, FlatIndex))
