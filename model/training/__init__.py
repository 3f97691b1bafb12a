"""Training: labeled crops and a recipe in, a model folder out."""

from collections.abc import Callable
from pathlib import Path

import torch

from .. import datasets, images
from ..engines import find_gpu
from ..folder import Model
from .loop import Step, fit
from .packaging import package, require_empty, sample_of
from .recipe import Recipe

__all__ = ["Recipe", "Step", "train"]

CHECKPOINT = "checkpoint.pt"
INHERITED_TERMS = "The terms of its training data and of its backbone apply."


def train(
    data: Path,
    out: Path,
    recipe: Recipe,
    *,
    init: Model | None = None,
    device: str = "auto",
    license: str = INHERITED_TERMS,
    report: Callable[[Step], None] = lambda step: None,
) -> Model:
    """Write a model named for the folder `out`. Called again after a kill, it goes on."""
    gpu = find_gpu(device)
    checkpoint = out / CHECKPOINT
    if not checkpoint.exists():
        require_empty(out)
    crops = datasets.training_split(data)
    for crop in crops:  # A damaged file should stop the run now, not hours in.
        images.read([crop.path], 1, 1)
    place = torch.device("cpu") if gpu is None else torch.device("cuda", gpu)
    model = package(
        fit(recipe, crops, checkpoint, place, report, init),
        sample_of(crops, recipe.architecture),
        name=out.resolve().name,
        license=license,
        training={
            "crops": len(crops),
            "identities": len({crop.identity for crop in crops}),
            "recipe": recipe.model_dump(mode="json", exclude={"architecture"}),
            "init": init.id if init else None,
        },
        metrics={},
    )
    model.save(out)
    checkpoint.unlink()
    return model
