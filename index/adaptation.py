"""What a gallery has learned of its site: each camera's cast, and how one person's crops vary."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

import numpy as np

from .projection import leading_directions
from .records import Vectors

DIRECTIONS = 96
SOFTENING = 20
"""This many times the mean eigenvalue is added to each, which leaves the weak directions alone."""
DOUBT = 10
"""A camera's mean is pulled towards the site's as if this many people had shown that."""


@dataclass(frozen=True)
class Adaptation:
    cameras: Mapping[str, int]
    """Each camera's row of `means`. Row 0 is for any other camera."""
    means: Vectors = field(repr=False)
    nuisance: Vectors = field(repr=False)
    """(directions, dimensions): whitening is x − x Nᵀ N."""
    strangers: tuple[float, float] = (0, 0)
    """As a model's, but after adapting."""

    def center(self, embeddings: Vectors, cameras: Sequence[str | None]) -> Vectors:
        return embeddings - self.means[[self.cameras.get(name or "", 0) for name in cameras]]

    def apply(self, embeddings: Vectors, cameras: Sequence[str | None]) -> Vectors:
        """Unit vectors in the space where the gallery compares them."""
        adapted = self.center(embeddings, cameras)
        adapted -= (adapted @ self.nuisance.T) @ self.nuisance
        return np.asarray(adapted / np.linalg.norm(adapted, axis=1, keepdims=True).clip(min=1e-12))

    def pack(self) -> bytes:
        file, names = io.BytesIO(), np.array(list(self.cameras), str)
        np.savez(
            file, cameras=names, means=self.means, nuisance=self.nuisance, strangers=self.strangers
        )
        return file.getvalue()

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        arrays = np.load(io.BytesIO(packed))
        cameras = {name: row for row, name in enumerate(arrays["cameras"].tolist(), 1)}
        return cls(
            cameras, arrays["means"], arrays["nuisance"], tuple(arrays["strangers"].tolist())
        )


def shrunken_mean(mean: Vectors, people: float, site: Vectors) -> Vectors:
    return site + people / (people + DOUBT) * (mean - site)


def fit_nuisance(deviations: Vectors) -> Vectors:
    """The whitening for crops' deviations from their identities' means, (crops, dimensions)."""
    directions = leading_directions(deviations, DIRECTIONS)
    variances = np.square(deviations @ directions.T).mean(0)
    floor = SOFTENING * np.square(deviations).mean() + 1e-12
    shrink = 1 - np.sqrt(floor / (floor + variances))
    return np.asarray(np.sqrt(shrink)[:, None] * directions, np.float32)
