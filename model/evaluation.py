"""Single-query CMC and mAP, by the protocol of Market-1501 (Zheng et al., 2015)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .datasets import LabeledCrop
from .errors import BadDataset

Similarities = Callable[[NDArray[Any], NDArray[Any]], NDArray[np.float32]]

# The most similarities held at once, however many queries there are.
BLOCK = 2**24


@dataclass(frozen=True)
class Accuracy:
    first_hits: NDArray[np.int64]
    """For each query that has an answer, the place of its first right crop, counted from 1."""
    average_precisions: NDArray[np.float64]

    def rank(self, k: int) -> float:
        """One point of the CMC curve, in percent."""
        return 100 * float(np.mean(self.first_hits <= k))

    @property
    def mean_average_precision(self) -> float:
        return 100 * float(self.average_precisions.mean())

    def summary(self) -> dict[str, float]:
        return {f"rank-{k}": self.rank(k) for k in (1, 5, 10)} | {
            "mAP": self.mean_average_precision
        }


def evaluate(
    queries: Sequence[LabeledCrop],
    query_embeddings: NDArray[Any],
    gallery: Sequence[LabeledCrop],
    gallery_embeddings: NDArray[Any],
    similarities: Similarities,
) -> Accuracy:
    """Rank the gallery for each query, less itself and its identity's crops from its camera."""
    members: dict[str | None, list[int]] = {}
    for row, crop in enumerate(gallery):
        members.setdefault(crop.identity, []).append(row)
    if len(members) < 2:
        raise BadDataset("the gallery holds one identity, so no ranking could be wrong")
    members.pop(None, None)

    first_hits, precisions = [], []
    step = max(1, BLOCK // max(1, len(gallery)))
    for start in range(0, len(queries), step):
        block = similarities(query_embeddings[start : start + step], gallery_embeddings)
        for query, scores in zip(queries[start : start + step], block, strict=True):
            own = members.get(query.identity, [])
            right = [row for row in own if not _too_easy(query, gallery[row])]
            if right:
                places = _places(scores[right], np.delete(scores, own))
                first_hits.append(places[0])
                precisions.append(np.mean(np.arange(1, len(places) + 1) / places))
    if not first_hits:
        raise BadDataset("no query has another crop of its identity, from another camera, to find")
    return Accuracy(np.array(first_hits), np.array(precisions))


def _too_easy(query: LabeledCrop, crop: LabeledCrop) -> bool:
    return crop.path == query.path or (crop.camera is not None and crop.camera == query.camera)


def _places(right: NDArray[np.float32], wrong: NDArray[np.float32]) -> NDArray[np.int64]:
    """Where the right crops stand in the ranking, best first. A tie counts against them."""
    rivals = np.sort(wrong[wrong >= right.min()])
    ahead = len(rivals) - np.searchsorted(rivals, np.sort(right)[::-1])
    return ahead + np.arange(1, len(right) + 1)
