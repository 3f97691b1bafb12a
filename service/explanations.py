"""Why two crops are as similar as they are: what a caller sends, and what it gets back."""

from collections.abc import Sequence
from typing import Any, Self

from ..model.explanation import Floats, by_bin, by_scale
from .models import Served
from .requests import SOURCES, CropsRequest
from .responses import Answer


class ExplainRequest(CropsRequest):
    sources = SOURCES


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

    @classmethod
    def of(
        cls,
        served: Served,
        embeddings: Floats,
        heat: Sequence[Floats | None],
        adapted_similarity: float | None,
    ) -> Self:
        """For (2, dimensions), and each crop's (scales, rows, columns)."""
        scales = served.architecture.scales
        cosines, shares = by_bin(embeddings[0], embeddings[1], sum(scales))
        levels = zip(by_scale(cosines, scales), by_scale(shares, scales), strict=True)
        return cls(
            model=served.id,
            similarity=_rounded(shares.sum().clip(-1, 1)),
            adapted_similarity=adapted_similarity,
            scales=[
                Scale(
                    bins=len(own),
                    similarities=_rounded(own.clip(-1, 1)),
                    shares=_rounded(added),
                    maps=[None if maps is None else _rounded(maps[level]) for maps in heat],
                )
                for level, (own, added) in enumerate(levels)
            ],
        )


def _rounded(values: Floats) -> Any:
    return values.astype(float).round(7).tolist()
