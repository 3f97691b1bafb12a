"""A search: its scope, its contest, and from that a ranking with a verdict."""

from collections.abc import Collection, Sequence

import numpy as np
import sqlalchemy as sa

from . import listing, verdicts
from .answers import Fusion, Match, Ranking, Vote
from .candidates import Probe, Stale
from .contest import Contest, Fused, hold
from .fusion.possibility import necessity
from .fusion.votes import first_choices
from .options import SearchOptions
from .records import Crop, Query
from .scope import Scope
from .tables import crops, identities
from .view import View


def search(connection: sa.Connection, view: View, query: Query, options: SearchOptions) -> Ranking:
    """Raises `Stale` if the view is too old to answer."""
    scope = scope_of(connection, view, options, query.stored)
    contest = hold(connection, view, scope, Probe.of(view, query), options)
    return conclude(connection, view, contest, options)


def scope_of(
    connection: sa.Connection, view: View, options: SearchOptions, own: Sequence[str] = ()
) -> Scope:
    """`own` are the ids of the stored crops that make up the query."""
    # The sightings that are not kept for matching still count where they may be all there is.
    scope = view.scope(options.filters, spares=bool(options.filters) or options.group_by == "crop")
    gallery = view.head.gallery
    people = listing.ids(connection, gallery, identities.c.name, options.exclude_identity)
    left_out = listing.ids(connection, gallery, crops.c.public_id, [*options.exclude_crop, *own])
    return scope.without("group", list(people.values())).without("crop", list(left_out.values()))


def conclude(
    connection: sa.Connection,
    view: View,
    contest: Contest | None,
    options: SearchOptions,
    barred: Collection[int] = (),
) -> Ranking:
    """The `barred` identities are ranked, but cannot be the person."""
    if contest is None:
        return Ranking("unknown", None, _threshold(view, options, [], 0), [])
    candidates, fused = contest.candidates, contest.fused
    # Rounded first, so that a similarity that came back passes as a minimum or as a threshold.
    crop_scores, group_scores = (
        scores.astype(float).round(6) for scores in (contest.crop_scores, contest.group_scores)
    )
    closest = np.lexsort([-crop_scores, candidates.owners])[candidates.starts]
    if options.group_by == "crop":
        keys = [-fused.possibilities[candidates.owners]] if fused else []
        rows, scores = np.lexsort([-crop_scores, *keys]), crop_scores
    else:
        rows, scores = closest[contest.standing], group_scores[candidates.owners]
    rows = rows[scores[rows] >= options.min_similarity][: options.top_k]

    named = [group for group in contest.named if candidates.groups[group] not in barred]
    similarities = group_scores[named].tolist()
    threshold = _threshold(view, options, similarities, candidates.scope.identities)
    verdict = verdicts.decide(similarities, threshold)

    choices = first_choices(fused.similarities) if fused else []
    shown = {*rows, *closest[named[:1]], *(row for row in choices if row is not None)}
    found = _crops(connection, {row: candidates.stored.ids[row] for row in shown})
    certainties: list[tuple[float | None, ...]] = [(None, None)] * len(candidates.groups)
    if fused:
        both = np.stack([fused.possibilities, necessity(fused.possibilities)], axis=1)
        certainties = [*map(tuple, both.round(6).tolist())]
    matches = [
        Match(
            found[row].identity,
            float(scores[row]),
            float(crop_scores[row]),
            found[row],
            *certainties[candidates.owners[row]],
        )
        for row in rows
    ]
    if options.order == "time":
        matches.sort(key=lambda match: match.crop.captured_at or match.crop.enrolled_at)
    identity = found[closest[named[0]]].identity if verdict == "match" else None
    explanation = _explain(fused, choices, found) if fused else None
    return Ranking(verdict, identity, threshold, matches, explanation)


def _threshold(view: View, options: SearchOptions, similarities: list[float], among: int) -> float:
    if options.threshold is not None:
        return options.threshold
    rate = view.head.false_match_rate
    return verdicts.threshold(view.generation, np.array(similarities, np.float32), rate, among)


def _crops(connection: sa.Connection, ids: dict[int, int]) -> dict[int, Crop]:
    found = listing.crops_by_id(connection, list(ids.values()))
    if len(found) < len(ids):
        raise Stale
    return {row: found[crop] for row, crop in ids.items()}


def _explain(fused: Fused, choices: list[int | None], found: dict[int, Crop]) -> Fusion:
    votes = []
    for stream, row in enumerate(choices):
        name, discount = fused.streams[stream], round(float(fused.votes.discounts[stream]), 6)
        if row is None:
            votes.append(Vote(name, None, None, None, discount))
        else:
            similarity = round(min(1, float(fused.similarities[stream, row])), 6)
            votes.append(Vote(name, found[row].identity, found[row].id, similarity, discount))
    return Fusion(round(fused.conflict, 6), votes)
