"""The views of a crop that fusion weighs against each other."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .errors import InvalidInput
from .fusion.possibility import Floats
from .records import Vectors
from .scoring import Scores

PARTS = ("full", "foreground", "middle", "lower")
MOST_BANDS = 4


@dataclass(frozen=True)
class Comparison:
    """A query and its candidates, bin by bin. `weights` are (streams, bins)."""

    products: Scores
    """(bins, candidates)"""
    own: Scores
    """(bins, 1): the query's squared lengths."""
    theirs: Scores

    def cosines(self, weights: Floats) -> Scores:
        """(streams, candidates)"""
        lengths = np.sqrt((weights @ self.own) * (weights @ self.theirs))
        return _ratio(weights @ self.products, lengths)

    def strengths(self, weights: Floats) -> Scores:
        """Each stream's length in the query, over its usual one in the candidates."""
        return _ratio(np.sqrt(weights @ self.own[:, 0]), np.sqrt(weights @ self.theirs).mean(1))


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

    @cached_property
    def spans(self) -> Scores:
        """(bins, bands): the share of a bin's rows that lie in a band."""
        edges = np.linspace(0, 1, len(self.bins))
        above = [edges * scale - place for scale in self.scales for place in range(scale)]
        return np.diff(np.clip(above, 0, 1)).astype(np.float32)

    def compare(self, query: Vectors, candidates: Vectors) -> Comparison:
        own, theirs = self._split(query[None]), self._split(candidates)
        return Comparison(
            np.vecdot(theirs, own).T, np.vecdot(own, own).T, np.vecdot(theirs, theirs).T
        )

    def weighted(self, query: Vectors, weights: Floats) -> Vectors:
        """The query with each bin scaled by its weight, at unit length."""
        scaled = self._split(query[None])[0] * weights[:, None]
        return np.asarray(scaled.ravel() / np.linalg.norm(scaled), np.float32)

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


def _ratio(these: Floats, those: Floats) -> Scores:
    return np.asarray(np.divide(these, those, out=np.full_like(these, np.nan), where=those > 0))
