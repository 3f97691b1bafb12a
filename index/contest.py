"""One query's candidates, scored and perhaps fused: all that a ranking and a verdict come from."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import sqlalchemy as sa

from .candidates import Candidates, Probe
from .errors import InvalidInput
from .fusion import confusion, ranked, storage
from .fusion.possibility import Floats
from .fusion.votes import Votes, first_choices
from .options import SearchOptions
from .projection import shorten
from .records import Integers
from .scope import Scope
from .scoring import Scores
from .shortlist import shortlist
from .streams import Comparison
from .view import View


@dataclass(frozen=True)
class Fused:
    streams: list[str]
    similarities: Scores
    """(streams, crops)"""
    votes: Votes
    possibilities: Floats
    conflict: float


@dataclass(frozen=True)
class Contest:
    candidates: Candidates
    crop_scores: Scores
    group_scores: Scores
    fused: Fused | None = None

    @cached_property
    def standing(self) -> Integers:
        """The groups' places, best first. Fusion's ties fall back to similarity."""
        keys = [-self.fused.possibilities] if self.fused else []
        return np.lexsort([-self.group_scores, *keys])

    @cached_property
    def named(self) -> Integers:
        """The same, for the groups that are identities."""
        return self.standing[self.candidates.groups[self.standing] > 0]


def hold(
    connection: sa.Connection,
    view: View,
    scope: Scope,
    probe: Probe,
    options: SearchOptions,
    *,
    for_streams: bool = False,
) -> Contest | None:
    """None if the scope holds no crop. `for_streams` takes the candidates that fusion would."""
    chosen, for_streams = _chosen(view, options), for_streams or options.fusion != "none"
    listed = shortlist(scope, probe.short, options.top_k, options.group_by, for_streams=for_streams)
    if not listed:
        return None
    contest = _scored(Candidates.read(connection, view, scope, listed), probe)
    if options.fusion == "none":
        return contest
    if options.fusion == "confusion":
        by_crop, votes = _by_confusion(connection, view, contest.candidates, probe, chosen)
    else:
        contest, by_crop, votes = _by_rank(connection, view, contest, probe, options, chosen)
    votes = Votes(votes.possibilities[chosen], votes.discounts[chosen])
    names = [view.streams[stream] for stream in chosen]
    fused = Fused(names, by_crop[chosen], votes, *votes.combine(options.t_norm))
    return replace(contest, fused=fused)


def names_given(
    connection: sa.Connection, view: View, candidates: Candidates, probe: Probe
) -> tuple[Scores, list[int | None]]:
    """(streams, crops) similarities, and the group of each stream's closest crop."""
    candidates, probe = candidates.as_adapted(probe)
    by_crop, _ = candidates.by_stream(connection, view, probe)
    groups = candidates.groups[candidates.owners].tolist()
    return by_crop, [None if crop is None else groups[crop] for crop in first_choices(by_crop)]


def _scored(candidates: Candidates, probe: Probe) -> Contest:
    return Contest(candidates, *candidates.score(probe))


def _chosen(view: View, options: SearchOptions) -> list[int]:
    if not set(options.only_stream) <= set(view.streams):
        raise InvalidInput(f"only_stream: this gallery's streams are {', '.join(view.streams)}")
    asked = options.only_stream or view.streams
    return [stream for stream, name in enumerate(view.streams) if name in asked]


def _visible(view: View, bins: Comparison, alphas: Floats) -> tuple[Floats, Scores]:
    """How far each bin of the query shows its person, and the crops' similarities in those."""
    stripes = view.generation.model.stripes
    weights = ranked.visibility(
        bins.strengths(np.eye(len(stripes.spans))),
        doubts=0 if view.head.parser else stripes.spans @ alphas[1:],
    )
    return weights, bins.cosines(weights[None])


def _by_rank(
    connection: sa.Connection,
    view: View,
    contest: Contest,
    probe: Probe,
    options: SearchOptions,
    chosen: list[int],
) -> tuple[Contest, Scores, Votes]:
    # The whole takes in every stream. Without it, the chosen ones are held against each other.
    heard = np.isin(range(len(view.streams)), chosen) | (0 in chosen)

    def weigh(candidates: Candidates) -> tuple[Scores, Floats, Floats, Scores]:
        # Before any adaptation, which would blur the bands and fill in the faint ones.
        bins = candidates.by_bin(view, probe)
        by_crop, strengths = candidates.by_stream(connection, view, probe, bins)
        alphas = ranked.discounts(by_crop, strengths * heard)
        return by_crop, alphas, *_visible(view, bins, alphas)

    candidates = contest.candidates
    by_crop, alphas, weights, visible = weigh(candidates)
    stripes = view.generation.model.stripes
    if not (heard[0] or view.head.parser):
        weights = stripes.bins[chosen].max(0).clip(min=ranked.LEAST_WEIGHT)
    lead = stripes.weighted(probe.adapted, weights)
    if lead @ probe.adapted < ranked.ALIKE:
        # The whole embedding of a half-hidden person may not have shortlisted them at all.
        short = shorten(lead, view.generation.matrix)
        more = shortlist(candidates.scope, short, options.top_k, options.group_by, for_streams=True)
        listed = (
            candidates.shortlist.merged(more, candidates.scope) if more else candidates.shortlist
        )
        candidates = Candidates.read(connection, view, candidates.scope, listed)
        contest, (by_crop, alphas, _, visible) = _scored(candidates, probe), weigh(candidates)
    # A stream sees only closest crops. What an identity's other crops add is lent to it.
    lent = contest.group_scores - candidates.closest(by_crop[0])
    by_crop = np.vstack([visible, by_crop[1:]])
    return contest, by_crop, ranked.vote(candidates.closest(by_crop) + lent, alphas)


def _by_confusion(
    connection: sa.Connection, view: View, candidates: Candidates, probe: Probe, chosen: list[int]
) -> tuple[Scores, Votes]:
    by_crop, named = names_given(connection, view, candidates, probe)
    named = [name if stream in chosen else None for stream, name in enumerate(named)]
    study, tables = view.generation.study, storage.read(connection, named)
    accuracies = np.array(study.accuracies or [1.0] * len(named))
    votes = confusion.vote(tables, named, candidates.groups.tolist(), accuracies, study.rho)
    voiced = np.array([[name is not None] for name in named])
    return by_crop, confusion.excuse(votes, voiced & ~np.isnan(candidates.closest(by_crop)))
