"""What callers get back."""

from typing import Self

from pydantic import BaseModel, ConfigDict

from ..index import Crop, Duplicate, Identity, Match, Summary
from ..index.answers import Fusion, Verdict
from ..index.records import Entry, Vectors

HELD_MATCHES = 2560
"""A search with more matches is sent as it is made. An identify cannot be, so it is refused."""


class Answer(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)


class Problem(Answer):
    """An error, as RFC 9457 lays it out."""

    type: str = "about:blank"
    title: str
    status: int
    code: str
    """For programs. It never changes."""
    detail: str
    """For people: what happened, and what to do."""


class Failure(Answer):
    crops: list[int]
    """The places in the request of the crops that this result stands for."""
    error: Problem


class Result(Answer):
    crops: list[int]
    """The places in the request of the crops that made this query."""
    verdict: Verdict
    identity: str | None
    """Who it is, if the verdict is `match`."""
    threshold: float
    """The similarity that this query needed for a match."""
    best_similarity: float | None
    """That of the best identity, or if there is none of the best match."""
    matches: list[Match]
    fusion: Fusion | None


class Identification(Result):
    identity: str | None
    """Who it is, known or new. Only an `ambiguous` sighting has none."""
    created: bool
    recorded: list[Crop]


class Verification(Answer):
    model: str
    same: bool
    verdict: Verdict
    similarity: float
    threshold: float


class Embedding(Answer):
    embedding: list[float]

    @classmethod
    def of(cls, vector: Vectors) -> Self:
        """Seven decimals are as much as float32 holds of a unit vector, in half the text."""
        return cls(embedding=vector.astype(float).round(7).tolist())


class SearchResponse(Answer):
    model: str
    results: list[Result | Failure]


class IdentifyResponse(Answer):
    model: str
    results: list[Identification | Failure]


class EmbeddingsResponse(Answer):
    model: str
    results: list[Embedding | Failure]


class Scale(Answer):
    """One level of the pyramid. Its bins go from the head down."""

    bins: int
    similarities: list[float]
    """The cosine of each bin, taken alone."""
    shares: list[float]
    """What each bin adds to the whole similarity."""
    maps: list[list[list[float]] | None]
    """For each of the two crops, the same shares by cell, in rows. Null where there is no map."""


class Explanation(Answer):
    model: str
    similarity: float
    """The cosine of the two embeddings, which is the sum of every scale's shares."""
    adapted_similarity: float | None
    """What a search compares in its place, if the gallery is adapted."""
    scales: list[Scale]


class Enrollment(Answer):
    model: str
    crops: list[Crop]
    added: int
    skipped: int
    """How many the gallery already held, by `reference`. Only a `review` key is shown those."""


class CropList(Answer):
    crops: list[Crop]


class DuplicatePage(Answer):
    duplicates: list[Duplicate]
    identities: int
    """How many there are to go through, on all the pages."""
    next_cursor: str | None


class Listing(Answer):
    total: int
    """How many there are on all the pages."""
    next_cursor: str | None = None


class CropPage(Listing):
    crops: list[Crop]


class IdentityPage(Listing):
    identities: list[Identity]


class GalleryPage(Listing):
    galleries: list[Summary]


class AuditPage(Listing):
    entries: list[Entry]


class Status(Answer):
    status: str
    version: str
    model: str
    engine: str
    index: str
    """The device that holds the index."""
