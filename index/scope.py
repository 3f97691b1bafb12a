"""The crops that one search may return."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Protocol, Self, get_args

import numpy as np

from .entries import STRIDES, Entries, Key, count_groups, joined
from .placement import Placement
from .records import Filters, Integers, Vectors
from .scoring import Scores

COUNTED_CROPS = 8192
"""The identities of a larger scope are estimated from about so many crops, or fewer."""
FEWEST_COUNTED = 4
MOST_SAMPLED = 2**20
CROWD = 250_000
"""Among more crops, more of them get a rough score that is too high."""
SHARED_SCAN = 50_000
"""Fewer crops are scanned in about the time that another thread takes to wake."""


class Part(Protocol):
    """Some crops of a segment in memory, or of a collection in Milvus."""

    @property
    def size(self) -> int: ...

    def passing(self, filters: Filters, last_role: int) -> Self: ...

    def named(self) -> Self: ...

    def without(self, key: Key, values: Sequence[int]) -> Self: ...

    def entries(self, key: Key, stride: int) -> Entries:
        """Those whose crop or group is a multiple of `stride`, which is 1 or one of `STRIDES`."""

    def members(self, groups: Integers, most: int, crops: Integers) -> tuple[Entries, Integers]:
        """The groups' crops, and how many each stands for.

        It may keep only `most` of a group, and besides those any that are among `crops`.
        """

    def nearest(self, short: Vectors, count: int) -> tuple[Scores, Entries]:
        """By scores that may be rough, in any order."""

    def sharpened(self, short: Vectors, scores: Scores, entries: Entries) -> Scores:
        """Better scores for some of those."""

    def vectors(self, entries: Entries) -> Vectors: ...


@dataclass(frozen=True)
class Scope:
    parts: Sequence[Part]
    placement: Placement | None = None
    about: int | None = None
    """About how many identities it has, if that is known."""

    @cached_property
    def size(self) -> int:
        return sum(part.size for part in self.parts)

    @cached_property
    def identities(self) -> int:
        """How many have a crop in it. In a large scope, that is an estimate."""
        named = self.named
        if named.size <= COUNTED_CROPS:
            return count_groups(named._entries("crop", 1))
        if self.about is not None:
            return self.about
        stride = min(each for each in STRIDES if named.size <= each * COUNTED_CROPS)
        # A sample of crops shows all of a few large identities, and one of groups counts the many.
        seen, drawn = (count_groups(named._entries(key, stride)) for key in get_args(Key))
        return max(seen, stride * drawn if drawn >= FEWEST_COUNTED else 0)

    @cached_property
    def named(self) -> Scope:
        return replace(self, parts=[part.named() for part in self.parts])

    def without(self, key: Key, values: Sequence[int]) -> Scope:
        """Less some crops or groups."""
        if not values:
            return self
        about = self.about and max(1, self.about - len(values) * (key == "group"))
        return replace(self, parts=[part.without(key, values) for part in self.parts], about=about)

    def sample(self, groups: int) -> Entries:
        """At least so many whole groups, or all, or if that is too much a share of their crops."""
        strides = [each for each in (*STRIDES, 1) if self.size <= each * MOST_SAMPLED]
        for stride in strides:
            if self.size >= stride * groups and stride > 1:
                entries = self._entries("group", stride)
                if count_groups(entries) >= groups:
                    return entries
        return self._entries("crop", strides[-1])

    def members(self, group: int) -> Entries:
        groups = np.array([group])
        return joined([part.members(groups, MOST_SAMPLED, groups[:0])[0] for part in self.parts])

    def nearest(self, short: Vectors, count: int) -> Entries:
        """Best first. Fewer than `count` means that there are no more."""
        scans = [partial(part.nearest, short, count) for part in self.parts]
        if self.placement and len(scans) > 1 and self.size >= SHARED_SCAN:
            hits = self.placement.share(scans)
        else:
            hits = [scan() for scan in scans]
        rough = np.concatenate([np.empty(0, np.float32), *(scores for scores, _ in hits)])
        most = round(count * max(1, math.sqrt(self.size / CROWD)))
        cut = np.partition(rough, -most)[-most] if len(rough) > most else -np.inf
        sharp, found = [rough[:0]], []
        for part, (scores, entries) in zip(self.parts, hits, strict=True):
            if len(kept := np.flatnonzero(scores >= cut)):
                found.append(entries.take(kept))
                sharp.append(part.sharpened(short, scores[kept], found[-1]))
        return joined(found).take(np.argsort(-np.concatenate(sharp)))

    def _entries(self, key: Key, stride: int) -> Entries:
        return joined([part.entries(key, stride) for part in self.parts])
