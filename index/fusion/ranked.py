"""Fusion of whole rankings, in which each stream is trusted as far as this query bears it out.

The first stream is the whole crop. Similarities are NaN where there was nothing to compare.
"""

import numpy as np

from . import possibility
from .possibility import Floats
from .votes import Votes

# A similarity that is this much lower is e times less probable. The whole holds the evidence of
# all the other streams, and any one of them alone is often wrong.
WHOLE_TEMPERATURE, PART_TEMPERATURE = 0.02, 0.2
HIDDEN, SEEN = 0.45, 0.7
"""A stream's α falls from 1 to 0 as its reliability rises between these shares of the best's."""
FAINT, CLEAR = 0.5, 0.8
"""A bin's weight rises to 1 as its strength does between these shares of the strongest's."""
LEAST_WEIGHT = 0.02
ALIKE = 0.93
"""From this cosine up, a query and its weighted form shortlist the same likely people."""


def discounts(similarities: Floats, strengths: Floats) -> Floats:
    """Each stream's α. A hidden one resembles nobody much, or the model has made it faint."""
    best = np.fmax.reduce(similarities[1:], axis=1)
    reliabilities = np.nan_to_num(best * strengths[1:].clip(max=1)).clip(min=0)
    shares = reliabilities / reliabilities.max(initial=1e-12)
    return np.concatenate([[0], np.interp(shares, (HIDDEN, SEEN), (1, 0))])


def visibility(strengths: Floats, doubts: Floats | float) -> Floats:
    """Each bin's weight in the whole. `doubts` are the discounts of the bands that it lies in."""
    shares = np.nan_to_num(strengths)
    clear = np.interp(shares / shares.max(initial=1e-12), (FAINT, CLEAR), (0, 1))
    return np.asarray((clear * (1 - doubts)).clip(min=LEAST_WEIGHT))


def vote(similarities: Floats, alphas: Floats) -> Votes:
    """For (streams, groups). The whole stands in for a part that a candidate lacks."""
    whole, missing = similarities[0], np.isnan(similarities)
    offsets = np.nansum(similarities - whole, 1) / (~missing).sum(1).clip(min=1)
    filled = np.where(missing, whole + offsets[:, None], similarities).astype(float)
    temperatures = np.full((len(filled), 1), PART_TEMPERATURE)
    temperatures[0] = WHOLE_TEMPERATURE
    weights = np.exp((filled - filled.max(1, keepdims=True)) / temperatures)
    possibilities = np.array([possibility.dubois_prade(row) for row in weights])
    possibilities[missing.all(1)] = 1
    return Votes(possibilities, alphas)
