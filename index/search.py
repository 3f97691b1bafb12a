"""A search: its scope, its contest, and from that a ranking with a verdict."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np
import sqlalchemy as sa

from . import listing, verdicts
from .answers import Fusion, Match, Ranking, Vote
from .candidates import Candidates, Probe
from .contest import Contest, Fused, hold
from .errors import Stale
from .fusion.possibility import necessity
from .fusion.votes import first_choices
from .options import SearchOptions
from .records import Crop, Query
from .scope import Scope
from .tables import KEPT, SPARE, STRAY, crops, identities
from .view import View


def search(connection: sa.Connection, view: View, query: Query, options: SearchOptions) -> Ranking:
    """Raises `Stale` if the view is too old to answer."""
    probe = Probe.of(view, query)
    scope, listed = scopes(connection, view, options, query.stored)
    ranking = conclude(connection, view, hold(connection, view, scope, probe, options), options)
    return relisted(connection, view, ranking, listed, probe, options)


def scopes(
    connection: sa.Connection, view: View, options: SearchOptions, own: Sequence[str] = ()
) -> tuple[Scope, Scope | None]:
    """The crops that identities are matched on, and those that are ranked if they are more.

    `own` are the ids of the stored crops that make up the query.
    """
    gallery = view.head.gallery
    people = listing.ids(connection, gallery, identities.c.name, options.exclude_identity)
    left_out = listing.ids(connection, gallery, crops.c.public_id, [*options.exclude_crop, *own])

    def scope(last_role: int) -> Scope:
        passing = view.scope(options.filters, last_role=last_role)
        return passing.without("group", [*people.values()]).without("crop", [*left_out.values()])

    # Under filters, spare sightings may be all that an identity has.
    matched = scope(SPARE if options.filters else KEPT)
    if options.group_by == "crop" and (listed := scope(STRAY)).size > matched.size:
        return matched, listed
    return matched, None


def relisted(
    connection: sa.Connection,
    view: View,
    ranking: Ranking,
    listed: Scope | None,
    probe: Probe,
    options: SearchOptions,
) -> Ranking:
    """The same verdict, with the matches of a wider scope if there is one."""
    if listed is None:
        return ranking
    wider = conclude(connection, view, hold(connection, view, listed, probe, options), options)
    return replace(ranking, matches=wider.matches, fusion=wider.fusion)


def conclude(
    connection: sa.Connection,
    view: View,
    contest: Contest | None,
    options: SearchOptions,
    barred: Collection[int] = (),
) -> Ranking:
    """The `barred` identities are ranked, but cannot be the person."""
    if contest is None:
        return Ranking("unknown", None, _threshold(view, options, [], 0), None, [])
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
    found = _crops(connection, candidates, shown)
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
    best = max(similarities, default=float(group_scores.max()))
    return Ranking(verdict, identity, threshold, best, matches, explanation)


def _threshold(view: View, options: SearchOptions, similarities: list[float], among: int) -> float:
    if options.threshold is not None:
        return options.threshold
    rate = view.head.false_match_rate
    return verdicts.threshold(view.generation, np.array(similarities, np.float32), rate, among)


def _crops(connection: sa.Connection, candidates: Candidates, rows: set[int]) -> dict[int, Crop]:
    ids, groups = candidates.stored.ids, candidates.groups[candidates.owners].clip(min=0)
    found = listing.owned_crops(connection, [ids[row] for row in rows])
    if any(ids[row] not in found or found[ids[row]][0] != groups[row] for row in rows):
        raise Stale
    return {row: found[ids[row]][1] for row in rows}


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
