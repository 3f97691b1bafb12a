"""What callers get back."""

from typing import Self

from pydantic import BaseModel, ConfigDict

from ..index import Crop, Identity, Match, Summary
from ..index.records import Vectors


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


class Ranking(Answer):
    crops: list[int]
    """The places in the request of the crops that made this query."""
    matches: list[Match]


class Embedding(Answer):
    embedding: list[float]

    @classmethod
    def of(cls, vector: Vectors) -> Self:
        """Seven decimals are as much as float32 holds of a unit vector, in half the text."""
        return cls(embedding=vector.astype(float).round(7).tolist())


class SearchResponse(Answer):
    model: str
    results: list[Ranking | Failure]


class EmbeddingsResponse(Answer):
    model: str
    results: list[Embedding | Failure]


class Enrollment(Answer):
    model: str
    crops: list[Crop]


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


class Status(Answer):
    status: str
    version: str
    model: str
    engine: str
    index: str
    """The device that holds the index."""
