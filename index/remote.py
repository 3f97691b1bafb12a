"""The part of a gallery's index that lies in Milvus: the crops that its generation covers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Self

import numpy as np

from .entries import NO_TIME, Entries, Key, digest
from .milvus import MOST_HITS, Milvus
from .records import Filters, Integers, Vectors
from .scoring import Scores
from .tables import to_microseconds

REMEMBERED = 16


@dataclass(frozen=True)
class Remote:
    """A `Part` of a scope. The next generation may already be writing to the collection."""

    milvus: Milvus
    collection: str
    last_crop: int
    """Later ones came after the generation, and are in memory."""
    count: Callable[[str], int]
    select: Callable[[str], Entries]
    changed: frozenset[int] = frozenset()
    """The earlier ones that have been erased or altered since."""
    conditions: tuple[str, ...] = ()

    @classmethod
    def of(cls, milvus: Milvus, collection: str, last_crop: int) -> Self:
        # What is not `changed` stays as it is, so the answer to a condition does too.
        count = lru_cache(REMEMBERED)(partial(milvus.count, collection))
        select = lru_cache(REMEMBERED)(partial(milvus.entries, collection))
        return cls(milvus, collection, last_crop, count, select)

    def outdated(self, crops: Sequence[int]) -> Self:
        return replace(self, changed=self.changed | {c for c in crops if c <= self.last_crop})

    @property
    def size(self) -> int:
        return self.count(self._condition)

    def passing(self, filters: Filters, last_role: int) -> Self:
        """Milvus's twin of `listing.conditions`."""
        found = [f"role <= {last_role}"]
        if filters.only_camera:
            found.append(f"camera in {[digest(name) for name in filters.only_camera]}")
        if filters.exclude_camera:
            found.append(f"camera not in {[digest(name) for name in filters.exclude_camera]}")
        if filters.after:
            found.append(f"time >= {to_microseconds(filters.after)}")
        if filters.before:
            found += [f"time > {NO_TIME}", f"time < {to_microseconds(filters.before)}"]
        return self._where(*found)

    def named(self) -> Self:
        return self._where("group > 0")

    def without(self, key: Key, values: Sequence[int]) -> Self:
        return self._where(f"{key} not in {[int(value) for value in values]}")

    def entries(self, key: Key, stride: int) -> Entries:
        return self.select(self._where(f"{key}_stride >= {stride}")._condition)

    def members(self, groups: Integers, most: int, crops: Integers) -> tuple[Entries, Integers]:
        condition = self._where(f"group in {groups.tolist()}")._condition
        entries = self.milvus.entries(self.collection, condition)
        return entries, np.ones(len(entries), np.int64)

    def nearest(self, short: Vectors, count: int) -> tuple[Scores, Entries]:
        return self.milvus.nearest(self.collection, self._condition, short, min(count, MOST_HITS))

    def sharpened(self, short: Vectors, scores: Scores, entries: Entries) -> Scores:
        return scores

    def vectors(self, entries: Entries) -> Vectors:
        return self.milvus.vectors(self.collection, np.asarray(entries["crop"]).tolist())

    def _where(self, *conditions: str) -> Self:
        return replace(self, conditions=(*self.conditions, *conditions))

    @property
    def _condition(self) -> str:
        changed = [f"crop not in {sorted(self.changed)}"] if self.changed else []
        return " and ".join([f"crop <= {self.last_crop}", *changed, *self.conditions])
