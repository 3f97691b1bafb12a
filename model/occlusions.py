"""Queries with part of their person hidden, to measure a ranking under occlusion."""

from typing import Literal, get_args

import numpy as np

from .images import Pixels

Occlusion = Literal["below", "above", "scenery", "person"]
OCCLUSIONS: tuple[Occlusion, ...] = get_args(Occlusion)
HIDDEN = (0.35, 0.55)
"""The least and the most of a query's height that is hidden."""


def hide(crop: Pixels, other: Pixels, how: Occlusion, random: np.random.Generator) -> Pixels:
    """Cover some of a crop, (height, width, 3), with what is taken from another person's.

    `below` and `above` use its mean color. From below, `scenery` uses the background at its side,
    and `person` its head and chest.
    """
    height, width, _ = crop.shape
    rows = round(height * random.uniform(*HIDDEN))
    hidden = crop.copy()
    covered = hidden[:rows] if how == "above" else hidden[-rows:]
    if how == "person":
        covered[:] = other[:rows]
    elif how == "scenery":
        side = other[-rows:, : width // 6]
        covered[:] = np.pad(side, ((0, 0), (0, width - side.shape[1]), (0, 0)), "symmetric")
    else:
        covered[:] = other.mean((0, 1))
    return hidden
