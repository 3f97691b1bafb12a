"""The one scoring path: what serving returns and what evaluation measures."""

import numpy as np
from numpy.typing import NDArray

from .records import Integers, Vectors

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


def rank(scores: Scores, groups: Integers) -> Integers:
    """The position of each group's best score, best group first. Earlier positions win ties."""
    order = np.argsort(-scores, kind="stable")
    _, firsts = np.unique(groups[order], return_index=True)
    return order[np.sort(firsts)]


def pool(embeddings: Vectors) -> Vectors:
    """One query for several crops of one person: their mean direction."""
    total = embeddings.sum(0, dtype=np.float32)
    length = np.linalg.norm(total)
    return np.asarray(total / length if length else embeddings[0])
