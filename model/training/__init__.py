"""Training: labeled crops and a recipe in, a model folder out."""

from collections.abc import Callable, Sequence
from pathlib import Path

import torch

from .. import datasets, images
from ..datasets import LabeledCrop
from ..engines import find_gpu
from ..engines.eager import load_network
from ..errors import BadDataset
from ..folder import Model
from . import holdout
from .loop import Step, fit
from .packaging import package, require_empty, sample_of, some_of, with_metrics
from .recipe import Recipe
from .teaching import teacher_of
from .thinning import skips_patches

__all__ = ["Recipe", "Step", "train"]

CHECKPOINT = "checkpoint.pt"
INHERITED_TERMS = "The terms of its training data and of its backbone apply."


def train(
    data: Path | Sequence[LabeledCrop],
    out: Path,
    recipe: Recipe,
    *,
    init: Model | None = None,
    hold_out: float = 0,
    device: str = "auto",
    license: str | None = None,
    report: Callable[[Step], None] = lambda step: None,
) -> Model:
    """Write a model named for the folder `out`. Called again after a kill, it goes on.

    A share `hold_out` of the identities is not trained on, and measures `init` and the result.
    """
    gpu = find_gpu(device)
    checkpoint = out / CHECKPOINT
    if not checkpoint.exists():
        require_empty(out)
    if init:
        recipe = fitted_to(init, recipe)
    teacher = teacher_of(recipe)
    every = datasets.training_split(data) if isinstance(data, Path) else data
    if len({crop.identity for crop in every}) < 2:
        raise BadDataset("training needs crops of at least two identities")
    for crop in every:  # A damaged file should stop the run now, not hours in.
        images.read([crop.file], 1, 1)
    crops, held = holdout.split(every, hold_out)
    place = torch.device("cpu") if gpu is None else torch.device("cuda", gpu)
    model = package(
        fit(recipe, crops, checkpoint, place, report, init),
        sample_of([crop.file for crop in crops], recipe.architecture),
        name=out.resolve().name,
        license=license or _inherited_terms(init, teacher),
        training={
            "crops": len(crops),
            "identities": len({crop.identity for crop in crops}),
            "held_out": len({crop.identity for crop in held}),
            # A model gets passed on, and its teacher's folder is nobody else's business.
            "recipe": recipe.model_dump(mode="json", exclude={"architecture"})
            | {"teacher": teacher.manifest.name if teacher else None},
            "teacher": teacher.id if teacher else None,
            "init": init.id if init else None,
        },
        metrics={},
        identities=[crop.identity for crop in some_of(crops)],
    )
    if held:
        metrics = {
            f"held-out {name} {when}": figure
            for when, measured in (("before", init), ("after", model))
            if measured
            for name, figure in holdout.accuracy(measured, held, device).items()
        }
        model = with_metrics(model, metrics)
    model.save(out)
    checkpoint.unlink()
    return model


def fitted_to(init: Model, recipe: Recipe) -> Recipe:
    """A recipe that names no architecture takes the model's, and skips patches only if that can."""
    network = load_network(init)
    if "architecture" in recipe.model_fields_set:
        return recipe
    patches = recipe.patches if skips_patches(network) else (1,)
    return recipe.model_copy(update={"architecture": init.architecture, "patches": patches})


def _inherited_terms(init: Model | None, teacher: Model | None) -> str:
    own = "The terms of its training data apply." if init else INHERITED_TERMS
    sources = {model.id: model.manifest.license for model in (init, teacher) if model}
    return " ".join([own, *(f"So do those of {name}: {terms}" for name, terms in sources.items())])
