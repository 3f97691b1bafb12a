"""Fusion of whole rankings, in which each stream is trusted as far as this query bears it out."""

import numpy as np

from . import possibility
from .possibility import Floats
from .votes import Votes

TEMPERATURE = 0.1
"""A similarity that is this much lower is e times less probable."""
RHO = 2
TRUSTED = 0.75
"""A stream is hidden if its reliability is under this share of the best one's."""


def reliabilities(similarities: Floats, strengths: Floats) -> Floats:
    """A stream that is hidden resembles nobody much, or else the model has made it faint.

    `similarities` is (streams, groups), with NaN where there was nothing to compare.
    """
    best = np.nan_to_num(np.fmax.reduce(similarities, axis=1)).clip(min=0)
    return np.asarray(best * np.nan_to_num(strengths).clip(max=1))


def trusted(reliability: Floats) -> list[int]:
    return np.flatnonzero(reliability >= TRUSTED * reliability.max()).tolist()


def vote(similarities: Floats, reliability: Floats) -> Votes:
    """The first stream is the whole, which stands in for a part that a candidate lacks."""
    whole = similarities[0]
    missing = np.isnan(similarities)
    offsets = np.nansum(similarities - whole, 1) / (~missing).sum(1).clip(min=1)
    filled = np.where(missing, whole + offsets[:, None], similarities).astype(float)
    weights = np.exp((filled - filled.max(1, keepdims=True)) / TEMPERATURE)
    possibilities = np.array([possibility.dubois_prade(row) for row in weights])
    return Votes(possibilities, possibility.discount_rates(reliability.astype(float), RHO))
