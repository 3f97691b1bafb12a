"""Identifying: a search and the record of what it saw, as one step under the gallery's lock."""

import uuid
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

import numpy as np
import sqlalchemy as sa

from . import listing, log, search, tracks, writes
from .answers import Sighting
from .candidates import Probe
from .contest import hold
from .options import SearchOptions
from .presence import Visit
from .records import NewCrop, Query, Vectors
from .tables import ENROLLED, KEPT, SPARE, crops, identities
from .vectors import read_embeddings
from .view import View

MOST_KEPT = 32
"""How many of an identity's sightings are kept for matching, besides the crops enrolled for it."""


def identify(
    connection: sa.Connection,
    view: View,
    embeddings: Vectors,
    new: Sequence[NewCrop],
    options: SearchOptions,
) -> list[Sighting]:
    """One sighting for each track or lone crop. Each sees the identities that those before made."""
    now, sightings = datetime.now(UTC), list[Sighting]()
    for places in tracks.split(new):
        if sightings:
            # This view holds changes that may yet be rolled back, so nobody else gets to see it.
            later = view.caught_up(connection, log.reread(connection, view.head))
            assert later is not None
            view = later
        frames = [new[place] for place in places]
        sightings.append(_identify(connection, view, embeddings[places], frames, options, now))
    return sightings


def _identify(
    connection: sa.Connection,
    view: View,
    embeddings: Vectors,
    frames: Sequence[NewCrop],
    options: SearchOptions,
    now: datetime,
) -> Sighting:
    head, query = view.head, Query(embeddings, [frame.camera for frame in frames])
    scope = search.scope_of(connection, view, options)
    contest = hold(connection, view, scope, Probe.of(view, query), options)
    known, barred = None, set[int]()
    if visit := Visit.of(head, frames, now):
        visit, known = visit.recalled(connection)
        rivals = contest.candidates.groups[contest.named].tolist() if contest else []
        barred = {identity for identity, _, _ in visit.company(connection, rivals)}
    ranking = search.conclude(connection, view, contest, options, barred)
    if visit and known and _keeps(connection, view, visit, known):
        name = connection.scalar(sa.select(identities.c.name).where(identities.c.id == known))
        ranking = replace(ranking, verdict="match", identity=name)
    if created := ranking.verdict == "unknown":
        ranking = replace(ranking, identity=f"person-{uuid.uuid4().hex[:12]}")

    agreed = tracks.agreeing(view.generation.adapt(embeddings[:, 0], query.cameras))
    labeled = [replace(frame, identity=ranking.identity) for frame in frames]
    roles = [KEPT if agrees else SPARE for agrees in agreed]
    ids = writes.enroll(connection, head, embeddings, labeled, roles, now)
    if ranking.identity:
        identity = writes.identity_named(connection, head, ranking.identity)
        if visit:
            writes.relabel(
                connection, head, [*visit.earlier, crops.c.identity_id.is_(None)], identity
            )
        _thin(connection, view, identity)
    recorded = listing.crops_by_id(connection, ids)
    return Sighting(**vars(ranking), created=created, recorded=[recorded[crop] for crop in ids])


def _keeps(connection: sa.Connection, view: View, visit: Visit, identity: int) -> bool:
    """Two tracks with one identity may turn out to overlap. It then stays with the first."""
    if not (company := visit.company(connection, [identity])):
        return True
    held = crops.c.identity_id == identity
    since = connection.scalar(sa.select(sa.func.min(crops.c.id)).where(*visit.earlier, held))
    is_first = all(since < first for _, _, first in company)
    losers = [track for _, track, _ in company] if is_first else [visit.track]
    guessed = [held, visit.recent, crops.c.track.in_(losers), crops.c.role != ENROLLED]
    writes.relabel(connection, view.head, guessed, None)
    return is_first


def _thin(connection: sa.Connection, view: View, identity: int) -> None:
    """Over the cap, drop the older of the two kept sightings that are most alike, and repeat."""
    kept = sa.select(crops.c.id).where(crops.c.identity_id == identity, crops.c.role == KEPT)
    ids = sorted(connection.scalars(kept))
    if len(ids) <= MOST_KEPT:
        return
    stored = read_embeddings(connection, view.head, ids)
    vectors = view.generation.adapt(stored.embeddings, stored.cameras)
    # (older, newer)
    alike = np.where(np.tri(len(ids), dtype=bool), -2, vectors @ vectors.T)
    dropped = []
    for _ in range(len(ids) - MOST_KEPT):
        older = alike.argmax() // len(ids)
        alike[older], alike[:, older] = -2, -2
        dropped.append(ids[older])
    writes.set_aside(connection, view.head, dropped)
