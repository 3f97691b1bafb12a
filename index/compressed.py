"""The index of many vectors: 4-bit product codes to scan, and a byte a number to refine."""

import math

import faiss
import numpy as np

from .flat import Allowed, Hits, use_one_thread, widen
from .precedence import give_way
from .records import Integers, Vectors
from .scoring import Scores

SCANNED_VARIANCE = 0.98
"""The scan takes as many leading dimensions as hold this share."""
USUAL_CODES, MOST_DIMENSIONS_A_CODE = 64, 4
TRAINING_ROWS = 2048
TELLING_DIMENSIONS = 16
LISTED_ROWS = 1024
"""If a filter leaves no more, they are scored without a scan."""
BLOCK = 1024


class CompressedIndex:
    """For short vectors, whose dimensions come in order of weight. Any thread may search."""

    def __init__(self, vectors: Vectors) -> None:
        use_one_thread()
        sample = widen(vectors[_varied_rows(vectors)])
        hands = _dealt(sample.var(0))
        self._scanned = hands.ravel()
        self._unscanned_mean = sample.mean(0)
        self._unscanned_mean[self._scanned] = 0
        self._scan = _trained_scan(sample.take(self._scanned, axis=1), codes=len(hands))
        blocks = [slice(start, start + BLOCK) for start in range(0, len(vectors), BLOCK)]
        bounds = []
        for block in blocks:
            give_way()
            wide = widen(vectors[block])
            self._scan.add(wide.take(self._scanned, axis=1))
            bounds += [wide.min(0), wide.max(0)]
        self._least: Vectors = np.min(bounds, axis=0)
        self._step: Vectors = (np.ptp(bounds, axis=0) / 255).clip(min=1e-12)
        self._codes = np.empty(vectors.shape, np.uint8)
        for block in blocks:
            give_way()
            self._codes[block] = np.rint((widen(vectors[block]) - self._least) / self._step)

    def vectors_at(self, rows: Integers) -> Vectors:
        vectors = self._codes.take(rows, axis=0).astype(np.float32)
        vectors *= self._step
        vectors += self._least
        return vectors

    def search(self, query: Vectors, k: int, allowed: Allowed) -> Hits:
        """Roughly the best `k` allowed rows, of which there must be so many."""
        if allowed.count <= max(k, LISTED_ROWS):
            rows = np.flatnonzero(allowed.mask)
            scores = self._products(query, rows)
            best = np.argpartition(-scores, k - 1)[:k]
            return scores[best], rows[best]
        options = faiss.SearchParametersIVF()
        options.sel = allowed.selector
        use_one_thread()
        [scores], [rows] = self._scan.search(query[None, self._scanned], k, params=options)
        return scores[rows >= 0] + query @ self._unscanned_mean, rows[rows >= 0]

    def sharpened(self, query: Vectors, hits: Hits) -> Scores:
        return self._products(query, hits[1])

    def _products(self, query: Vectors, rows: Integers) -> Scores:
        codes = self._codes.take(rows, axis=0).astype(np.float32)
        return np.asarray(codes @ (query * self._step) + query @ self._least)


def _varied_rows(vectors: Vectors) -> Integers:
    """Half are drawn by distance from the mean, or copies of one crop could be all of them."""
    leading = widen(vectors[:, :TELLING_DIMENSIONS])
    leading -= leading.mean(0)
    distances = np.vecdot(leading, leading).astype(np.float64) + 1e-12
    chances = distances / distances.sum() + 1 / len(vectors)
    return np.random.default_rng(0).choice(len(vectors), TRAINING_ROWS, p=chances / chances.sum())


def _dealt(variances: Vectors) -> Integers:
    """(codes, dimensions a code): those to scan, dealt to and fro so that the codes weigh alike."""
    leading = 1 + int(np.searchsorted(variances.cumsum(), SCANNED_VARIANCE * variances.sum()))
    each = min(math.ceil(leading / USUAL_CODES), MOST_DIMENSIONS_A_CODE)
    codes = min(math.ceil(leading / each), len(variances) // each)
    hands = np.arange(codes * each).reshape(each, codes)
    hands[1::2] = hands[1::2, ::-1]
    return hands.T


def _trained_scan(sample: Vectors, codes: int) -> faiss.IndexIVFPQFastScan:
    """An inverted file with one list, since the plain FastScan index takes no selector."""
    width = sample.shape[1]
    lists = faiss.IndexFlatIP(width)
    lists.add(np.zeros((1, width), np.float32))
    scan = faiss.IndexIVFPQFastScan(lists, width, 1, codes, 4, faiss.METRIC_INNER_PRODUCT)
    scan.by_residual, scan.pq.cp.niter, scan.pq.cp.min_points_per_centroid = False, 8, 1
    scan.train(sample)
    return scan
