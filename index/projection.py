"""The map from embeddings to the short vectors that FAISS holds."""

import numpy as np

from .records import Vectors

SHORT_DIMENSIONS = 256


def leading_directions(vectors: Vectors, count: int = SHORT_DIMENSIONS) -> Vectors:
    """(count, dimensions): the directions that best keep these vectors' products.

    This is a randomized SVD (Halko et al., 2011). It is not centered, so that products of short
    vectors estimate similarities as they are.
    """
    sample = vectors.astype(np.float32, copy=False)
    basis = np.random.default_rng(0).standard_normal((sample.shape[1], count + 32), np.float32)
    for _ in range(3):
        basis = np.linalg.qr(sample.T @ (sample @ basis)).Q
    directions = np.linalg.svd(sample @ basis, full_matrices=False).Vh
    return np.asarray(directions[:count] @ basis.T)


def shorten(embeddings: Vectors, matrix: Vectors | None) -> Vectors:
    """A gallery too small to fit a projection indexes its embeddings whole."""
    wide = embeddings.astype(np.float32, copy=False)
    return wide if matrix is None else wide @ matrix.T
