"""Searching a gallery for its own labeled crops, to calibrate it and fit its confusion tables."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import numpy as np
import sqlalchemy as sa

from . import calibration, scoring
from .calibration import Calibration
from .candidates import Probe, Stale
from .contest import hold, names_given
from .database import chunks
from .fusion import confusion
from .fusion.confusion import Tables
from .generations import Study
from .lease import Lease
from .options import SearchOptions
from .records import Query, Vectors
from .scope import Scope
from .scoring import Scores
from .segments import Entries, in_turns
from .tables import ENROLLED
from .thresholds import COHORT, DEPTH, FEWEST_IDENTITIES
from .vectors import read_embeddings, read_streams
from .view import View

TRIALS = 1024
THOROUGH_TRIALS = 16384
"""Confusion tables gain from every crop, but are worth the time only where someone uses them."""
PAIRED = 512
DEEP = SearchOptions(top_k=2 + DEPTH + COHORT)

Outcome = tuple[Vectors, calibration.Trial, confusion.Trial | None]


def is_due(view: View, *, quiet: bool, thorough: bool) -> bool:
    """While writes go on, a study waits for the gallery to double or turn over."""
    study, changes = view.generation.study, view.generation.changes_since_study + view.pending
    if view.scope().identities < 2 and not study.accuracies:
        return False
    if thorough and not study.thorough and view.size > TRIALS:
        return True
    return changes > (study.size / 8 if quiet else max(study.size, FEWEST_IDENTITIES))


def conduct(lease: Lease, *, thorough: bool) -> tuple[Study, Tables]:
    view, former = lease.view, lease.view.generation.study
    thorough = thorough or former.thorough
    labeled = in_turns(view.scope().named().entries)
    tried = labeled[: THOROUGH_TRIALS if thorough else TRIALS]
    queries: list[Vectors] = []
    people, trials, namings = [], [], []
    for identity, (query, trial, naming) in _outcomes(lease, tried):
        if len(queries) < PAIRED:
            queries.append(query)
        if len(trial.strangers) > DEPTH + COHORT:
            trials.append(trial)
        if naming:
            namings.append(naming)
        people.append(identity)

    study = Study(view.size, thorough, calibration=former.calibration)
    identities = view.scope().identities
    enough = min(identities, len(trials)) >= FEWEST_IDENTITIES
    if enough and (not former.calibration or former.calibration.gives_way_to(identities)):
        pairs = _between_strangers(np.array(queries), np.array(people[: len(queries)]))
        study = replace(study, calibration=Calibration.fit(trials, pairs, identities))
    if not namings:
        return study, {}
    tables, accuracies, rho = confusion.fit(namings)
    return replace(study, accuracies=accuracies.tolist(), rho=rho), tables


def _outcomes(lease: Lease, tried: Entries) -> Iterator[tuple[int, Outcome]]:
    view, entries = lease.view, {int(entry["crop"]): entry for entry in tried}
    scope = view.scope().named()
    for chunk in chunks(list(entries)):
        lease.extend()
        with lease.database.read() as connection:
            stored = read_embeddings(connection, view.head, chunk)
            streams = read_streams(connection, view.head, stored)
            for crop, own, camera in zip(stored.ids, streams, stored.cameras, strict=True):
                probe = Probe.of(view, Query(own[None], [camera]))
                with suppress(Stale):
                    if outcome := _try(connection, view, scope, probe, entries[crop]):
                        yield int(entries[crop]["group"]), outcome


def _try(
    connection: sa.Connection, view: View, scope: Scope, probe: Probe, entry: Entries
) -> Outcome | None:
    """Crops from its own camera would give an identity away, so they count only if none else do."""
    identity = int(entry["group"])
    fellows = scope.members(identity)
    too_easy = fellows["camera"] == entry["camera"]
    if too_easy.all():
        too_easy = fellows["crop"] == entry["crop"]
    others = scope.without("crop", fellows["crop"][too_easy].tolist())
    if (contest := hold(connection, view, others, probe, DEEP)) is None:
        return None
    candidates = contest.candidates
    groups, scores = candidates.groups[contest.standing], contest.group_scores[contest.standing]
    strangers, vouched_for = scores[groups != identity], bool(entry["role"] == ENROLLED)
    if too_easy.all():
        return probe.adapted, calibration.Trial(strangers, None, vouched_for), None
    own = float(scores[groups == identity].max(initial=-1))
    named = names_given(candidates, candidates.by_stream(connection, view, probe)[0])
    naming = confusion.Trial(identity, named, groups.tolist())
    return probe.adapted, calibration.Trial(strangers, own, vouched_for), naming


def _between_strangers(queries: Vectors, people: Entries) -> Scores:
    return np.asarray(scoring.similarities(queries, queries)[people[:, None] < people])
