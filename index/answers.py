"""What a gallery says when it is asked who someone is, and how sure it can be."""

from dataclasses import dataclass
from typing import Literal

from .records import Crop, Identity

Verdict = Literal["match", "ambiguous", "unknown"]


@dataclass(frozen=True)
class Match:
    identity: str | None
    similarity: float
    """Halfway between its closest crop and the centroid of those that pass the filters."""
    crop_similarity: float
    crop: Crop
    """The closest of those crops."""
    possibility: float | None = None
    """Under fusion: 1 if nothing speaks for another match more than for this one."""
    necessity: float | None = None
    """Under fusion: how far all the other matches are ruled out."""


@dataclass(frozen=True)
class Vote:
    """A stream's own first choice, which it lacks if its part was not found."""

    stream: str
    identity: str | None
    crop_id: str | None
    similarity: float | None
    discount: float
    """From 0, fully trusted, to 1, ignored."""


@dataclass(frozen=True)
class Fusion:
    conflict: float
    """From 0, where some match is fully possible to every stream, to 1, where none is at all."""
    streams: list[Vote]


@dataclass(frozen=True)
class Ranking:
    verdict: Verdict
    identity: str | None
    """Who it is, if the verdict is `match`."""
    threshold: float
    best_similarity: float | None
    """That of the best identity, or if there is none of the best match."""
    matches: list[Match]
    fusion: Fusion | None = None


@dataclass(frozen=True, kw_only=True)
class Sighting(Ranking):
    created: bool
    """Whether the verdict was `unknown`, and `identity` has been made for it."""
    recorded: list[Crop]


@dataclass(frozen=True)
class Comparison:
    verdict: Verdict
    similarity: float
    threshold: float


@dataclass(frozen=True)
class Duplicate:
    older: Identity
    newer: Identity
    similarity: float


@dataclass(frozen=True)
class Tradeoff:
    false_match_rate: float
    miss_rate: float | None
    """The share of the gallery's own crops that would not find their identity."""
    threshold: float
    """For a typical query."""


@dataclass(frozen=True)
class Curve:
    source: Literal["gallery", "model"]
    false_match_rate: float
    identities: int
    crops: int
    """How many it was measured on."""
    curve: list[Tradeoff]


@dataclass(frozen=True)
class Accuracy:
    rank_1: float
    mean_average_precision: float


@dataclass(frozen=True)
class AdaptationReport:
    kept: bool
    people: int
    """At least about how many it summarizes."""
    cameras: list[str]
    """Those that have a mean of their own."""
    identities: int
    """How many the whitening was fitted on."""
    before: Accuracy | None
    after: Accuracy | None
    """In percent, on identities that were held out of the whitening."""
