"""How similar a stranger can be, and so how similar a match must be.

No one similarity means "the same person" on every camera. What does travel is a lead: how far a
query's best identity stands above its next few, which are all but surely strangers.
"""

import math
from dataclasses import dataclass
from statistics import fmean
from typing import Self

import numpy as np

from .scoring import Scores

COHORT = 7
"""How many identities after the best one show what strangers score for this query."""
FEWEST_IDENTITIES = 30
"""A smaller gallery cannot be calibrated, and gives a query no cohort that is worth having."""
TAIL = 0.15
"""The share of strangers' leads that counts as their tail."""
DEPTH = 6
"""This far down a ranking, a lead is no longer swollen by duplicates of the person."""
# On every set and size that was tried, the tail's edge and scale were about these multiples of the
# median lead at that depth. That weighs as much as a tail of `USUAL_EVIDENCE` leads.
USUAL_EDGE, USUAL_SCALE, USUAL_EVIDENCE = 5.35, 1.25, 40
PAIR_SHARES = (1e-2, 1e-4)


@dataclass(frozen=True)
class Tail:
    """The upper end of strangers' leads, in Gumbel's form."""

    edge: float
    scale: float
    evidence: float
    """How many independent leads it rests on."""

    @classmethod
    def fit(cls, leads: Scores, deep_leads: Scores, identities: int) -> Self:
        """From strangers' leads, of which there may be few or none, and from those at `DEPTH`."""
        usual = float(np.median(deep_leads)) * np.array([USUAL_EDGE, USUAL_SCALE])
        seen, evidence = usual, 0.0
        if len(leads) >= FEWEST_IDENTITIES:
            edge = np.quantile(leads, 1 - TAIL)
            seen = np.array([edge, (leads - edge).clip(min=0).mean() / TAIL])
            evidence = TAIL * min(len(leads), identities)
        blend = np.average([usual, seen], axis=0, weights=[USUAL_EVIDENCE, evidence])
        return cls(float(blend[0]), float(blend[1]), USUAL_EVIDENCE + evidence)

    def level(self, share: float) -> float:
        """What a new lead exceeds this often, allowing for the doubt about the scale."""
        rarity = math.log1p(-TAIL) / math.log1p(-share)
        return self.edge + self.scale * self.evidence * math.expm1(math.log(rarity) / self.evidence)


def baseline(best_first: Scores) -> float:
    return fmean(best_first[1 : 1 + COHORT].tolist())


def lead(best_first: Scores) -> float:
    return float(best_first[0]) - baseline(best_first)


def threshold_by_lead(best_first: Scores, needed: float) -> float:
    """Runners-up that have that lead themselves are no strangers, so the cohort starts below."""
    depths = range(1, min(DEPTH, len(best_first) - COHORT))
    depth = max((each for each in depths if lead(best_first[each:]) >= needed), default=0)
    return baseline(best_first[depth:]) + needed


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
