"""Identities kept out of training, to tell what it did for people that it never saw."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..datasets import LabeledCrop
from ..embedder import Embedder
from ..errors import BadDataset
from ..evaluation import evaluate
from ..folder import Model


def split(
    crops: Sequence[LabeledCrop], share: float
) -> tuple[list[LabeledCrop], list[LabeledCrop]]:
    """The crops to train on, and those of a share of the identities. The crops alone decide."""
    if not share:
        return list(crops), []
    cameras: dict[str | None, list[str | None]] = {}
    for crop in crops:
        cameras.setdefault(crop.identity, []).append(crop.camera)
    # Only an identity with a second crop can be found.
    findable = [identity for identity, seen in cameras.items() if len(seen) > 1]
    count = max(2, round(share * len(findable)))
    if count > min(len(findable), len(cameras) - 2):
        raise BadDataset(
            f"of {len(cameras)} identities, {len(findable)} have two crops or more, which is too "
            f"few to hold {count} out and train on the rest; add crops, or use `--hold-out 0`"
        )
    held = {findable[row] for row in np.random.default_rng(0).permutation(len(findable))[:count]}
    tests = [crop for crop in crops if crop.identity in held]
    # The protocol leaves out a query's own camera, which here would leave nothing to find.
    if all(len(set(cameras[identity])) == 1 for identity in held):
        tests = [replace(crop, camera=None) for crop in tests]
    return [crop for crop in crops if crop.identity not in held], tests


def accuracy(model: Model, crops: Sequence[LabeledCrop], device: str) -> dict[str, float]:
    """Rank-1 and mAP as served, with each crop a query for the others."""
    embeddings = Embedder(model, device).embed([crop.file for crop in crops])
    found = evaluate(crops, embeddings, crops, embeddings, np.inner)
    return {"rank-1": round(found.rank(1), 2), "mAP": round(found.mean_average_precision, 2)}
