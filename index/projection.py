"""The map from embeddings to the short vectors that the index holds."""

import numpy as np

from .records import Vectors

KEPT_ENERGY = 0.995
"""Short vectors are as wide as it takes to keep this share of an embedding's squared length."""
KEPT_BY_MANY = 0.99
"""The share where memory counts. The half percent between them takes a quarter of the width."""
WIDTHS = (256, 512, 1024)
STEP = 64
HELD_OUT = 8
"""One vector in this many is left out of the fit, to tell how much it keeps."""


def fit(vectors: Vectors, energy: float = KEPT_ENERGY) -> Vectors:
    """(width, dimensions). A sample shows no more directions than half its size."""
    held = np.arange(len(vectors)) % HELD_OUT == 0
    widest = min(len(vectors) // 2, vectors.shape[1])
    for width in WIDTHS:
        matrix = leading_directions(vectors[~held], min(width, widest))
        kept = energies(vectors[held], matrix)
        if kept[-1] >= energy or width >= widest:
            break
    return matrix[: (np.searchsorted(kept, energy) // STEP + 1) * STEP]


def energies(vectors: Vectors, matrix: Vectors) -> Vectors:
    """The share of these unit vectors that the first direction keeps, the first two, and so on."""
    return np.asarray(np.square(vectors @ matrix.T).mean(0).cumsum())


def leading_directions(vectors: Vectors, count: int) -> Vectors:
    """(count, dimensions): the directions that best keep these vectors' products.

    This is a randomized SVD (Halko et al., 2011). It is not centered, so that products of short
    vectors estimate similarities as they are.
    """
    sample = vectors.astype(np.float32, copy=False)
    basis = np.random.default_rng(0).standard_normal((sample.shape[1], count + 32), np.float32)
    for _ in range(2):
        basis = np.linalg.qr(sample.T @ (sample @ basis)).Q
    reduced = (sample @ basis).astype(np.float64)
    directions = np.linalg.eigh(reduced.T @ reduced).eigenvectors.T[::-1].astype(np.float32)
    return np.asarray(directions[:count] @ basis.T)


def shorten(embeddings: Vectors, matrix: Vectors | None) -> Vectors:
    """A gallery too small to fit a projection indexes its embeddings whole."""
    wide = embeddings.astype(np.float32, copy=False)
    if matrix is None:
        return wide
    # For one query, `@` would wake BLAS's threads, which then spin on the cores that scan.
    return np.asarray(np.vecdot(matrix, wide)) if wide.ndim == 1 else wide @ matrix.T
