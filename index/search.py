"""A search: a shortlist from FAISS, then exact scores on full embeddings from SQL."""

from dataclasses import dataclass

import sqlalchemy as sa

from . import listing, scoring
from .errors import InvalidInput
from .projection import shorten
from .records import EVERYTHING, Filters, GroupBy, Match, Vectors
from .shortlist import shortlist
from .vectors import read_embeddings
from .view import View


@dataclass(frozen=True)
class SearchOptions:
    top_k: int = 10
    group_by: GroupBy = "identity"
    min_similarity: float = -1
    filters: Filters = EVERYTHING

    def __post_init__(self) -> None:
        if self.top_k < 1:
            raise InvalidInput("top_k must be at least 1")
        if self.group_by not in ("identity", "crop"):
            raise InvalidInput("group_by must be 'identity' or 'crop'")


def search(
    connection: sa.Connection, view: View, query: Vectors, options: SearchOptions
) -> list[Match] | None:
    """The best matches first, or None if a candidate has been erased since the view was made."""
    if not view.segments:
        return []
    allowed = [segment.passing(options.filters) for segment in view.segments]
    short = shorten(query, view.generation.matrix)
    ids, groups = shortlist(view.segments, allowed, short, options.top_k, options.group_by)
    found, candidates = read_embeddings(connection, view.head, ids.tolist())
    if len(found) < len(ids):
        return None
    [scores] = scoring.similarities(query[None], candidates)
    best = scoring.rank(scores, groups)[: options.top_k]
    # Rounded first, so that a similarity that came back in a match passes as a minimum.
    ranked = {found[row]: round(float(scores[row]), 6) for row in best}
    ranked = {crop: score for crop, score in ranked.items() if score >= options.min_similarity}
    crops = listing.crops_by_id(connection, list(ranked))
    if len(crops) < len(ranked):
        return None
    return [Match(crops[crop].identity, score, crops[crop]) for crop, score in ranked.items()]
