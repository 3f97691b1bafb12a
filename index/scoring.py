"""The one scoring path: what serving returns, calibration learns from and evaluation measures."""

import numpy as np
from numpy.typing import NDArray

from .records import Vectors

Scores = NDArray[np.float32]

# How many stored embeddings are widened to float32 at once.
BLOCK = 2048
LEAST_COHERENCE = 0.75
"""The centroid of a hoard of unlike crops resembles everyone, so it is lengthened no further."""


def similarities(queries: Vectors, candidates: Vectors) -> Scores:
    """(queries, candidates): the cosine of each pair of embeddings."""
    queries = queries.astype(np.float32, copy=False)
    scores = np.empty((len(queries), len(candidates)), np.float32)
    for start in range(0, len(candidates), BLOCK):
        block = slice(start, start + BLOCK)
        scores[:, block] = queries @ candidates[block].astype(np.float32, copy=False).T
    # Stored in fp16, an embedding's length can be a hair over 1.
    return scores.clip(-1, 1, out=scores)


def identity_similarity(closest: Scores, mean: Scores, coherence: Scores) -> Scores:
    """Halfway between the cosines to an identity's closest crop and to its centroid.

    `mean` is that of its crops' similarities, and `coherence` the length of their mean vector.
    """
    return np.asarray(((closest + mean / coherence.clip(min=LEAST_COHERENCE)) / 2).clip(-1, 1))
