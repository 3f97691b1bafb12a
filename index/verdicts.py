"""Whether a ranking's first identity is the person, or it is nobody known."""

from collections.abc import Sequence

import numpy as np

from . import thresholds
from .answers import Comparison, Curve, Tradeoff, Verdict
from .calibration import RATES
from .generations import Generation
from .records import Vectors
from .scoring import Scores

TOO_CLOSE = 0.02
"""Two identities whose similarities differ by less cannot be told apart."""


def threshold(generation: Generation, similarities: Scores, rate: float, identities: int) -> float:
    """What matches strangers at `rate`, for a query with these scores among so many identities."""
    if calibration := generation.calibration:
        found = calibration.threshold(np.sort(similarities)[::-1], rate, identities)
    else:
        found = thresholds.threshold_by_pairs(strangers(generation), rate, identities)
    return _reachable(found)


def decide(similarities: Sequence[float], threshold: float) -> Verdict:
    """For identities in the order of a ranking, which fusion may have changed."""
    if not similarities or max(similarities) < threshold:
        return "unknown"
    first, *others = similarities
    return "match" if first - max(others, default=-2) >= TOO_CLOSE else "ambiguous"


def strangers(generation: Generation) -> tuple[float, float]:
    adaptation = generation.adapted.adaptation if generation.adapted else None
    return (generation.calibration or adaptation or generation.model).strangers


def compare(
    these: Vectors,
    those: Vectors,
    strangers: tuple[float, float],
    rate: float,
    threshold: float | None,
) -> Comparison:
    """The verdict on one pair of unit vectors."""
    if threshold is None:
        threshold = _reachable(thresholds.threshold_by_pairs(strangers, rate, 1))
    similarity = round(float(np.clip(these @ those, -1, 1)), 6)
    return Comparison(decide([similarity], threshold), similarity, threshold)


def curve(generation: Generation, rate: float, identities: int) -> Curve:
    if found := generation.calibration:
        return Curve("gallery", rate, found.identities, found.crops, found.curve)
    nothing = np.empty(0, np.float32)
    points = [Tradeoff(r, None, threshold(generation, nothing, r, identities)) for r in RATES]
    return Curve("model", rate, 0, 0, points)


def _reachable(threshold: float) -> float:
    """The same picture again, stored in fp16, must pass."""
    return round(min(threshold, 0.999), 6)
