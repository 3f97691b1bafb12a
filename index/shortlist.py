"""The first stage of a search: which few crops deserve an exact score."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from .flat import Mask
from .records import GroupBy, Integers, Vectors
from .segments import Entries, Segment

SPARE_GROUPS = 6
"""Groups beyond those asked for, since short vectors order them only roughly."""
CROPS_PER_GROUP = 2
BEST_CROPS = 16
"""The nearest crops are kept whatever their group: the first match matters most."""
FIRST_FETCH = 256
LARGEST_FETCH = 16384


def shortlist(
    segments: Sequence[Segment],
    allowed: Sequence[Mask],
    query: Vectors,
    top_k: int,
    group_by: GroupBy,
) -> tuple[Integers, Integers]:
    """Crop ids and their groups, covering over `top_k` groups if that many are allowed."""
    column = "crop" if group_by == "crop" else "group"
    wanted = top_k + SPARE_GROUPS + top_k // 4
    fetch = max(FIRST_FETCH, 4 * wanted)
    kept: dict[int, int] = {}
    taken: Counter[int] = Counter()
    while True:
        nearest = _nearest(segments, allowed, query, fetch)
        for crop, group in zip(nearest["crop"].tolist(), nearest[column].tolist(), strict=True):
            has_room = taken[group] < CROPS_PER_GROUP if group in taken else len(taken) < wanted
            if has_room or len(kept) < BEST_CROPS:
                kept[crop] = group
                taken[group] += 1
        if len(taken) >= wanted or len(nearest) < fetch:
            crops = sorted(kept)
            return np.array(crops, np.int64), np.array([kept[crop] for crop in crops], np.int64)
        # A few large groups filled the fetch, so look again without them.
        allowed = [
            mask & ~np.isin(segment.entries[column], list(taken))
            for segment, mask in zip(segments, allowed, strict=True)
        ]
        fetch = max(fetch, min(4 * fetch, LARGEST_FETCH))


def _nearest(
    segments: Sequence[Segment], allowed: Sequence[Mask], query: Vectors, count: int
) -> Entries:
    scores, entries = [], []
    for segment, mask in zip(segments, allowed, strict=True):
        found, rows = segment.index.search(query, count, mask)
        scores.append(found)
        entries.append(segment.entries[rows])
    return np.concatenate(entries)[np.argsort(-np.concatenate(scores), kind="stable")[:count]]
