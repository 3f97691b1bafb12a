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
from .records import Mask, NewCrop, Query, Vectors
from .tables import ENROLLED, KEPT, STRAY, crops, identities
from .thresholds import threshold_by_pairs
from .vectors import read_embeddings
from .view import View

MOST_KEPT = 32
"""How many of an identity's sightings are kept for matching, besides the crops enrolled for it."""
RECALLED = 8
STRAYS_KEPT = 0.05
"""The share of strangers that would pass for a track's earlier frames."""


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
    probe, (scope, listed) = Probe.of(view, query), search.scopes(connection, view, options)
    contest, barred = hold(connection, view, scope, probe, options), set[int]()
    if visit := Visit.of(head, frames, now):
        visit = visit.recalled(connection)
        rivals = contest.candidates.groups[contest.named].tolist() if contest else []
        barred = {other.identity for other in visit.company(connection, rivals)}
    ranking = search.conclude(connection, view, contest, options, barred)
    ranking = search.relisted(connection, view, ranking, listed, probe, options)
    if visit and visit.identity and _keeps(connection, view, visit):
        name = sa.select(identities.c.name).where(identities.c.id == visit.identity)
        ranking = replace(ranking, verdict="match", identity=connection.scalar(name))
    if created := ranking.verdict == "unknown":
        ranking = replace(ranking, identity=f"person-{uuid.uuid4().hex[:12]}")

    labeled = [replace(frame, identity=ranking.identity) for frame in frames]
    roles = [KEPT if own else STRAY for own in _own(connection, view, query, probe, visit)]
    since = visit.start if visit and not visit.vouched_for else None
    ids = writes.enroll(connection, head, embeddings, labeled, roles, now, view.generation, since)
    if visit:  # Frames may come out of order.
        later = crops.update().where(*visit.earlier, crops.c.since > visit.start)
        connection.execute(later.values(since=visit.start))
    if ranking.identity:
        identity = writes.identity_named(connection, head, ranking.identity)
        if visit:
            unnamed = crops.c.identity_id.is_(None), crops.c.role != ENROLLED
            writes.relabel(connection, head, [*visit.earlier, *unnamed], identity)
        _thin(connection, view, identity)
    recorded = listing.crops_by_id(connection, ids)
    return Sighting(**vars(ranking), created=created, recorded=[recorded[crop] for crop in ids])


def _keeps(connection: sa.Connection, view: View, visit: Visit) -> bool:
    """Two tracks with one identity may turn out to overlap. It then stays with the first."""
    if visit.identity is None or visit.named_at is None:
        return visit.vouched_for
    company = visit.company(connection, [visit.identity])
    others = {other.track: other.since for other in company if other.since is not None}
    is_first = all(visit.named_at <= since for since in others.values())
    for track, since in (others if is_first else {visit.track: visit.named_at}).items():
        guessed = crops.c.camera == visit.camera, crops.c.track == track, crops.c.since == since
        writes.relabel(
            connection, view.head, [crops.c.identity_id == visit.identity, *guessed], None
        )
    return is_first


def _own(
    connection: sa.Connection, view: View, query: Query, probe: Probe, visit: Visit | None
) -> Mask:
    """Which frames show the track's own person, going by each other and by its earlier ones."""
    frames, agreed = query.embeddings[:, 0], probe.agreed.copy()
    if visit:
        sound = sa.select(crops.c.id).where(*visit.earlier, crops.c.role != STRAY)
        ids = connection.scalars(sound.order_by(crops.c.seen_at.desc()).limit(RECALLED)).all()
        if ids:
            earlier = read_embeddings(connection, view.head, ids).embeddings.astype(np.float32)
            least = threshold_by_pairs(view.generation.model.strangers, STRAYS_KEPT, 1)
            agreed &= frames @ tracks.direction(earlier) >= least
    return agreed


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
