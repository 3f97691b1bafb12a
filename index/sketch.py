"""Some groups as their short vectors show them, which is enough to place their centroids."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from .entries import Entries, joined, thinned
from .errors import Stale
from .records import Integers, Vectors
from .scope import Scope
from .scoring import Scores

MOST, FEWEST, ALTOGETHER = 64, 8, 16384
"""How many of a large group's crops go into its mean. Among many groups, each has fewer."""


@dataclass(frozen=True)
class Sketch:
    groups: Integers
    """In ascending order."""
    entries: Entries
    """Their crops, in a run for each."""
    starts: Integers
    vectors: Vectors
    shares: Scores
    """Each crop's weight in its group's mean."""
    coherences: Scores
    """The length of each group's mean, over that of its crops."""

    @classmethod
    def of(cls, scope: Scope, groups: Integers, nearest: Integers) -> Self:
        """A sample would miss the closest crop, so those that may be it are given as `nearest`."""
        groups, most = np.sort(groups), max(FEWEST, min(MOST, ALTOGETHER // len(groups)))
        found, counts = zip(
            *(each.members(groups, most, nearest) for each in scope.parts), strict=True
        )
        members, sources = joined(found), np.arange(len(found)).repeat([*map(len, found)])
        order = np.argsort(members["group"], kind="stable")
        owners, weights = (
            groups.searchsorted(members["group"][order]),
            np.concatenate(counts)[order],
        )
        if not (sizes := np.bincount(owners, minlength=len(groups))).all():
            raise Stale
        if sizes.max() > most:
            weights[weights > 0] *= thinned(owners[weights > 0], most)
            kept = (weights > 0) | np.isin(members["crop"][order], nearest)
            order, owners, weights = order[kept], owners[kept], weights[kept]
        entries, starts = members.take(order), owners.searchsorted(np.arange(len(groups)))
        vectors = _vectors(scope, entries, sources[order])
        shares = np.asarray(weights / np.bincount(owners, weights)[owners], np.float32)
        return cls(groups, entries, starts, vectors, shares, _coherences(vectors, shares, starts))

    def products(self, short: Vectors) -> tuple[Scores, Scores, Scores]:
        """A query's with each crop, with each group's closest, and with each group's mean."""
        crops = np.asarray(self.vectors @ short, np.float32)
        closest = np.maximum.reduceat(crops, self.starts)
        return crops, closest, np.add.reduceat(self.shares * crops, self.starts)


def _vectors(scope: Scope, entries: Entries, sources: Integers) -> Vectors:
    if sources.min() == sources.max():
        return scope.parts[int(sources[0])].vectors(entries)
    vectors = None
    for source in set(sources.tolist()):
        places = np.flatnonzero(sources == source)
        own = scope.parts[source].vectors(entries.take(places))
        if vectors is None:
            vectors = np.empty((len(entries), own.shape[1]), np.float32)
        vectors[places] = own
    assert vectors is not None
    return vectors


def _coherences(vectors: Vectors, shares: Scores, starts: Integers) -> Scores:
    # A product for each run is several times faster than `reduceat` down the rows.
    runs = zip(starts.tolist(), [*starts[1:].tolist(), len(vectors)], strict=True)
    means = np.array([shares[start:end].dot(vectors[start:end]) for start, end in runs])
    lengths = np.add.reduceat(shares * np.sqrt(np.vecdot(vectors, vectors)), starts)
    return np.asarray(np.sqrt(np.vecdot(means, means)) / lengths.clip(1e-12))
