"""Identities that are likely to be one person."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import numpy as np
import sqlalchemy as sa

from . import listing, verdicts
from .answers import Duplicate
from .candidates import Probe
from .contest import hold
from .errors import Stale
from .options import DEFAULT_OPTIONS
from .records import Query
from .vectors import read_embeddings
from .view import View

RATE = 0.1
"""Someone will look at each pair, so a stranger may be listed far more often than matched."""
POOLED_CROPS = 8


def pairs(
    connection: sa.Connection, view: View, identities: Sequence[int], threshold: float | None
) -> list[Duplicate]:
    """Each pair once, with the older identity first."""
    found: dict[tuple[int, int], float] = {}
    for one, other, similarity in _resemblances(connection, view, identities, threshold):
        pair = min(one, other), max(one, other)
        found[pair] = max(similarity, found.get(pair, -1))
    known = listing.identities_by_id(connection, list({one for pair in found for one in pair}))
    return [
        Duplicate(known[older], known[newer], similarity)
        for (older, newer), similarity in sorted(found.items(), key=lambda item: -item[1])
        if older in known and newer in known
    ]


def _resemblances(
    connection: sa.Connection, view: View, identities: Sequence[int], threshold: float | None
) -> Iterator[tuple[int, int, float]]:
    """Search for each of these among all the others: it, one that it resembles, and how much."""
    scope = view.scope().named
    for identity in identities:
        own = scope.members(identity)["crop"]
        spread = own[:: len(own) // POOLED_CROPS + 1].tolist()
        stored = read_embeddings(connection, view.head, spread)
        if not stored.ids:
            continue
        probe = Probe.of(view, Query(stored.embeddings[:, None], stored.cameras))
        others = scope.without("group", [identity])
        with suppress(Stale):
            if contest := hold(connection, view, others, probe, DEFAULT_OPTIONS):
                scores, least = contest.group_scores, threshold
                if least is None:
                    least = verdicts.threshold(view.generation, scores, RATE, others.identities)
                for place in np.flatnonzero(scores >= least):
                    other = int(contest.candidates.groups[place])
                    yield identity, other, round(float(scores[place]), 6)
