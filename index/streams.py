"""The views of a crop that fusion weighs against each other."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .errors import InvalidInput
from .records import Vectors
from .scoring import Scores

PARTS = ("full", "foreground", "middle", "lower")
MOST_BANDS = 4


@dataclass(frozen=True)
class Stripes:
    """The whole embedding, and bands of its own bins from the head down."""

    scales: Sequence[int]

    @cached_property
    def names(self) -> tuple[str, ...]:
        return ("whole", *(f"band-{number}" for number in range(1, len(self.bins))))

    @cached_property
    def bins(self) -> Scores:
        """(streams, bins): 1 where a stream holds a bin. A band holds the bins inside it."""
        count = min(MOST_BANDS, max(self.scales))
        bands = np.array(
            [
                (2 * place + 1) * count // (2 * scale) if scale >= count else -1
                for scale in self.scales
                for place in range(scale)
            ]
        )
        members = [bands == band for band in range(count)] if count > 1 else []
        return np.array([np.ones(len(bands), bool), *members], np.float32)

    def lengths(self, embeddings: Vectors) -> Scores:
        """(streams, crops), for (crops, dimensions)."""
        bins = self._split(embeddings)
        return np.asarray(np.sqrt(self.bins @ np.vecdot(bins, bins).T))

    def similarities(self, query: Vectors, candidates: Vectors) -> tuple[Scores, Scores]:
        """(streams, candidates) cosines, and each stream's length in the query over the usual."""
        products = self.bins @ np.vecdot(self._split(candidates), self._split(query[None])).T
        own, theirs = self.lengths(query[None]), self.lengths(candidates)
        return _ratio(products, own * theirs), _ratio(own[:, 0], theirs.mean(1))

    def keep(self, query: Vectors, bands: Sequence[int]) -> Vectors:
        """The query with the bins of these streams alone."""
        kept = self._split(query[None])[0] * self.bins[bands].max(0)[:, None]
        return np.asarray(kept.ravel() / np.linalg.norm(kept))

    def _split(self, embeddings: Vectors) -> Vectors:
        return embeddings.reshape(len(embeddings), self.bins.shape[1], -1)


def checked(embeddings: Vectors, streams: int, dimensions: int) -> Vectors:
    """(crops, streams, dimensions) at unit length. A part that is not given is not found."""
    given = np.asarray(embeddings, np.float64)  # In which no float32's square overflows.
    if given.shape[1:] not in ((dimensions,), (1, dimensions), (streams, dimensions)):
        raise InvalidInput(
            f"embeddings must have the shape (crops, {dimensions}), not {given.shape}"
        )
    given = given[:, None] if given.ndim == 2 else given
    lengths = np.sqrt(np.vecdot(given, given))[..., None]
    if not (np.isfinite(lengths).all() and lengths[:, 0].all()):
        raise InvalidInput("an embedding is zero, or holds a number that is not finite")
    units = np.zeros((len(given), streams, dimensions), np.float32)
    np.divide(given, lengths, out=units[:, : given.shape[1]], where=lengths > 0)
    return units


def part_similarities(query: Vectors, candidates: Vectors) -> Scores:
    """(parts, candidates), for (parts, dimensions) and (candidates, parts, dimensions).

    A part that was not found is a zero vector, whose similarities are NaN.
    """
    products = np.vecdot(candidates, query).T
    found = np.any(candidates, axis=2) & np.any(query, axis=1)
    return np.where(np.transpose(found), products, np.nan)


def _ratio(these: Scores, those: Scores) -> Scores:
    return np.asarray(np.divide(these, those, out=np.full_like(these, np.nan), where=those > 0))
