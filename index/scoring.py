"""The one scoring path: what serving returns, calibration learns from and evaluation measures."""

import numpy as np
from numpy.typing import NDArray

from .records import Vectors

Scores = NDArray[np.float32]

# How many stored embeddings are widened to float32 at once.
BLOCK = 2048


def similarities(queries: Vectors, candidates: Vectors) -> Scores:
    """(queries, candidates): the cosine of each pair of embeddings."""
    queries = queries.astype(np.float32, copy=False)
    scores = np.empty((len(queries), len(candidates)), np.float32)
    for start in range(0, len(candidates), BLOCK):
        block = slice(start, start + BLOCK)
        scores[:, block] = queries @ candidates[block].astype(np.float32, copy=False).T
    # Stored in fp16, an embedding's length can be a hair over 1.
    return scores.clip(-1, 1, out=scores)


def identity_similarity(closest: Scores, spread: Scores) -> Scores:
    """Halfway between an identity's closest crop and the mean of its crops, `spread` below it.

    More crops can only raise the closest, and would raise the cosine to a normalized centroid
    too. They leave the mean where it is.
    """
    return np.maximum(closest - spread / 2, -1)
