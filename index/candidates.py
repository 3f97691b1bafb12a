"""The second stage of a search: exact scores for a shortlist, on full embeddings from SQL."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
import sqlalchemy as sa

from . import scoring, streams, tracks
from .errors import Stale
from .flat import products, widen
from .projection import shorten
from .records import Integers, Mask, Query, Vectors
from .scope import Scope
from .scoring import Scores
from .shortlist import Shortlist
from .vectors import Stored, read_embeddings, read_streams
from .view import View

SHARED_ERROR = 6
"""A group's crops share about this power of its coherence of their short vectors' error."""


@dataclass(frozen=True)
class Probe:
    """A query in each of the forms that a search uses."""

    streams: Vectors
    """(streams, dimensions), as the model gave them."""
    adapted: Vectors
    short: Vectors
    agreed: Mask
    """Which of the query's frames it was pooled from."""

    @classmethod
    def of(cls, view: View, query: Query) -> Self:
        frames = view.generation.adapt(query.embeddings[:, 0], query.cameras)
        agreed = tracks.agreeing(query.embeddings[:, 0])
        adapted, streams = tracks.pool(frames[agreed]), tracks.pool(query.embeddings[agreed])
        return cls(streams, adapted, shorten(adapted, view.generation.matrix), agreed)

    @classmethod
    def each(cls, connection: sa.Connection, view: View, stored: Stored) -> list[Self]:
        """One for each of the gallery's own crops, with one pass over the projection for all."""
        adapted = view.generation.adapt(stored.embeddings, stored.cameras)
        streams = read_streams(connection, view.head, stored)
        forms = zip(streams, adapted, shorten(adapted, view.generation.matrix), strict=True)
        return [cls(*own, np.ones(1, bool)) for own in forms]


@dataclass(frozen=True)
class Candidates:
    """Shortlisted crops, in runs of one group each."""

    scope: Scope
    shortlist: Shortlist
    stored: Stored
    embeddings: Vectors
    """What the streams are taken from."""
    adapted: Vectors | None
    groups: Integers
    starts: Integers
    """Where each group's run starts."""
    owners: Integers
    """The place of each crop's group."""

    @classmethod
    def read(cls, connection: sa.Connection, view: View, scope: Scope, listed: Shortlist) -> Self:
        pairs = np.array(sorted((group, crop) for crop, group in listed.groups.items()))
        stored = read_embeddings(connection, view.head, pairs[:, 1].tolist())
        if len(stored.ids) < len(pairs):
            raise Stale
        generation, firsts = view.generation, np.diff(pairs[:, 0], prepend=0) != 0
        adapted = (
            generation.adapt(stored.embeddings, stored.cameras) if generation.adapted else None
        )
        runs = pairs[firsts, 0], np.flatnonzero(firsts), firsts.cumsum() - 1
        return cls(scope, listed, stored, stored.embeddings, adapted, *runs)

    @cached_property
    def wide(self) -> Vectors:
        return widen(self.embeddings)

    def score(self, probe: Probe) -> tuple[Scores, Scores]:
        """The similarity of each crop, and of each group."""
        if self.adapted is None:
            crops = products(probe.adapted, self.embeddings).clip(-1, 1)
        else:
            [crops] = scoring.similarities(probe.adapted[None], self.adapted)
        # A group's mean comes from short vectors, whose error its closest crop partly shows.
        sketch, closest = self.shortlist.sketch, self.closest(crops)
        _, nearest, means = sketch.products(probe.short)
        own = sketch.groups.searchsorted(self.groups)
        coherences = sketch.coherences[own]
        means = means[own] + (closest - nearest[own]) * coherences**SHARED_ERROR
        return crops, scoring.identity_similarity(closest, means, coherences)

    def closest(self, scores: Scores) -> Scores:
        """(…, crops) -> (…, groups), passing over NaN."""
        return np.asarray(np.fmax.reduceat(scores, self.starts, axis=-1))

    def by_bin(self, view: View, probe: Probe) -> streams.Comparison:
        return view.generation.model.stripes.compare(probe.streams[0], self.wide)

    def by_stream(
        self,
        connection: sa.Connection,
        view: View,
        probe: Probe,
        bins: streams.Comparison | None = None,
    ) -> tuple[Scores, Scores]:
        """(streams, crops) similarities, and how strongly each stream shows in the query.

        `bins` is what `by_bin` gave, if the caller has that already.
        """
        if not view.head.parser:
            bins, members = bins or self.by_bin(view, probe), view.generation.model.stripes.bins
            return bins.cosines(members), bins.strengths(members)
        parts = read_streams(connection, view.head, self.stored)
        parts[:, 0] = self.wide
        return streams.part_similarities(probe.streams, parts), np.ones(parts.shape[1], np.float32)

    def as_adapted(self, probe: Probe) -> tuple[Self, Probe]:
        """The two, with their streams taken after the gallery's adaptation and not before."""
        streams = np.vstack([probe.adapted, probe.streams[1:]])
        adapted = self if self.adapted is None else replace(self, embeddings=self.adapted)
        return adapted, replace(probe, streams=streams)
