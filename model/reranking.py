"""Re-ranking with k-reciprocal encoding (Zhong et al., CVPR 2017), on sparse matrices."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from .evaluation import Scores, Similarities, rows_of

# The paper's choices for Market-1501.
K1, K2, LAMBDA = 20, 6, 0.3


def rerank(
    embeddings: NDArray[Any], queries: range, gallery: int, similarities: Similarities
) -> Iterator[Scores]:
    """Each query's scores for the gallery, which is the first rows of (crops, dimensions)."""
    nearest, farthest = _neighbors(embeddings, similarities)
    encodings = _expanded(nearest)
    for row, crop in enumerate(embeddings):
        span = slice(*encodings.indptr[row : row + 2])
        [cosines] = similarities(crop[None], embeddings[encodings.indices[span]])
        weights = np.exp(-(1 - cosines) / farthest[row])
        encodings.data[span] = weights / weights.sum()
    close = _marked(nearest[:, :K2])
    encodings = close @ encodings / nearest[:, :K2].shape[1]  # Local query expansion.
    by_neighbor = encodings[:gallery].tocsc()
    asked = embeddings[queries.start : queries.stop]
    for row, cosines in zip(
        queries, rows_of(asked, embeddings[:gallery], similarities), strict=True
    ):
        span = slice(*encodings.indptr[row : row + 2])
        shared = by_neighbor[:, encodings.indices[span]]
        least = np.minimum(shared.data, encodings.data[span].repeat(np.diff(shared.indptr)))
        overlap = np.bincount(shared.indices, least, gallery)
        jaccard = 1 - overlap / (2 - overlap)
        yield -((1 - LAMBDA) * jaccard + LAMBDA * (1 - cosines) / farthest[row])


def _neighbors(
    embeddings: NDArray[Any], similarities: Similarities
) -> tuple[NDArray[np.int64], Scores]:
    """Each crop and then its K1 nearest, and its cosine distance to the farthest."""
    count = min(K1 + 1, len(embeddings))
    nearest = np.empty((len(embeddings), count), np.int64)
    farthest = np.empty(len(embeddings), np.float32)
    for row, cosines in enumerate(rows_of(embeddings, embeddings, similarities)):
        farthest[row] = max(1 - float(cosines.min()), 1e-6)
        cosines[row] = np.inf  # Ahead of any duplicate.
        best = np.argpartition(-cosines, count - 1)[:count]
        nearest[row] = best[np.argsort(-cosines[best])]
    return nearest, farthest


def _expanded(nearest: NDArray[np.int64]) -> csr_array:
    """R*: a crop's reciprocal neighbors, and the closer ones of each that mostly agrees."""
    wide, narrow = (
        (marks := _marked(nearest[:, : k + 1])).multiply(marks.T).tocsr() for k in (K1, K1 // 2)
    )
    agreeing = (wide @ narrow.T).multiply(wide).tocsr()
    agreeing.data = (3 * agreeing.data > 2 * narrow.sum(1)[agreeing.indices]).astype(np.float32)
    agreeing.eliminate_zeros()
    return wide + agreeing @ narrow


def _marked(columns: NDArray[np.int64]) -> csr_array:
    """(crops, crops), with a one in each of a row's columns."""
    crops, each = columns.shape
    ones, starts = np.ones(columns.size, np.float32), each * np.arange(crops + 1)
    return csr_array((ones, columns.flatten(), starts), shape=(crops, crops))
