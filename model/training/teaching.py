"""Distillation: a trained model's embeddings of the training crops, for another to imitate.

The teacher sees each crop once, unchanged, and the student every altered view of it. So a step
costs no more than without a teacher.
"""

from collections.abc import Sequence

import torch
from torch import Tensor

from ..datasets import LabeledCrop
from ..embedder import Embedder
from ..errors import BadRecipe
from ..folder import Model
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


def lessons(teacher: Model, crops: Sequence[LabeledCrop], device: torch.device) -> Tensor:
    """(crops, bins, bin dimensions), at the scale of a batch norm's output."""
    embeddings = Embedder(teacher, str(device)).embed([crop.file for crop in crops])
    embeddings *= teacher.dimensions**0.5
    return torch.from_numpy(embeddings).view(len(crops), teacher.architecture.bins, -1)
