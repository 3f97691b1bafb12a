"""An unchanging FAISS index, with a twin on the GPU where there is one."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

import faiss
import numpy as np
from numpy.typing import NDArray

from .records import Integers, Mask, Vectors
from .scoring import Scores

GPU_MAX_K = 2048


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


class FlatIndex:
    """Inner products with every vector, held in fp16. Any number of threads may search."""

    def __init__(self, vectors: Vectors, gpu: Gpu | None) -> None:
        dimensions = vectors.shape[1]
        self._index = faiss.IndexScalarQuantizer(
            dimensions, faiss.ScalarQuantizer.QT_fp16, faiss.METRIC_INNER_PRODUCT
        )
        self._index.add_sa_codes(np.ascontiguousarray(vectors, np.float16).view(np.uint8))
        self._gpu = gpu
        if gpu:
            config = faiss.GpuIndexFlatConfig()
            config.device, config.useFloat16 = gpu.number, True
            with gpu.turn():
                self._twin = faiss.GpuIndexFlatIP(gpu.resources, dimensions, config)
                self._twin.add(np.ascontiguousarray(vectors, np.float32))

    def __del__(self) -> None:
        if "_twin" in vars(self) and self._gpu:
            self._gpu.retired.append(vars(self).pop("_twin"))

    def vectors(self) -> Vectors:
        codes: NDArray[np.uint8] = faiss.vector_to_array(self._index.codes)
        return codes.view(np.float16).reshape(-1, self._index.d)

    def vectors_at(self, rows: Integers) -> Vectors:
        """In float32."""
        faiss.omp_set_num_threads(1)
        return np.asarray(self._index.reconstruct_batch(rows))

    def search(self, query: Vectors, k: int, allowed: Mask) -> tuple[Scores, Integers]:
        """The scores and rows of the best `k` allowed vectors, or of all if there are fewer."""
        count = int(np.count_nonzero(allowed))
        k, barred = min(k, count), len(allowed) - count
        if not k:
            return np.empty(0, np.float32), np.empty(0, np.int64)
        if self._gpu and k + barred <= GPU_MAX_K:
            # A GPU index ignores selectors, so it fetches enough to drop every barred row.
            with self._gpu.turn():
                [scores], [rows] = self._twin.search(query[None], k + barred)
            return scores[allowed[rows]][:k], rows[allowed[rows]][:k]
        # One query gives threads nothing to share. The setting belongs to the calling thread.
        faiss.omp_set_num_threads(1)
        options = None
        if barred:
            bitmap = np.packbits(allowed, bitorder="little")
            selector = faiss.IDSelectorBitmap(len(bitmap), faiss.swig_ptr(bitmap))
            options = faiss.SearchParameters()
            options.sel = selector
        [scores], [rows] = self._index.search(query[None], k, params=options)
        return scores, rows
