"""The first stage of a search: which few crops deserve an exact score."""

from dataclasses import dataclass

import numpy as np

from .entries import Entries, joined
from .records import GroupBy, Integers, Mask, Vectors
from .scope import Scope
from .scoring import identity_similarity
from .sketch import Sketch
from .thresholds import COHORT

SPARE_GROUPS = 6
"""Groups beyond those asked for, since short vectors order them only roughly."""
IDENTITIES = 2 + COHORT + SPARE_GROUPS
"""A verdict takes this many, however many unlabeled crops come before them."""
SKETCHED = 1.5
"""This many times as many are found by their closest crops, and then weighed whole."""
CROPS_PER_GROUP = 2
BEST_CROPS = 16
"""The nearest crops are kept whatever their group: the first match matters most."""
LEAST_DOUBT, DOUBT_PER_LOSS = 0.003, 0.2
"""How far short vectors can misjudge two crops: from rounding, and from what the query lost."""
FIRST_FETCH = 384
LARGEST_FIRST_FETCH = 2048
LARGEST_FETCH = 16384


@dataclass(frozen=True)
class Shortlist:
    groups: dict[int, int]
    """Each crop's."""
    sketch: Sketch
    """Of those groups, and perhaps of others."""

    def merged(self, other: Shortlist, scope: Scope) -> Shortlist:
        both = self.groups | other.groups
        return Shortlist(both, Sketch.of(scope, np.unique([*both.values()]), np.array([*both])))


def shortlist(
    scope: Scope, short: Vectors, top_k: int, group_by: GroupBy, *, for_streams: bool
) -> Shortlist | None:
    """Enough for `top_k` matches and a verdict, if the scope has them. None if it is empty.

    A crop that is clearly not its group's closest is left out, unless it may be some stream's.
    """
    wanted = top_k + SPARE_GROUPS + top_k // 4
    crops, groups = (max(wanted, BEST_CROPS), 0) if group_by == "crop" else (BEST_CROPS, wanted)
    nearest, found = _gather(scope, short, crops, groups)
    if not len(nearest):
        return None
    best = nearest[:crops]
    likely = found[_first(found, round(SKETCHED * groups), round(SKETCHED * IDENTITIES))]
    sketch = Sketch.of(scope, np.union1d(likely, best["group"]), nearest["crop"])

    products, closest, means = sketch.products(short)
    standing = np.argsort(-identity_similarity(closest, means, sketch.coherences))
    chosen = np.zeros(len(standing), bool)
    chosen[standing] = _first(sketch.groups[standing], groups, IDENTITIES)
    owners = sketch.groups.searchsorted(sketch.entries["group"])
    places = np.arange(len(owners)) - sketch.starts[owners]
    rows = np.lexsort((-products, owners))[chosen[owners] & (places < CROPS_PER_GROUP)]
    pairs = joined([best, sketch.entries.take(rows)])[["crop", "group"]].tolist()
    if group_by == "identity" and not for_streams:
        doubt = LEAST_DOUBT + DOUBT_PER_LOSS * (1 - short @ short)
        rivals = set(sketch.entries["crop"][products >= closest[owners] - doubt].tolist())
        pairs = [(crop, group) for crop, group in pairs if crop in rivals]
    return Shortlist(dict(pairs), sketch)


def _gather(scope: Scope, short: Vectors, crops: int, groups: int) -> tuple[Entries, Integers]:
    """The nearest crops, until they show enough groups and identities, and those groups."""
    identities = min(IDENTITIES, scope.identities)
    usual_size = scope.named.size // max(1, scope.identities)
    fetch = min(usual_size * max(groups, identities), LARGEST_FIRST_FETCH)
    fetch = max(fetch, FIRST_FETCH, 4 * max(crops, groups))
    rounds = []
    while True:
        rounds.append(scope.nearest(short, fetch))
        nearest = joined(rounds)
        found = np.array([*dict.fromkeys(nearest["group"].tolist())], np.int64)
        has_groups = len(found) >= groups
        if len(rounds[-1]) < fetch or (has_groups and np.count_nonzero(found > 0) >= identities):
            return nearest, found
        # A few large groups or many unlabeled crops filled the fetch, so look again without them.
        scope = (scope.named if has_groups else scope).without("group", found.tolist())
        fetch = max(fetch, min(4 * fetch, LARGEST_FETCH))


def _first(groups: Integers, count: int, identities: int) -> Mask:
    """Which are among the first `count`, or among the first so many identities."""
    named = groups > 0
    return np.asarray((np.arange(len(groups)) < count) | named & (named.cumsum() <= identities))
