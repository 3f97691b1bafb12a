"""The index of a few vectors: all of them in fp16, scanned whole."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import faiss
import numpy as np
from numpy.typing import NDArray

from .records import Integers, Mask, Vectors
from .scoring import Scores

Hits = tuple[Scores, Integers]
"""Scores, and the rows that have them."""


@dataclass(frozen=True)
class Allowed:
    """The rows that a search may return."""

    mask: Mask

    @cached_property
    def count(self) -> int:
        return int(np.count_nonzero(self.mask))

    @cached_property
    def selector(self) -> Any:
        """The same for FAISS."""
        if self.count == len(self.mask):
            return None
        bits = np.packbits(self.mask, bitorder="little")
        selector: Any = faiss.IDSelectorBitmap(len(bits), faiss.swig_ptr(bits))
        selector.referenced_objects = [bits]  # It holds a bare pointer.
        return selector


class FlatIndex:
    """Any number of threads may search."""

    def __init__(self, vectors: Vectors) -> None:
        self._index = faiss.IndexScalarQuantizer(
            vectors.shape[1], faiss.ScalarQuantizer.QT_fp16, faiss.METRIC_INNER_PRODUCT
        )
        self._index.add_sa_codes(_bytes(vectors))

    def vectors(self) -> Vectors:
        codes: NDArray[np.uint8] = faiss.vector_to_array(self._index.codes)
        return codes.view(np.float16).reshape(-1, self._index.d)

    def vectors_at(self, rows: Integers) -> Vectors:
        """In float32."""
        use_one_thread()
        return np.asarray(self._index.reconstruct_batch(rows))

    def search(self, query: Vectors, k: int, allowed: Allowed) -> Hits:
        """The best `k` allowed rows, of which there must be so many."""
        options = faiss.SearchParameters()
        options.sel = allowed.selector
        use_one_thread()
        [scores], [rows] = self._index.search(query[None], k, params=options)
        return scores, rows

    def sharpened(self, query: Vectors, hits: Hits) -> Scores:
        return hits[0]


def products(query: Vectors, vectors: Vectors) -> Scores:
    """With each of some fp16 vectors, in a tenth of the time that widening them would take."""
    everything = Allowed(np.ones(len(vectors), bool))
    scores, rows = FlatIndex(vectors).search(query, len(vectors), everything)
    return scores[np.argsort(rows)]


def widen(vectors: Vectors) -> Vectors:
    """(vectors, dimensions) in float32. From fp16, FAISS gets there several times faster."""
    if vectors.dtype != np.float16:
        return vectors.astype(np.float32, copy=False)
    use_one_thread()
    quantizer = faiss.ScalarQuantizer(vectors.shape[1], faiss.ScalarQuantizer.QT_fp16)
    return np.asarray(quantizer.decode(_bytes(vectors)))


def use_one_thread() -> None:
    """The other cores belong to inference. The setting is the calling thread's own."""
    faiss.omp_set_num_threads(1)


def _bytes(vectors: Vectors) -> NDArray[np.uint8]:
    return np.ascontiguousarray(vectors, np.float16).view(np.uint8)
