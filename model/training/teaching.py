"""Distillation: a trained model embeds each view of a crop, for another to imitate."""

import torch
from torch import Tensor, nn

from ..engines.eager import load_network
from ..errors import BadRecipe
from ..folder import Model
from ..network import HPM
from .recipe import Recipe

RELATED = 0.5
"""The mean cosine from which two networks are taken to share a vector space."""


def teacher_of(recipe: Recipe) -> Model | None:
    if recipe.teacher is None:
        return None
    teacher = Model.load(recipe.teacher)
    theirs, ours = teacher.architecture, recipe.architecture
    if theirs.foreign:
        raise BadRecipe(f"the teacher {teacher.id} was imported as a graph, which cannot teach")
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
        self._remembered: dict[int, Tensor] = {}

    def bins(self, levels: Tensor) -> Tensor:
        """`HPM.bins` for crops of any size, at the scale of a batch norm's output."""
        architecture, planes = self._network.architecture, levels.permute(0, 3, 1, 2)
        size = architecture.height, architecture.width
        if planes.shape[2:] != size:
            planes = nn.functional.interpolate(planes, size, mode="bilinear", antialias=True)
        bins = self._network.bins(planes.permute(0, 2, 3, 1).to(self._network.mean.dtype)).float()
        return nn.functional.rms_norm(bins, list(bins.shape[1:]))

    def recall(self, rows: list[int], pixels: Tensor) -> Tensor:
        """`bins` of these unaltered crops, computed when a row is first asked for."""
        known = self._remembered
        # One at a time, since a batch sways the rounding, and a resumed run has other batches.
        for row, crop in zip(rows, pixels.split(1), strict=True):
            if row not in known:
                known[row] = self.bins(crop.float())[0].to("cpu", torch.float16)
        return torch.stack([known[row] for row in rows]).to(pixels.device, torch.float32)

    @torch.no_grad()
    def require_related(self, student: HPM, levels: Tensor) -> None:
        """A trained student of another vector space would first have to forget all it knows."""
        own = student.eval().bins(levels)
        student.train()
        if torch.cosine_similarity(own, self.bins(levels), dim=2).mean() < RELATED:
            raise BadRecipe(
                "the teacher and the model to start from have unrelated embeddings, and imitating "
                "one would undo the other; leave one of them out"
            )
