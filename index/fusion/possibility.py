"""Possibility theory, as pure functions. A distribution lies along the last axis."""

from collections.abc import Callable
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
TNorm = Literal["product", "minimum", "lukasiewicz", "drastic"]

# Each combines distributions that are stacked along the first axis.
T_NORMS: dict[TNorm, Callable[[Floats], Floats]] = {
    "product": lambda each: each.prod(0),
    "minimum": lambda each: each.min(0),
    "lukasiewicz": lambda each: np.maximum(0, 1 - (1 - each).sum(0)),
    "drastic": lambda each: np.where((each < 1).sum(0) > 1, 0, each.min(0)),
}


def dubois_prade(weights: Floats) -> Floats:
    """Each outcome's possibility is the probability of all that are no likelier than it.

    The weights need not add up to 1. Without any, everything is fully possible.
    """
    ascending = np.sort(weights)
    sums = ascending.cumsum()
    if not weights.any():
        return np.ones_like(weights)
    return np.asarray(sums[ascending.searchsorted(weights, "right") - 1] / sums[-1])


def discount_rates(reliabilities: Floats, rho: float) -> Floats:
    """Each source's α: 0 for the most reliable one, and 1 for one that is never right."""
    best = reliabilities.max()
    return 1 - (reliabilities / best) ** rho if best > 0 else np.ones_like(reliabilities)


def discount(possibility: Floats, alpha: Floats) -> Floats:
    """Pull a distribution towards total ignorance, where everything is fully possible."""
    # Arranged so that 1 stays exactly 1, which the drastic t-norm depends on.
    return possibility + alpha * (1 - possibility)


def normalize(possibility: Floats) -> tuple[Floats, float]:
    """Make the best outcome fully possible, and say how far short it fell: the conflict."""
    height = float(possibility.max())
    return possibility / height if height else np.ones_like(possibility), 1 - height


def necessity(possibility: Floats) -> Floats:
    """How impossible all the other outcomes are. Only a sole best one has any."""
    best, found = possibility.argmax(), np.zeros_like(possibility)
    found[best] = 1 - np.delete(possibility, best).max(initial=0)
    return found
