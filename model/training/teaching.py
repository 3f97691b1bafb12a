"""Distillation: a trained model embeds each view of a crop, for another to imitate."""

import torch
from torch import Tensor, nn

from ..engines.eager import load_network
from ..errors import BadRecipe
from ..folder import Model
from ..network import HPM
from .recipe import Recipe


def teacher_of(recipe: Recipe) -> Model | None:
    if recipe.teacher is None:
        return None
    teacher = Model.load(recipe.teacher)
    theirs, ours = teacher.architecture, recipe.architecture
    if (theirs.scales, theirs.bin_dimensions) != (ours.scales, ours.bin_dimensions):
        raise BadRecipe(
            f"the teacher {teacher.id} has scales {theirs.scales} and bins of "
            f"{theirs.bin_dimensions} numbers; give the recipe's architecture the same"
        )
    return teacher


class Teacher:
    def __init__(self, model: Model, device: torch.device) -> None:
        network = load_network(model)
        assert isinstance(network, HPM)
        precision = torch.float16 if device.type == "cuda" else torch.float32
        self._network = network.to(device, precision)

    def bins(self, levels: Tensor) -> Tensor:
        """`HPM.bins` for crops of any size, at the scale of a batch norm's output."""
        architecture, planes = self._network.architecture, levels.permute(0, 3, 1, 2)
        size = architecture.height, architecture.width
        if planes.shape[2:] != size:
            planes = nn.functional.interpolate(planes, size, mode="bilinear", antialias=True)
        bins = self._network.bins(planes.permute(0, 2, 3, 1).to(self._network.mean.dtype)).float()
        return nn.functional.rms_norm(bins, list(bins.shape[1:]))
