"""How similar a stranger can be, and so how similar a match must be.

No one similarity means "the same person" on every camera. What does travel is a lead: how far a
query's best identity stands above its next few, which are all but surely strangers.
"""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np

from .scoring import Scores

COHORT = 7
"""How many identities after the best one show what strangers score for this query."""
FEWEST_IDENTITIES = 30
"""A smaller gallery cannot be calibrated, and gives a query no cohort that is worth having."""
TAIL = 0.15
"""The share of the highest values that a tail is fitted on."""
PAIR_SHARES = (1e-2, 1e-4)


@dataclass(frozen=True)
class Tail:
    """The upper end of a distribution, in Gumbel's form, from a sample that may stop short."""

    edge: float
    share: float
    """How much of the sample lay above the edge."""
    scale: float
    evidence: float
    """How many independent values the scale rests on."""

    @classmethod
    def fit(cls, values: Scores, independent: int) -> Self:
        count = max(8, round(TAIL * len(values)))
        highest = np.sort(values)[::-1][: count + 1]
        scale = float(np.mean(highest[:-1] - highest[-1]))
        return cls(float(highest[-1]), (count + 1) / (len(values) + 1), scale, TAIL * independent)

    def level(self, share: float) -> float:
        """What a new value exceeds this often, allowing for the doubt about the scale."""
        rarity = math.log1p(-self.share) / math.log1p(-share)
        return self.edge + self.scale * self.evidence * math.expm1(math.log(rarity) / self.evidence)


def lead(best_first: Scores) -> float:
    baseline, unit = _yardstick(best_first)
    return (float(best_first[0]) - baseline) / unit


def threshold_by_lead(best_first: Scores, lead: float) -> float:
    """The similarity at which the first of these identities would have this lead."""
    baseline, unit = _yardstick(best_first)
    return baseline + lead * unit


def threshold_by_pairs(strangers: tuple[float, float], rate: float, identities: int) -> float:
    """What a stranger's best of so many identities exceeds at this rate.

    `strangers` are the similarities that `PAIR_SHARES` of all pairs of strangers exceed. In
    Fisher's z, their tail is close to exponential.
    """
    share = -math.log1p(-rate) / max(1, identities)
    (common, rare), (low, high) = PAIR_SHARES, map(math.atanh, strangers)
    return math.tanh(low + (high - low) * math.log(common / share) / math.log(common / rare))


def fit_pairs(similarities: Scores) -> tuple[float, float]:
    """The `strangers` of a sample of pairs, which need not be large enough to hold the rarer."""
    z = np.arctanh(similarities.clip(-0.999, 0.999))
    tenth, hundredth = np.quantile(z, [1 - 10 * PAIR_SHARES[0], 1 - PAIR_SHARES[0]]).tolist()
    decades = math.log10(PAIR_SHARES[0] / PAIR_SHARES[1])
    return math.tanh(hundredth), math.tanh(hundredth + decades * (hundredth - tenth))


def _yardstick(best_first: Scores) -> tuple[float, float]:
    """The nearer to 1 a cohort is, the less room it leaves for a lead."""
    baseline = float(best_first[1 : 1 + COHORT].mean())
    return baseline, max(1 - baseline, 1e-3) ** 0.35
