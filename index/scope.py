"""The crops that one search may return."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol, Self

import numpy as np

from .entries import STRIDES, Entries, count_groups, joined
from .records import Filters, Integers, Vectors
from .scoring import Scores
from .segments import Key

WHOLE = 4096
"""So few crops are not worth sampling."""
COUNTED = 64
"""An estimate of the number of identities rests on at least so many."""


class Part(Protocol):
    """Some crops of a segment in memory, or of a collection in Milvus."""

    @property
    def size(self) -> int: ...

    def passing(self, filters: Filters, last_role: int) -> Self: ...

    def named(self) -> Self: ...

    def without(self, key: Key, values: Sequence[int]) -> Self: ...

    def entries(self, stride: int) -> Entries:
        """Those whose group is a multiple of `stride`, which is 1 or one of `STRIDES`."""

    def members(self, groups: Integers) -> Entries: ...

    def nearest(self, short: Vectors, count: int) -> tuple[Scores, Entries]:
        """By scores that may be rough, in any order."""

    def sharpened(self, short: Vectors, scores: Scores, entries: Entries) -> Scores:
        """Better scores for some of those."""

    def vectors(self, entries: Entries) -> Vectors: ...


@dataclass(frozen=True)
class Scope:
    parts: Sequence[Part]

    @cached_property
    def size(self) -> int:
        return sum(part.size for part in self.parts)

    @cached_property
    def identities(self) -> int:
        """How many have a crop in it. In a large scope, that is an estimate."""
        entries, stride = self.named.sample(COUNTED)
        return stride * count_groups(entries)

    @cached_property
    def named(self) -> "Scope":
        return Scope([part.named() for part in self.parts])

    def without(self, key: Key, values: Sequence[int]) -> "Scope":
        """Less some crops or groups."""
        return Scope([part.without(key, values) for part in self.parts]) if values else self

    def sample(self, groups: int) -> tuple[Entries, int]:
        """At least so many whole groups, or all, and how many each of them stands for."""
        for stride in STRIDES if self.size > WHOLE else ():
            if self.size >= stride * groups:
                entries = joined([part.entries(stride) for part in self.parts])
                if count_groups(entries) >= groups:
                    return entries, stride
        return joined([part.entries(1) for part in self.parts]), 1

    def members(self, group: int) -> Entries:
        return joined([part.members(np.array([group])) for part in self.parts])

    def nearest(self, short: Vectors, count: int) -> Entries:
        """Best first. Fewer than `count` means that there are no more."""
        hits = [part.nearest(short, count) for part in self.parts]
        rough = np.concatenate([np.empty(0, np.float32), *(scores for scores, _ in hits)])
        cut = np.partition(rough, -count)[-count] if len(rough) > count else -np.inf
        sharp, found = [rough[:0]], []
        for part, (scores, entries) in zip(self.parts, hits, strict=True):
            if len(kept := np.flatnonzero(scores >= cut)):
                found.append(entries.take(kept))
                sharp.append(part.sharpened(short, scores[kept], found[-1]))
        return joined(found).take(np.argsort(-np.concatenate(sharp)))
