"""What either method makes of the streams, and the one way in which that is combined."""

from dataclasses import dataclass

import numpy as np

from . import possibility
from .possibility import T_NORMS, Floats, TNorm


@dataclass(frozen=True)
class Votes:
    possibilities: Floats
    """(streams, groups)"""
    discounts: Floats
    """Each stream's α. At 1 it has no say."""

    def combine(self, t_norm: TNorm) -> tuple[Floats, float]:
        """Each group's possibility, and the conflict between the streams."""
        discounted = possibility.discount(self.possibilities, self.discounts[:, None])
        return possibility.normalize(T_NORMS[t_norm](discounted))


def first_choices(similarities: Floats) -> list[int | None]:
    """The column that each stream names, or None for one that has nothing to compare."""
    known = np.nan_to_num(similarities, nan=-np.inf)
    return [int(row.argmax()) if row.max() > -np.inf else None for row in known]
