"""What a caller may ask of a search."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from .errors import InvalidInput
from .fusion.possibility import TNorm
from .records import EVERYTHING, Filters, GroupBy, labels, normalize

Method = Literal["none", "ranked", "confusion"]
Order = Literal["similarity", "time"]


@dataclass(frozen=True)
class SearchOptions:
    top_k: int = 10
    group_by: GroupBy = "identity"
    min_similarity: float = -1
    filters: Filters = EVERYTHING
    exclude_identity: Sequence[str] = ()
    exclude_crop: Sequence[str] = ()
    order: Order = "similarity"
    """The best `top_k` are chosen first, whatever the order that they come back in."""
    threshold: float | None = None
    """The similarity that makes a match, in place of the gallery's calibrated one."""
    fusion: Method = "none"
    t_norm: TNorm = "product"
    only_stream: Sequence[str] = ()
    """The streams to fuse, if not all."""

    def __post_init__(self) -> None:
        normalize(self, labels, "exclude_identity", "exclude_crop", "only_stream")
        if self.top_k < 1:
            raise InvalidInput("top_k must be at least 1")
        if self.threshold is not None and not -1 <= self.threshold <= 1:
            raise InvalidInput("threshold must lie between -1 and 1")
        choices = {"group_by": GroupBy, "order": Order, "fusion": Method, "t_norm": TNorm}
        for name, choice in choices.items():
            if getattr(self, name) not in get_args(choice):
                raise InvalidInput(f"{name} must be one of: {', '.join(get_args(choice))}")
        if self.fusion == "none" and (self.only_stream or self.t_norm != "product"):
            raise InvalidInput("t_norm and only_stream need a fusion: ranked or confusion")


DEFAULT_OPTIONS = SearchOptions()
