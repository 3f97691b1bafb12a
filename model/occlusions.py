"""Queries with part of their person hidden, to measure a ranking under occlusion."""

from typing import Literal, get_args

import numpy as np

from .images import Pixels

Occlusion = Literal["below", "above", "scenery", "person"]
OCCLUSIONS: tuple[Occlusion, ...] = get_args(Occlusion)
HIDDEN = (0.35, 0.55)
"""The least and the most of a query's height that is hidden."""


def hide(crop: Pixels, other: Pixels, how: Occlusion, random: np.random.Generator) -> Pixels:
    """Cover some of a crop, (height, width, 3), with what is taken from `other`.

    `below` and `above` use its mean color alone. `scenery` and `person` cover the crop from below
    with the top of `other`, which is then to show scenery or another person.
    """
    rows = round(len(crop) * random.uniform(*HIDDEN))
    hidden = crop.copy()
    covered = hidden[:rows] if how == "above" else hidden[-rows:]
    covered[:] = other.mean((0, 1)) if how in ("below", "above") else other[:rows]
    return hidden
