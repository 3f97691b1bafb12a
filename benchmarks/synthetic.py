"""Galleries of any size, made by recombining the stripes of real embeddings."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

import numpy as np
from numpy.typing import NDArray

from hpm_reid.index import NewCrop
from hpm_reid.index.records import Mask, Vectors
from hpm_reid.index.scoring import LEAST_COHERENCE, identity_similarity

from .sets import People, Rows

BANDS = 4
CAMERAS = 1000
MINGLING = 10_000
"""An identity's crops are scattered among so many."""
START = datetime(2027, 1, 1, tzinfo=UTC)


class Synthetic:
    """An identity takes each band of its body from another real person.

    Each of its crops takes that band from one of the person's gallery crops, and its queries take
    it from one of their query crops.
    """

    def __init__(self, people: People, scales: Sequence[int], size: int, each: int) -> None:
        self._random = random = np.random.default_rng(0)
        bands = np.array([(2 * n + 1) * BANDS // (2 * s) for s in scales for n in range(s)])
        bins = people.embeddings.reshape(len(people.embeddings), len(bands), -1)
        self._bins = [np.flatnonzero(bands == band) for band in np.unique(bands)]
        self._bands = [bins[:, own].astype(np.float32) for own in self._bins]
        self._shape, self._people = bins.shape[1:], people

        real = np.concatenate(people.halves(random))
        self._donors = random.choice(real, (size // each + 1, len(self._bins)))
        shuffled = np.argsort(np.arange(size) // MINGLING + random.random(size))
        self.owners: Rows = shuffled // each
        self.cameras: Rows = random.integers(CAMERAS, size=size)
        self._shots = self._pick(people.gallery, self._donors[self.owners])
        squares = [np.square(band).sum((1, 2)) for band in self._bands]
        self._lengths = np.sqrt(self._summed(squares, slice(None)))

    def embeddings(self, rows: slice | Rows) -> Vectors:
        return self._combined(self._shots[rows])

    def crops(self, rows: slice) -> list[NewCrop]:
        return [
            NewCrop(name_of(self.owners[row]), camera(self.cameras[row]), captured_at=moment(row))
            for row in range(rows.start, rows.stop)
        ]

    def queries(self, count: int, size: int) -> Vectors:
        """Of identities among the first `size` crops."""
        asked = self.owners[self._random.integers(size, size=count)]
        return self._combined(self._pick(self._people.queries, self._donors[asked]))

    def exact_top(self, query: Vectors, passing: Mask, count: int) -> list[str]:
        """The best identities by every crop's full embedding. `passing` covers the first crops."""
        rows, bins = np.flatnonzero(passing), query.reshape(self._shape)
        parts = zip(self._bands, self._bins, strict=True)
        by_band = [np.tensordot(band, bins[own], 2) for band, own in parts]
        scores, owners = self._summed(by_band, rows) / self._lengths[rows], self.owners[rows]
        sizes = np.bincount(owners)
        closest = np.full(len(sizes), -np.inf, np.float32)
        np.maximum.at(closest, owners, scores)
        means = (np.bincount(owners, scores) / sizes.clip(min=1)).astype(np.float32)
        # A centroid's length is dear, and matters only to those who could be among the best.
        coherences = np.ones(len(sizes), np.float32)
        count = min(count, int(np.count_nonzero(sizes)))
        floor = np.partition(identity_similarity(closest, means, coherences), -count)[-count]
        ceilings = identity_similarity(closest, means, LEAST_COHERENCE * coherences)
        theirs = rows[((ceilings >= floor) & (sizes > 1))[owners]]
        for identity in np.unique(self.owners[theirs]):
            centroid = self.embeddings(theirs[self.owners[theirs] == identity]).mean(0)
            coherences[identity] = np.linalg.norm(centroid)
        best = np.argpartition(-identity_similarity(closest, means, coherences), count - 1)[:count]
        return [name_of(identity) for identity in best]

    def _pick(self, among: Rows, donors: NDArray[np.str_]) -> Rows:
        """A random crop of each donor."""
        among = among[np.argsort(self._people.identities[among])]
        names = self._people.identities[among]
        starts, ends = names.searchsorted(donors), names.searchsorted(donors, "right")
        return np.asarray(among[self._random.integers(starts, ends)])

    def _combined(self, shots: Rows) -> Vectors:
        vectors = np.empty((len(shots), *self._shape), np.float32)
        for band, own, rows in zip(self._bands, self._bins, shots.T, strict=True):
            vectors[:, own] = band[rows]
        flat = vectors.reshape(len(shots), -1)
        return np.asarray(flat / np.sqrt(np.vecdot(flat, flat))[:, None])

    def _summed(self, by_band: Sequence[Vectors], rows: slice | Rows) -> Vectors:
        pairs = zip(by_band, self._shots[rows].T, strict=True)
        return np.asarray(np.sum([values[shots] for values, shots in pairs], axis=0))


def name_of(identity: int) -> str:
    return f"person-{identity}"


def camera(number: int) -> str:
    return f"camera-{number}"


def moment(row: int) -> datetime:
    return START + timedelta(seconds=row)
