"""Fitting an adaptation on a bounded sample of a gallery, and checking that it does no harm."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from . import scoring, thresholds
from .adaptation import Adaptation, fit_nuisance, shrunken_mean
from .answers import Accuracy, AdaptationReport
from .calibration import between_strangers
from .entries import Entries, in_turns
from .errors import TooFewPeople
from .flat import widen
from .lease import Interrupted, Lease
from .records import Integers, Vectors
from .thresholds import FEWEST_IDENTITIES
from .vectors import read_embeddings

SAMPLED_GROUPS = 32768
CAMERA_SAMPLE = 512
WHITENING_SAMPLE = 4096
CROPS_EACH = 8
FEWEST_ON_A_CAMERA = 10
"""The mean of fewer people would be theirs more than the camera's."""
ALIKE = 0.003
"""Unlabeled crops count as one person if only this share of strangers are as alike."""
HELD_OUT = 3
"""One identity in this many is left out of the fit that is checked."""


def fit(lease: Lease) -> tuple[Adaptation, AdaptationReport]:
    entries = in_turns(lease.view.scope().sample(SAMPLED_GROUPS))
    centering, people = _centering(lease, entries)
    embeddings, cameras, owners = _labeled_sample(lease)
    if (identities := len(np.unique(owners))) < FEWEST_IDENTITIES:
        identities = 0
    known = sorted(centering.cameras)
    report = AdaptationReport(True, round(people), known, identities, None, None)
    centered = centering.center(embeddings, cameras)

    def whitened(rows: Integers) -> Adaptation:
        if not identities:
            return centering
        lease.extend()
        return replace(centering, nuisance=fit_nuisance(_deviations(centered[rows], owners[rows])))

    held = owners % HELD_OUT == 0
    if len(np.unique(owners[held])) > 1:
        seen_by = [camera for camera, out in zip(cameras, held, strict=True) if out]
        adapted = whitened(np.flatnonzero(~held)).apply(embeddings[held], seen_by)
        before, after = (
            _trials(each, seen_by, owners[held]) for each in (embeddings[held], adapted)
        )
        # Crops of one identity rise and fall together, so each identity is one observation.
        _, runs, sizes = np.unique(owners[held], return_inverse=True, return_counts=True)
        gains = np.bincount(runs, after[:, 1] - before[:, 1]) / sizes
        hurts = gains.mean() + 2 * gains.std(ddof=1) / np.sqrt(len(gains)) < 0
        report = replace(report, kept=not hurts, before=_accuracy(before), after=_accuracy(after))
    adaptation = whitened(np.arange(len(owners)))
    embeddings, cameras, sample = _read(lease, entries[:CAMERA_SAMPLE])
    if len(np.unique(sample["group"])) < FEWEST_ON_A_CAMERA:
        raise Interrupted  # Erased meanwhile.
    pairs = between_strangers(adaptation.apply(embeddings, cameras), sample)
    return replace(adaptation, strangers=thresholds.fit_pairs(pairs)), report


def _centering(lease: Lease, entries: Entries) -> tuple[Adaptation, float]:
    """Each camera's mean, in which everyone counts once, and about how many people that is."""
    alike = thresholds.threshold_by_pairs(lease.view.generation.model.strangers, ALIKE, 1)
    named: set[int] = set()
    means: dict[str | None, tuple[Vectors, float]] = {}
    order = np.argsort(entries["camera"], kind="stable")
    _, starts = np.unique(entries["camera"][order], return_index=True)
    for rows in np.split(order, starts)[1:]:
        embeddings, cameras, sample = _read(lease, entries[rows[:CAMERA_SAMPLE]])
        if cameras:
            groups = sample["group"]
            named.update(groups[groups > 0].tolist())
            unnamed = np.minimum(groups[:, None], groups) < 0
            same = (groups[:, None] == groups) | unnamed & (embeddings @ embeddings.T > alike)
            weights = 1 / same.sum(1, dtype=np.float32)
            means[cameras[0]] = weights @ embeddings / weights.sum(), float(weights.sum())
    # One person may pass every camera, so the cameras' counts cannot be added up.
    people = max([len(named), *(count for _, count in means.values())])
    if people < FEWEST_IDENTITIES:
        raise TooFewPeople(
            f"adapting takes {FEWEST_IDENTITIES} identities, or as many unlabeled people on one "
            f"camera, and the gallery shows about {people:.0f}; enroll more"
        )
    vectors, counts = zip(*means.values(), strict=True)
    site = np.average(vectors, axis=0, weights=counts)
    known = {name: own for name, own in means.items() if name and own[1] >= FEWEST_ON_A_CAMERA}
    table = np.array([site, *(shrunken_mean(*own, site) for own in known.values())], np.float32)
    return Adaptation({name: row for row, name in enumerate(known, 1)}, table, table[:0]), people


def _labeled_sample(lease: Lease) -> tuple[Vectors, list[str | None], Integers]:
    """A few crops each of the identities that have several, which are numbered at random."""
    entries = in_turns(lease.view.scope().named.sample(SAMPLED_GROUPS), most=CROPS_EACH)
    _, owners, sizes = np.unique(entries["group"], return_inverse=True, return_counts=True)
    entries["group"] = np.random.default_rng(0).permutation(len(sizes))[owners]
    entries = np.sort(entries[sizes[owners] > 1], order="group")[:WHITENING_SAMPLE]
    embeddings, cameras, entries = _read(lease, entries)
    return embeddings, cameras, np.unique(entries["group"], return_inverse=True)[1]


def _read(lease: Lease, entries: Entries) -> tuple[Vectors, list[str | None], Entries]:
    lease.extend()
    with lease.database.read() as connection:
        stored = read_embeddings(connection, lease.view.head, entries["crop"].tolist())
    left = entries[np.isin(entries["crop"], stored.ids)]
    return widen(stored.embeddings), stored.cameras, left


def _deviations(embeddings: Vectors, owners: Integers) -> Vectors:
    """From each identity's mean. Its crops stand together."""
    _, starts, sizes = np.unique(owners, return_index=True, return_counts=True)
    means = np.add.reduceat(embeddings, starts) / sizes[:, None].astype(np.float32)
    return np.asarray(embeddings - means.repeat(sizes, axis=0))


def _trials(embeddings: Vectors, cameras: Sequence[str | None], owners: Integers) -> Vectors:
    """(crops, 2): whether each finds its identity first among the rest, and average precision."""
    seen_by = np.array([camera or "" for camera in cameras])
    outcomes = np.zeros((len(owners), 2))
    for row, scores in enumerate(scoring.similarities(embeddings, embeddings)):
        own = owners == owners[row]
        right = own & (seen_by != seen_by[row])
        if not right.any():
            right = own & (np.arange(len(owners)) != row)
        if right.any():
            counted = right | ~own
            places = 1 + np.flatnonzero(right[counted][np.argsort(-scores[counted])])
            outcomes[row] = places[0] == 1, np.mean(np.arange(1, len(places) + 1) / places)
    return outcomes


def _accuracy(trials: Vectors) -> Accuracy:
    return Accuracy(*(100 * trials.mean(0)).round(2).tolist())
