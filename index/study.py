"""Searching a gallery for its own labeled crops, to calibrate it and fit its confusion tables."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import numpy as np
import sqlalchemy as sa

from . import calibration
from .calibration import Calibration, between_strangers
from .candidates import Probe
from .contest import hold, names_given
from .database import chunks
from .entries import Entries, in_turns
from .errors import Stale
from .fusion import confusion
from .fusion.confusion import Tables
from .generations import Study
from .lease import Lease
from .options import SearchOptions
from .records import Vectors
from .scope import Scope
from .tables import ENROLLED
from .thresholds import COHORT, DEPTH, FEWEST_IDENTITIES
from .vectors import read_embeddings
from .view import View

TRIALS = 1024
THOROUGH_TRIALS = 16384
"""Confusion tables gain from every crop, but are worth the time only where someone uses them."""
PAIRED = 512
TRIALS_A_TURN = 32
"""Between two extensions of the lease."""
DEEP = SearchOptions(top_k=2 + DEPTH + COHORT)

Outcome = tuple[Vectors, calibration.Trial, confusion.Trial | None]


def is_due(view: View, *, quiet: bool, thorough: bool) -> bool:
    """While writes go on, a study waits for the gallery to double or turn over."""
    study, identities = view.generation.study, view.head.identities
    if identities < 2 and not study.accuracies:
        return False
    labeled = view.scope().named.size
    if thorough and not study.thorough and labeled > TRIALS:
        return True
    if study.identities < FEWEST_IDENTITIES <= identities:
        return True
    shifts = (
        (view.generation.changes_since_study + view.pending, study.size),
        (abs(labeled - study.labeled), study.labeled),
        (abs(identities - study.identities), study.identities),
    )
    return any(by > (of / 8 if quiet else max(of, FEWEST_IDENTITIES)) for by, of in shifts)


def conduct(lease: Lease, view: View, *, thorough: bool) -> tuple[Study, Tables]:
    former = view.generation.study
    thorough = thorough or former.thorough
    labeled, count = view.scope().named, THOROUGH_TRIALS if thorough else TRIALS
    tried = in_turns(labeled.sample(count))[:count]
    queries: list[Vectors] = []
    paired, trials, namings = [], [], []
    for entry, (query, trial, naming) in _outcomes(lease, view, tried):
        if len(queries) < PAIRED:
            queries.append(query)
            paired.append(entry)
        if len(trial.strangers) > DEPTH + COHORT:
            trials.append(trial)
        if naming:
            namings.append(naming)

    crops, identities = view.head.crops, view.head.identities
    study = Study(crops, labeled.size, identities, thorough, calibration=former.calibration)
    enough = min(identities, len(trials)) >= FEWEST_IDENTITIES
    if enough and (not former.calibration or former.calibration.gives_way_to(identities)):
        pairs = between_strangers(np.array(queries), np.array(paired))
        study = replace(study, calibration=Calibration.fit(trials, pairs, identities))
    if not namings:
        return study, {}
    tables, accuracies, rho = confusion.fit(namings)
    return replace(study, accuracies=accuracies.tolist(), rho=rho), tables


def _outcomes(lease: Lease, view: View, tried: Entries) -> Iterator[tuple[Entries, Outcome]]:
    entries = {int(entry["crop"]): entry for entry in tried}
    scope = view.scope().named
    for chunk in chunks(list(entries), TRIALS_A_TURN):
        lease.extend()
        with lease.database.read() as connection:
            stored = read_embeddings(connection, view.head, chunk)
            for crop, probe in zip(stored.ids, Probe.each(connection, view, stored), strict=True):
                with suppress(Stale):
                    if outcome := _try(connection, view, scope, probe, entries[crop]):
                        yield entries[crop], outcome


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
    if (contest := hold(connection, view, others, probe, DEEP, for_streams=True)) is None:
        return None
    candidates = contest.candidates
    groups, scores = candidates.groups[contest.standing], contest.group_scores[contest.standing]
    strangers, vouched_for = scores[groups != identity], bool(entry["role"] == ENROLLED)
    if too_easy.all():
        return probe.adapted, calibration.Trial(strangers, None, vouched_for), None
    own = float(scores[groups == identity].max(initial=-1))
    _, named = names_given(connection, view, candidates, probe)
    naming = confusion.Trial(identity, named, groups.tolist())
    return probe.adapted, calibration.Trial(strangers, own, vouched_for), naming
