"""The method of Ben Slima et al. (2021), with the formulas of SPOCC (Albardan et al.).

Each stream names one identity. Its confusion table says whom it tends to call by that name.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from . import possibility
from .possibility import Floats
from .votes import Votes

Column = Mapping[int, float]
"""For one stream and name: the share of each identity's crops that it calls so."""
Tables = Mapping[tuple[int, int], Column]
"""The column of each stream and name. Only what happened takes space."""

LEAST_DISCOUNT = 0.001
"""With none, one stream that has never confused two identities would veto the right one."""
RHOS = (1, 0.5, 2, 0.25, 4, 8, 16, 32)
"""The grid. Of equally good values, the earliest is taken."""
GRID_TRIALS = 2048


@dataclass(frozen=True)
class Trial:
    """A labeled crop, searched for in its own gallery."""

    identity: int
    named: Sequence[int | None]
    """The identity that each stream named, if it had anything to compare."""
    groups: Sequence[int]
    """The candidates, the most similar first."""


def vote(
    tables: Tables,
    named: Sequence[int | None],
    groups: Sequence[int],
    accuracies: Floats,
    rho: float,
) -> Votes:
    possibilities = np.ones((len(named), len(groups)))
    for stream, name in enumerate(named):
        if name is not None:
            column = dict(tables.get((stream, name), {}))
            # A row rests on a few tracks, or on none if its identity is new. Unsmoothed, its
            # accidents overrule more right names than wrong ones.
            column[name] = column.get(name, 0) + max(float(accuracies[stream]), LEAST_DISCOUNT)
            transformed = possibility.dubois_prade(np.array(list(column.values())))
            by_identity = dict(zip(column, transformed.tolist(), strict=True))
            possibilities[stream] = [by_identity.get(group, 0) for group in groups]
    return Votes(possibilities, _discounts(named, accuracies, rho))


def excuse(votes: Votes, compared: NDArray[np.bool_]) -> Votes:
    """Where a stream could not compare a group, it allows the least that those that could do.

    `compared` is (streams, groups). Allowing all would favor whoever lacks the most parts.
    """
    least = votes.possibilities.min(0, where=compared, initial=1) * compared.any(0)
    excused = ~compared & compared.any(1, keepdims=True)
    return Votes(np.where(excused, least, votes.possibilities), votes.discounts)


def fit(trials: Sequence[Trial]) -> tuple[Tables, Floats, float]:
    """The tables, each stream's accuracy, and ρ."""
    calls = [
        (stream, name, trial.identity)
        for trial in trials
        for stream, name in enumerate(trial.named)
        if name is not None
    ]
    sizes = Counter((stream, identity) for stream, _, identity in calls)
    # Even at zero, the diagonal tells an identity that has been tried from a new one.
    tables = defaultdict(dict, {(stream, identity): {identity: 0.0} for stream, identity in sizes})
    # Divided once, so that equal shares are equal to the last bit, and tie in the transform.
    for (stream, name, identity), count in Counter(calls).items():
        tables[stream, name][identity] = count / sizes[stream, identity]
    right = np.array([[name == trial.identity for name in trial.named] for trial in trials])
    voiced = np.array([[name is not None for name in trial.named] for trial in trials])
    accuracies = right.sum(0) / voiced.sum(0).clip(min=1)
    hits = np.zeros(len(RHOS))
    for trial in trials[:: len(trials) // GRID_TRIALS + 1]:
        others = _without(tables, trial, sizes)
        possibilities = vote(others, trial.named, trial.groups, accuracies, 1).possibilities
        for place, rho in enumerate(RHOS):
            votes = Votes(possibilities, _discounts(trial.named, accuracies, rho))
            winner = int(votes.combine("product")[0].argmax())
            hits[place] += trial.groups[winner] == trial.identity
    return dict(tables), accuracies, RHOS[hits.argmax()]


def _discounts(named: Sequence[int | None], accuracies: Floats, rho: float) -> Floats:
    voiced = np.array([name is not None for name in named])
    return possibility.discount_rates(voiced * accuracies, rho).clip(min=LEAST_DISCOUNT)


def _without(tables: Tables, trial: Trial, sizes: Mapping[tuple[int, int], int]) -> Tables:
    """The columns that a trial reads, as they would be had it not been counted in them."""
    columns = {}
    for stream, name in enumerate(trial.named):
        if name is not None:
            column = columns[stream, name] = dict(tables[stream, name])
            size = sizes[stream, trial.identity]
            count = round(column.pop(trial.identity) * size) - 1
            if size > 1:
                column[trial.identity] = count / (size - 1)
    return columns
