"""Which crops each step sees. A batch depends on the seed and the step alone, so a run resumes."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from torch.utils.data import Dataset

from .. import images
from ..datasets import LabeledCrop
from ..images import Pixels
from .recipe import Recipe

Integers = NDArray[np.int64]


class Batches(Dataset[tuple[Pixels, Integers]]):
    """Item n is step n's pixels and labels."""

    def __init__(self, crops: Sequence[LabeledCrop], recipe: Recipe) -> None:
        names, self.labels = np.unique([str(crop.identity) for crop in crops], return_inverse=True)
        self.identities = len(names)
        self.crops, self.architecture = crops, recipe.architecture
        random = np.random.default_rng(recipe.seed)
        size = min(recipe.batch, len(crops))
        plan = (
            _by_identity(self.labels, size, recipe.crops_per_identity, random)
            if recipe.crops_per_identity
            else _shuffled(len(crops), size, random)
        )
        self.plan = [next(plan) for _ in range(math.ceil(recipe.epochs * len(crops) / size))]

    def __len__(self) -> int:
        return len(self.plan)

    def __getitem__(self, step: int) -> tuple[Pixels, Integers]:
        return self._read(self.plan[step])

    def examples(self, each: int) -> tuple[Pixels, Integers]:
        """A few crops of every identity."""
        order = np.random.default_rng(0).permutation(len(self.labels))
        return self._read(order[np.concatenate([r[:each] for r in _members(self.labels[order])])])

    def _read(self, rows: Integers) -> tuple[Pixels, Integers]:
        files = [self.crops[row].file for row in rows]
        return images.read_for(self.architecture, files), self.labels[rows]


def _members(labels: Integers) -> list[Integers]:
    return np.split(np.argsort(labels, kind="stable"), np.cumsum(np.bincount(labels))[:-1])


def _shuffled(count: int, size: int, random: np.random.Generator) -> Iterator[Integers]:
    """Endless draws of `size` numbers below `count`, going through them all before repeating."""
    while True:
        order = random.permutation(count)
        if count < size:
            yield np.resize(order, size)
        yield from order[: count - count % size].reshape(-1, size)


def _by_identity(
    labels: Integers, size: int, each: int, random: np.random.Generator
) -> Iterator[Integers]:
    members = _members(labels)
    draws = [_shuffled(len(rows), each, random) for rows in members]
    # Between drawing identities evenly, which wears out the small ones, and drawing crops evenly.
    weights = np.sqrt([len(rows) for rows in members])
    identities = min(len(members), max(2, size // each))
    while True:
        chosen = random.choice(len(members), identities, replace=False, p=weights / weights.sum())
        yield np.concatenate([members[label][next(draws[label])] for label in chosen])
