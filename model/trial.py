"""A test set, embedded once and then ranked in each of several ways."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .datasets import LabeledCrop
from .embedder import Embedder
from .evaluation import Accuracy, Similarities, evaluate, measure, scales_of
from .reranking import rerank

CHUNK = 256


def embed_all(
    embedder: Embedder, crops: Sequence[LabeledCrop], report: Callable[[str, int, int], None]
) -> NDArray[np.float16]:
    """In fp16, as a gallery stores them."""
    embeddings = np.empty((len(crops), *embedder.shape), np.float16)
    for start in range(0, len(crops), CHUNK):
        chunk = crops[start : start + CHUNK]
        embeddings[start : start + CHUNK] = embedder.embed([crop.file for crop in chunk])
        report("embedding", start + len(chunk), len(crops))
    return embeddings


class Trial:
    def __init__(
        self,
        embedder: Embedder,
        queries: list[LabeledCrop],
        gallery: list[LabeledCrop],
        similarities: Similarities,
        report: Callable[[str, int, int], None],
    ) -> None:
        self.queries, self.gallery = queries, gallery
        self._architecture, self._similarities = embedder.model.architecture, similarities
        crops = gallery if queries is gallery else gallery + queries
        self.embeddings = embed_all(embedder, crops, report)
        """The gallery's come first, and the queries' last."""

    def whole(self) -> Accuracy:
        return self._by_similarity(self.embeddings)

    def scales(self) -> dict[str, Accuracy]:
        """Each scale of the pyramid alone, if it has several."""
        if len(self._architecture.scales) == 1:
            return {}
        parts = scales_of(self.embeddings, self._architecture)
        return {f"scale {scale}": self._by_similarity(part) for scale, part in parts}

    def reranked(self) -> Accuracy:
        asking = range(len(self.embeddings))[-len(self.queries) :]
        rankings = rerank(self.embeddings, asking, len(self.gallery), self._similarities)
        return measure(self.queries, self.gallery, rankings)

    def _by_similarity(self, embeddings: NDArray[Any]) -> Accuracy:
        asked, stored = embeddings[-len(self.queries) :], embeddings[: len(self.gallery)]
        return evaluate(self.queries, asked, self.gallery, stored, self._similarities)
