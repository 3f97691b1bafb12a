"""Where the similarity of two crops comes from: which bins, and which cells of each crop."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from . import int8
from .architecture import Architecture
from .folder import WEIGHTS, Model, Tensors

Floats = NDArray[np.floating]

NORM_EPSILON = 1e-5
CELLS = (1, 2)
"""The axes of a map's rows and columns."""


def by_bin(these: Floats, those: Floats, bins: int) -> tuple[Floats, Floats]:
    """For two unit vectors: each bin's own cosine, and its share, which add up to theirs."""
    these, those = these.reshape(bins, -1), those.reshape(bins, -1)
    shares = np.vecdot(these, those)
    lengths = np.linalg.norm(these, axis=1) * np.linalg.norm(those, axis=1)
    return np.divide(shares, lengths, out=np.zeros_like(shares), where=lengths > 0), shares


def by_scale(values: Floats, scales: tuple[int, ...]) -> list[Floats]:
    return np.split(values, np.cumsum(scales)[:-1])


@dataclass(frozen=True)
class Pyramid:
    """What a network does after its backbone, in a form that can be traced back to the map."""

    architecture: Architecture
    matrices: Floats
    """(bins, bin dimensions, channels), with batch norm folded in."""
    offsets: Floats
    """(bins, bin dimensions)"""

    @classmethod
    def of(cls, model: Model) -> Self:
        stored = model.tensors(WEIGHTS)
        state = int8.expand({n: tensor for n, tensor in stored.items() if n.startswith("heads.")})
        heads = [_folded(state, f"heads.{place}") for place in range(model.architecture.bins)]
        return cls(model.architecture, *map(np.stack, zip(*heads, strict=True)))

    def heat(self, views: Floats, other: Floats) -> Floats:
        """Each cell's share in a crop's similarity to an embedding: (scales, rows, columns).

        `views` is the backbone's map of the crop and of its mirror image: (2, rows, columns,
        channels). A cell gets the gradient times its difference from its bin's average, and an
        equal part of the rest, so the cells of a bin add up to that bin's share.
        """
        scales = self.architecture.scales
        bins = [cells for scale in scales for cells in np.split(views, scale, axis=1)]
        weights = [self._pooling(cells) for cells in bins]
        pooled = [(weight * cells).sum(CELLS) for weight, cells in zip(weights, bins, strict=True)]
        reduced = np.einsum("bdc,bvc->bvd", self.matrices, pooled) + self.offsets[:, None]
        passed = (reduced > 0) | (self.architecture.head != "norm-relu")
        length = max(float(np.linalg.norm((reduced * passed).sum(1))), 1e-12)
        # What one unit of each reduced number adds to the similarity: (bins, 2, bin dimensions).
        worth = passed * other.reshape(len(bins), 1, -1) / length
        maps = []
        for place, cells in enumerate(bins):
            gradient = weights[place] * (worth[place] @ self.matrices[place])[:, None, None]
            # Taken from zero, a level that all cells have would show as spots on the maxima.
            plain, mirrored = np.vecdot(gradient, cells - cells.mean(CELLS, keepdims=True))
            own = plain + mirrored[:, ::-1]
            maps.append(own - own.mean() + np.vdot(worth[place], reduced[place]) / own.size)
        return np.concatenate(maps).reshape(len(scales), *views.shape[1:3])

    def _pooling(self, cells: Floats) -> Floats:
        """The weight of each number of one bin in its pooled vector."""
        ways = {"average": np.ones_like(cells), "max": cells == cells.max(CELLS, keepdims=True)}
        used = [ways[way] for way in self.architecture.pooling.split("+")]
        return np.asarray(sum(each / each.sum(CELLS, np.float32, keepdims=True) for each in used))


def _folded(state: Tensors, head: str) -> tuple[Floats, Floats]:
    matrix = state[f"{head}.0.weight"].astype(np.float32)
    if f"{head}.1.weight" not in state:
        return matrix, np.zeros(len(matrix), np.float32)
    weight, bias, mean, variance = (
        state[f"{head}.1.{name}"] for name in ("weight", "bias", "running_mean", "running_var")
    )
    gain = weight / np.sqrt(variance + NORM_EPSILON)
    return gain[:, None] * matrix, bias - gain * mean
