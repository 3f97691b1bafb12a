"""Single-query CMC and mAP, by the protocol of Market-1501 (Zheng et al., 2015)."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .architecture import Architecture
from .datasets import LabeledCrop
from .errors import BadDataset

Scores = NDArray[np.floating[Any]]
Similarities = Callable[[NDArray[Any], NDArray[Any]], Scores]

# The most similarities held at once, however many queries there are.
BLOCK = 2**24
RIVALS = 5


@dataclass(frozen=True)
class Failure:
    query: LabeledCrop
    rivals: list[LabeledCrop]
    """The first few of the wrong crops that stand ahead of every right one."""
    right: LabeledCrop
    place: int


@dataclass(frozen=True)
class Accuracy:
    first_hits: NDArray[np.int64]
    """For each query that has an answer, the place of its first right crop, counted from 1."""
    average_precisions: NDArray[np.float64]
    failures: list[Failure]
    """The queries whose first answer is wrong, worst first."""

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
    return measure(queries, gallery, rows_of(query_embeddings, gallery_embeddings, similarities))


def measure(
    queries: Sequence[LabeledCrop], gallery: Sequence[LabeledCrop], rankings: Iterable[Scores]
) -> Accuracy:
    """Judge each query's scores for the gallery, less itself and its identity on its camera."""
    members: dict[str | None, list[int]] = {}
    for row, crop in enumerate(gallery):
        members.setdefault(crop.identity, []).append(row)
    if len(members) < 2:
        raise BadDataset("the gallery holds one identity, so no ranking could be wrong")
    members.pop(None, None)

    first_hits, precisions, failures = [], [], []
    for query, scores in zip(queries, rankings, strict=True):
        own = members.get(query.identity, [])
        if not (right := [row for row in own if not _too_easy(query, gallery[row])]):
            continue
        places = _places(scores[right], np.delete(scores, own))
        first_hits.append(places[0])
        precisions.append(np.mean(np.arange(1, len(places) + 1) / places))
        if places[0] > 1:
            best = right[scores[right].argmax()]
            ahead = np.setdiff1d(np.flatnonzero(scores >= scores[best]), own)
            rivals = [gallery[row] for row in ahead[np.argsort(-scores[ahead])[:RIVALS]]]
            failures.append(Failure(query, rivals, gallery[best], int(places[0])))
    if not first_hits:
        raise BadDataset("no query has another crop of its identity, from another camera, to find")
    failures.sort(key=lambda failure: -failure.place)
    return Accuracy(np.array(first_hits), np.array(precisions), failures)


def rows_of(
    queries: NDArray[Any], gallery: NDArray[Any], similarities: Similarities
) -> Iterator[Scores]:
    """Each query's similarities to the gallery."""
    step = max(1, BLOCK // max(1, len(gallery)))
    for start in range(0, len(queries), step):
        yield from similarities(queries[start : start + step], gallery)


def scales_of(
    embeddings: NDArray[Any], architecture: Architecture
) -> Iterator[tuple[int, NDArray[Any]]]:
    """Each scale of the pyramid, with the embeddings that its bins alone would make."""
    ends = architecture.bin_dimensions * np.cumsum(architecture.scales)
    for scale, part in zip(architecture.scales, np.hsplit(embeddings, ends[:-1]), strict=True):
        lengths = np.sqrt(np.einsum("ij,ij->i", part, part, dtype=np.float32)).clip(1e-12)
        yield scale, np.divide(part, lengths[:, None], out=np.empty_like(part))


def _too_easy(query: LabeledCrop, crop: LabeledCrop) -> bool:
    return crop.path == query.path or (crop.camera is not None and crop.camera == query.camera)


def _places(right: Scores, wrong: Scores) -> NDArray[np.int64]:
    """Where the right crops stand in the ranking, best first. A tie counts against them."""
    rivals = np.sort(wrong[wrong >= right.min()])
    ahead = len(rivals) - np.searchsorted(rivals, np.sort(right)[::-1])
    return ahead + np.arange(1, len(right) + 1)
