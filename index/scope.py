"""The crops that one search may return."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from .records import Integers, Mask, Vectors
from .scoring import Scores
from .segments import ENTRY, Entries, Segment

SAMPLED_CROPS = 64
"""In one segment, at most about this many of a group's crops go into its mean."""


@dataclass(frozen=True)
class Scope:
    segments: Sequence[Segment]
    masks: Sequence[Mask]

    @property
    def entries(self) -> Entries:
        return _joined([segment.entries[mask] for segment, mask in self._each])

    @cached_property
    def identities(self) -> int:
        """How many have a crop in it."""
        found = [segment.identities(mask) for segment, mask in self._each]
        return len(np.unique(np.concatenate(found))) if len(found) > 1 else sum(map(len, found))

    @property
    def size(self) -> int:
        return sum(int(np.count_nonzero(mask)) for mask in self.masks)

    def members(self, group: int) -> Entries:
        groups = np.array([group])
        return _joined([each.entries[each.members(groups, mask)[0]] for each, mask in self._each])

    def named(self) -> Self:
        return replace(self, masks=[mask & segment.named for segment, mask in self._each])

    def without(self, column: str, values: Sequence[int]) -> Self:
        """Less some crops or groups."""
        if not values:
            return self
        masks = [mask & ~np.isin(segment.entries[column], values) for segment, mask in self._each]
        return replace(self, masks=masks)

    def nearest(self, short: Vectors, count: int) -> Entries:
        scores, entries = [np.empty(0, np.float32)], []
        for segment, mask in self._each:
            found, rows = segment.index.search(short, count, mask)
            scores.append(found)
            entries.append(segment.entries[rows])
        return _joined(entries)[np.argsort(-np.concatenate(scores), kind="stable")[:count]]

    def spreads(
        self, short: Vectors, groups: Integers, nearest: Sequence[int]
    ) -> tuple[Scores, Scores]:
        """By short vectors: how far each group's mean lies below its closest, and its coherence.

        A sample would miss the closest crop, so those that may be it are given as `nearest`.
        """
        closest = np.full(len(groups), -np.inf, np.float32)
        lengths, counts = np.zeros((2, len(groups)), np.float32)
        sums = np.zeros((len(groups), len(short)), np.float32)
        for segment, mask in self._each:
            rows, owners = segment.members(groups, mask)
            if not len(rows):
                continue
            strides = np.bincount(owners)[owners] // SAMPLED_CROPS + 1
            sampled = (np.arange(len(rows)) - owners.searchsorted(owners)) % strides == 0
            weights = (strides * sampled).astype(np.float32)
            if not sampled.all():
                sampled |= np.isin(segment.entries["crop"][rows], nearest)
            owners, weights = owners[sampled], weights[sampled]
            vectors = segment.index.vectors_at(rows[sampled])
            np.maximum.at(closest, owners, vectors @ short)
            held, starts = np.unique(owners, return_index=True)
            sums[held] += np.add.reduceat(weights[:, None] * vectors, starts)
            lengths += np.bincount(
                owners, weights * np.sqrt(np.vecdot(vectors, vectors)), len(groups)
            )
            counts += np.bincount(owners, weights, len(groups))
        means: Scores = (sums @ short / counts).astype(np.float32)
        return closest - means, np.linalg.norm(sums, axis=1) / lengths.clip(1e-12)

    @property
    def _each(self) -> "zip[tuple[Segment, Mask]]":
        return zip(self.segments, self.masks, strict=True)


def _joined(runs: list[Entries]) -> Entries:
    return runs[0] if len(runs) == 1 else np.concatenate([np.empty(0, ENTRY), *runs])
