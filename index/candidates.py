"""The second stage of a search: exact scores for a shortlist, on full embeddings from SQL."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
import sqlalchemy as sa

from . import scoring, streams, tracks
from .projection import shorten
from .records import Integers, Query, Vectors
from .scope import Scope
from .scoring import Scores
from .vectors import Stored, read_embeddings, read_streams
from .view import View


class Stale(Exception):
    """A candidate has been erased or moved since the view was made."""


@dataclass(frozen=True)
class Probe:
    """A query in each of the forms that a search uses."""

    streams: Vectors
    """(streams, dimensions), as the model gave them."""
    adapted: Vectors
    short: Vectors

    @classmethod
    def of(cls, view: View, query: Query) -> Self:
        frames = view.generation.adapt(query.embeddings[:, 0], query.cameras)
        agreed = tracks.agreeing(query.embeddings[:, 0])
        adapted, streams = tracks.pool(frames[agreed]), tracks.pool(query.embeddings[agreed])
        return cls(streams, adapted, shorten(adapted, view.generation.matrix))

    def aimed(self, view: View, adapted: Vectors) -> Self:
        return replace(self, adapted=adapted, short=shorten(adapted, view.generation.matrix))


@dataclass(frozen=True)
class Candidates:
    """Shortlisted crops, in runs of one group each."""

    scope: Scope
    stored: Stored
    wide: Vectors
    adapted: Vectors
    groups: Integers
    starts: Integers
    """Where each group's run starts."""

    @classmethod
    def read(
        cls, connection: sa.Connection, view: View, scope: Scope, shortlist: Mapping[int, int]
    ) -> Self:
        ids = sorted(shortlist, key=lambda crop: (shortlist[crop], crop))
        stored = read_embeddings(connection, view.head, ids)
        if len(stored.ids) < len(ids):
            raise Stale
        wide = stored.embeddings.astype(np.float32)
        groups, starts = np.unique([shortlist[crop] for crop in ids], return_index=True)
        return cls(scope, stored, wide, view.generation.adapt(wide, stored.cameras), groups, starts)

    @cached_property
    def owners(self) -> Integers:
        """The place of each crop's group."""
        return self.starts.searchsorted(np.arange(len(self.wide)), "right") - 1

    def score(self, probe: Probe) -> tuple[Scores, Scores]:
        """The similarity of each crop, and of each group."""
        [crops] = scoring.similarities(probe.adapted[None], self.adapted)
        spreads, coherences = self.scope.spreads(probe.short, self.groups, self.stored.ids)
        closest = self.closest(crops)
        return crops, scoring.identity_similarity(closest, closest - spreads, coherences)

    def closest(self, scores: Scores) -> Scores:
        """(…, crops) -> (…, groups), passing over NaN."""
        return np.asarray(np.fmax.reduceat(scores, self.starts, axis=-1))

    def by_stream(
        self, connection: sa.Connection, view: View, probe: Probe
    ) -> tuple[Scores, Scores]:
        """(streams, crops) similarities, and how strongly each stream shows in the query."""
        if not view.head.parser:
            return view.generation.model.stripes.similarities(probe.streams[0], self.wide)
        parts = read_streams(connection, view.head, self.stored)
        parts[:, 0] = self.wide
        return streams.part_similarities(probe.streams, parts), np.ones(parts.shape[1], np.float32)

    def as_adapted(self, probe: Probe) -> tuple[Self, Probe]:
        """The two, with their streams taken after the gallery's adaptation and not before."""
        streams = np.vstack([probe.adapted, probe.streams[1:]])
        return replace(self, wide=self.adapted), replace(probe, streams=streams)
