"""The first stage of a search: which few crops deserve an exact score."""

from .records import GroupBy, Vectors
from .scope import Scope
from .thresholds import COHORT

SPARE_GROUPS = 6
"""Groups beyond those asked for, since short vectors order them only roughly."""
IDENTITIES = 2 + COHORT + SPARE_GROUPS
"""A verdict takes this many, however many unlabeled crops come before them."""
CROPS_PER_GROUP = 2
BEST_CROPS = 16
"""The nearest crops are kept whatever their group: the first match matters most."""
FIRST_FETCH = 256
LARGEST_FETCH = 16384


def shortlist(scope: Scope, short: Vectors, top_k: int, group_by: GroupBy) -> dict[int, int]:
    """Crops and their groups: enough for `top_k` matches and a verdict, if the scope has them."""
    wanted = top_k + SPARE_GROUPS + top_k // 4
    crops, groups = (max(wanted, BEST_CROPS), 0) if group_by == "crop" else (BEST_CROPS, wanted)
    identities = min(IDENTITIES, scope.identities)
    fetch = max(FIRST_FETCH, 4 * wanted)
    kept: dict[int, int] = {}
    taken: dict[int, int] = {}
    while True:
        nearest = scope.nearest(short, fetch)
        for crop, group in zip(nearest["crop"].tolist(), nearest["group"].tolist(), strict=True):
            if held := taken.get(group, 0):
                has_room = held < CROPS_PER_GROUP
            else:
                has_room = len(taken) < groups or (group > 0 and identities > 0)
            if has_room or len(kept) < crops:
                identities -= group > 0 and not held
                kept[crop], taken[group] = group, held + 1
        if len(nearest) < fetch or (len(taken) >= groups and identities <= 0):
            return kept
        # A few large groups or many unlabeled crops filled the fetch, so look again without them.
        scope = (scope if len(taken) < groups else scope.named()).without("group", list(taken))
        fetch = max(fetch, min(4 * fetch, LARGEST_FETCH))
