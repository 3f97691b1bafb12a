"""What a gallery's own labeled crops say about strangers."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from . import thresholds
from .answers import Tradeoff
from .entries import Entries
from .records import Vectors
from .scoring import Scores, similarities
from .thresholds import FEWEST_IDENTITIES, Tail

RATES = (0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5)
FEWEST_PAIRS = 400
SURE_IDENTITIES = 200
"""A calibration on this many identities may replace one on any number."""


@dataclass(frozen=True)
class Trial:
    """A labeled crop, searched for in its own gallery."""

    strangers: Scores
    """The best of the other identities, best first."""
    own: float | None
    """Its identity's similarity without it, if the identity has other crops."""
    vouched_for: bool
    """Whether a user said who it shows."""


@dataclass(frozen=True)
class Calibration:
    """A handful of numbers that each summarize many people, so it outlives them."""

    identities: int
    crops: int
    leads: Tail
    strangers: tuple[float, float]
    curve: list[Tradeoff]

    @classmethod
    def fit(cls, trials: Sequence[Trial], pairs: Scores, identities: int) -> Self:
        # Where `identify` gave the names, the best "stranger" is often the same person over again.
        leads = [thresholds.lead(trial.strangers) for trial in trials if trial.vouched_for]
        deep = [thresholds.lead(trial.strangers[thresholds.DEPTH :]) for trial in trials]
        tail = Tail.fit(np.array(leads, np.float32), np.array(deep, np.float32), identities)
        curve = [_tradeoff(trials, rate, tail.level(rate)) for rate in RATES]
        return cls(identities, len(trials), tail, thresholds.fit_pairs(pairs), curve)

    def threshold(self, best_first: Scores, rate: float, identities: int) -> float:
        """For a query with these best similarities, among so many identities."""
        if identities < FEWEST_IDENTITIES or len(best_first) <= thresholds.COHORT:
            return thresholds.threshold_by_pairs(self.strangers, rate, identities)
        # Among fewer identities, the best few lie further apart.
        sparseness = math.sqrt(max(1, math.log(self.identities) / math.log(identities)))
        return thresholds.threshold_by_lead(best_first, sparseness * self.leads.level(rate))

    def gives_way_to(self, identities: int) -> bool:
        return identities >= min(self.identities / 2, SURE_IDENTITIES)


def between_strangers(vectors: Vectors, entries: Entries) -> Scores:
    """The similarities of different people on one camera, where they look most alike."""
    groups, cameras = entries["group"], entries["camera"]
    strangers = groups[:, None] < groups
    together = strangers & (cameras[:, None] == cameras)
    enough = np.count_nonzero(together) >= FEWEST_PAIRS
    return np.asarray(similarities(vectors, vectors)[together if enough else strangers])


def _tradeoff(trials: Sequence[Trial], rate: float, lead: float) -> Tradeoff:
    typical = min(1, lead + float(np.median([thresholds.baseline(t.strangers) for t in trials])))
    missed = [
        trial.own < trial.strangers[0]
        or thresholds.lead(np.concatenate([[trial.own], trial.strangers])) < lead
        for trial in trials
        if trial.own is not None
    ]
    miss_rate = round(float(np.mean(missed)), 4) if missed else None
    return Tradeoff(rate, miss_rate, round(typical, 4))
