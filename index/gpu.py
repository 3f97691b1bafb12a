"""FAISS on a GPU."""

import math
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import faiss
import numpy as np

from .flat import Allowed, Hits, widen
from .records import Vectors

MOST_HITS = 2048
"""A GPU index returns no more."""
BLOCK = 16384


class Gpu:
    """FAISS's resources on one device. No two calls may use them at once, not even searches."""

    def __init__(self, number: int) -> None:
        self.number = number
        self._lock = threading.Lock()
        self.retired: list[faiss.Index] = []
        self.resources = faiss.StandardGpuResources()
        self.resources.setTempMemory(128 * 2**20)

    @contextmanager
    def turn(self) -> Iterator[None]:
        with self._lock:
            self.retired.clear()  # Freeing an index uses the resources too.
            yield

    @staticmethod
    def exists(number: int) -> bool:
        return hasattr(faiss, "StandardGpuResources") and number < faiss.get_num_gpus()


class Twin:
    """A segment's vectors on the device, in fp16, where they are scanned whole."""

    def __init__(self, vectors: Vectors, gpu: Gpu) -> None:
        self._gpu, config = gpu, faiss.GpuIndexFlatConfig()
        config.device, config.useFloat16 = gpu.number, True
        with gpu.turn():
            self._index = faiss.GpuIndexFlatIP(gpu.resources, vectors.shape[1], config)
        for start in range(0, len(vectors), BLOCK):
            block = widen(vectors[start : start + BLOCK])
            with gpu.turn():
                self._index.add(block)

    def __del__(self) -> None:
        if "_index" in vars(self):
            self._gpu.retired.append(vars(self).pop("_index"))

    def search(self, query: Vectors, k: int, allowed: Allowed) -> Hits | None:
        def fetch(count: int) -> Hits:
            with self._gpu.turn():
                [scores], [rows] = self._index.search(query[None], count)
            return scores, rows

        return overfetch(fetch, k, allowed)


def overfetch(fetch: Callable[[int], Hits], k: int, allowed: Allowed) -> Hits | None:
    """The best `k` allowed rows from an index that cannot filter, or None if they lie too deep."""
    total = len(allowed.mask)
    expected = math.ceil(k * total / allowed.count)
    if expected > MOST_HITS:
        return None
    deepest = min(MOST_HITS, k + total - allowed.count)
    for count in sorted({min(2 * expected, deepest), deepest}):
        scores, rows = fetch(count)
        if len(kept := np.flatnonzero(allowed.mask[rows])[:k]) == k:
            return scores[kept], rows[kept]
    return None
