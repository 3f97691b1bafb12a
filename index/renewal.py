"""Building a gallery's next generation while the gallery serves."""

from collections.abc import Callable
from dataclasses import replace

from . import generations, projection, study
from .coverage import covered
from .entries import in_turns
from .fusion import storage
from .fusion.confusion import Tables
from .generations import Adapted, Generation, Space, Study
from .lease import Interrupted, Lease
from .records import Vectors
from .tables import STRAY
from .vectors import read_embeddings
from .view import View

SMALLEST_PROJECTED = 1024
"""Fewer crops than this are scanned whole in about the time that projecting would save."""
FIT_SAMPLE = 4096
LONGEST_LOG = 16384
SETTLED = 32768
"""From this size on, refitting costs much and gains little, unless the crops have drifted."""
DRIFT = 0.005
"""How much more of their squared length a new projection must keep."""

Switch = Callable[[], None]


def is_due(view: View) -> bool:
    if view.placement.milvus and (view.pending if view.remote else view.head.crops):
        return True
    longest = min(max(SMALLEST_PROJECTED, view.head.crops // 4), LONGEST_LOG)
    return outgrown(view) or view.pending >= longest


def outgrown(view: View) -> bool:
    """Whether the gallery has doubled, halved or turned over since its projection was fitted."""
    old, size = view.generation, view.head.crops
    if old.projection is None:
        return size >= SMALLEST_PROJECTED
    return old.changes_since_fit + view.pending >= old.fitted_on or size <= old.fitted_on // 2


def advanced(view: View) -> Generation:
    """The view's generation, taken to cover all the changes that the view has seen."""
    old = view.generation
    return replace(
        old,
        change=view.head.last_change,
        collection=old.collection if view.remote else None,
        changes_since_fit=old.changes_since_fit + view.pending,
        changes_since_study=old.changes_since_study + view.pending,
    )


def reprojected(lease: Lease, generation: Generation) -> Generation:
    size, old = lease.view.head.crops, generation.projection
    if size < SMALLEST_PROJECTED:
        return replace(
            generation, projection=None, collection=None, fitted_on=0, changes_since_fit=0
        )
    sample = _sample(lease, generation)
    energy = projection.KEPT_ENERGY if size < SETTLED else projection.KEPT_BY_MANY
    matrix = projection.fit(sample, energy)
    refitted = replace(generation, fitted_on=size, changes_since_fit=0)
    if old and min(size, generation.fitted_on) >= SETTLED and size > generation.fitted_on // 2:
        held = sample[:: projection.HELD_OUT]
        before, after = (projection.energies(held, each)[-1] for each in (old.matrix, matrix))
        if after - before < DRIFT and len(old.matrix) <= len(matrix) + projection.STEP:
            return refitted
    with lease.write() as connection:
        fitted = generations.store_projection(connection, lease.view.head.gallery, matrix)
    return replace(refitted, projection=fitted, collection=None)


def publish(lease: Lease, generation: Generation, confusions: Tables | None = None) -> None:
    _switch(lease, covered(lease, generation), confusions)


def prepare_space(lease: Lease, model: Space, adapted: Adapted | None) -> tuple[View, Switch]:
    """What was learned of the old similarities says nothing of the new, so it is learned anew."""
    old = lease.view
    blank = Study(thorough=old.generation.study.thorough)
    generation = replace(advanced(old), model=model, adapted=adapted, study=blank, projection=None)
    generation = covered(lease, reprojected(lease, generation))
    head = replace(
        old.head, adaptation=adapted.id if adapted else None, collection=generation.collection
    )
    with lease.database.read() as connection, lease.kept():
        if (new := View.of(connection, head, generation, old.placement)) is None:
            raise Interrupted
    found, confusions = study.conduct(lease, new, thorough=False)
    studied = replace(generation, study=found, changes_since_study=0)
    return replace(new, generation=studied), lambda: _switch(lease, studied, confusions)


def _sample(lease: Lease, generation: Generation) -> Vectors:
    entries = lease.view.scope(last_role=STRAY).sample(FIT_SAMPLE)
    ids = in_turns(entries)["crop"][:FIT_SAMPLE].tolist()
    with lease.database.read() as connection:
        stored = read_embeddings(connection, lease.view.head, ids)
    if len(stored.ids) < SMALLEST_PROJECTED:
        raise Interrupted  # Erased meanwhile.
    return generation.adapt(stored.embeddings, stored.cameras)


def _switch(lease: Lease, generation: Generation, confusions: Tables | None) -> None:
    with lease.write() as connection:
        if confusions is not None:
            storage.replace(connection, lease.view.head.gallery, confusions)
        generations.switch(connection, lease.view.head.gallery, generation)
