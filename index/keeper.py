"""A gallery's view in this process: kept up with the log, and moved on to new generations."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

import sqlalchemy as sa

from . import adapting, coverage, generations, log, renewal, study
from .answers import AdaptationReport
from .database import Database
from .errors import Busy
from .generations import Adapted, Generation
from .lease import TERM, Interrupted, Lease
from .placement import Placement
from .precedence import patiently
from .records import Filters
from .tables import STRAY
from .upkeep import Upkeep
from .view import View


class Commit(Protocol):
    """Runs the last step of a long job, perhaps in one transaction with writes of its own."""

    def __call__[Result](self, step: Callable[[], Result], /) -> Result: ...


def at_once[Result](step: Callable[[], Result]) -> Result:
    return step()


class Keeper:
    def __init__(self, name: str, database: Database, upkeep: Upkeep, placement: Placement) -> None:
        self._name, self._database, self._upkeep = name, database, upkeep
        self._placement = placement
        self.view: View | None = None
        # The view of a new space, which is ready before the switch so that no search waits for it.
        self._successor: View | None = None
        self._catching_up, self._building = threading.Lock(), threading.Lock()
        self._thorough = self._checked_milvus = False
        self._last_seen = -1

    @property
    def generation(self) -> Generation | None:
        """A recent one, if one is at hand."""
        return view.generation if (view := self.view) else None

    def pin(self, connection: sa.Connection) -> View:
        """A view of every write so far. The connection must have none of its own under way."""
        now = log.head(connection, self._name)
        if (view := self.view) and view.head == now:
            return view
        with self._catching_up, patiently(False):  # Searches may be waiting for this.
            now = log.head(connection, self._name)
            views = (
                each.caught_up(connection, now) for each in (self.view, self._successor) if each
            )
            view = self.view = next(filter(None, views), None) or View.load(
                connection, self._name, self._placement, self.generation
            )
        self.changed()
        # A reindex that ended meanwhile may have deleted the embeddings that were being read.
        overtaken = log.head(connection, self._name).model != view.head.model
        return self.pin(connection) if overtaken else view

    def count(self, connection: sa.Connection, filters: Filters) -> int | None:
        """How many crops pass, if the index is in memory, which tells far sooner than SQL."""
        if not self.view or self._placement.milvus or self._database.writing:
            return None
        return self.pin(connection).scope(filters, last_role=STRAY).size

    def changed(self) -> None:
        self._upkeep.ask(self._tend_in_background)

    def want_confusions(self) -> None:
        if not self._thorough:
            self._thorough = True
            self.changed()

    def tend(self) -> None:
        """Build whatever is due, now."""
        self._in_turn(lambda stop: self._tend(stop, quiet=True))

    def adapt(self, commit: Commit) -> AdaptationReport:
        def job(lease: Lease) -> AdaptationReport:
            adaptation, report = adapting.fit(lease)
            if not report.kept:
                return commit(lambda: report)
            with lease.write() as connection:
                gallery = lease.view.head.gallery
                new = generations.store_adaptation(connection, gallery, adaptation, report)
            switch = self._prepare(lease, new)

            def finish() -> AdaptationReport:
                switch()
                return report

            return commit(finish)

        return self.rebuild(job)

    def undo_adaptation(self, commit: Commit) -> None:
        def job(lease: Lease) -> None:
            commit(self._prepare(lease, None) if lease.view.generation.adapted else lambda: None)

        self.rebuild(job)

    def rebuild[Result](self, job: Callable[[Lease], Result]) -> Result:
        """Run a job that may switch generations under the lease, and calibrate what it leaves."""

        def leased(stop: threading.Event) -> Result:
            try:
                with self._lease(stop) as lease:
                    result = job(lease)
                self._latest()
                return result
            finally:
                self._successor = None

        result = self._in_turn(leased)
        self.tend()
        return result

    def _prepare(self, lease: Lease, adapted: Adapted | None) -> renewal.Switch:
        view, switch = renewal.prepare_space(lease, lease.view.generation.model, adapted)
        with self._database.read() as connection:
            now = log.head(connection, self._name)
            ahead = replace(now, adaptation=view.head.adaptation, collection=view.head.collection)
            self._successor = view.caught_up(connection, ahead)
        return switch

    def _tend_in_background(self, stop: threading.Event) -> None:
        if not self._building.acquire(blocking=False):
            raise Interrupted
        try:
            change = self._latest().head.last_change
            quiet, self._last_seen = change == self._last_seen, change
            self._tend(stop, quiet=quiet)
        finally:
            self._building.release()
        if not quiet:
            self.changed()

    def _tend(self, stop: threading.Event, *, quiet: bool) -> None:
        self._renew(stop)
        self._compact(stop, quiet=quiet)
        if study.is_due(self._latest(), quiet=quiet, thorough=self._thorough):
            with self._lease(stop) as lease:
                found, tables = study.conduct(lease, lease.view, thorough=self._thorough)
                generation = replace(renewal.advanced(lease.view), study=found)
                renewal.publish(lease, replace(generation, changes_since_study=0), tables)
            self._latest()

    def _renew(self, stop: threading.Event) -> None:
        self._sweep(stop)  # First too, or a job that keeps failing would pile up its leavings.
        if (view := self._latest()).remote and not view.pending and not self._checked_milvus:
            with self._lease(stop) as lease:
                if not lease.view.pending and not coverage.matches_sql(lease.view):
                    renewal.publish(lease, replace(lease.view.generation, collection=None))
                self._checked_milvus = not lease.view.pending
        if renewal.is_due(self._latest()):
            if milvus := self._placement.milvus:
                milvus.check()
            with self._lease(stop) as lease:
                generation = renewal.advanced(lease.view)
                if renewal.outgrown(lease.view) and not lease.view.awaits_milvus:
                    generation = renewal.reprojected(lease, generation)
                renewal.publish(lease, generation)
        self._sweep(stop)

    def _sweep(self, stop: threading.Event) -> None:
        with self._database.read() as connection:
            littered = coverage.has_litter(connection, self._latest())
        if littered:
            with self._lease(stop) as lease:
                coverage.sweep(lease)
            self._upkeep.scrub()

    def _compact(self, stop: threading.Event, *, quiet: bool) -> None:
        with self._database.read() as connection:
            while not stop.is_set() and (view := self._latest().compacted(connection, quiet=quiet)):
                self._adopt(connection, view)
                if not quiet:  # Writes could keep this going for ever.
                    return

    def _in_turn[Result](self, job: Callable[[threading.Event], Result]) -> Result:
        """Wait for another process's job to end, or for the lease of a dead one to run out."""
        with self._building, patiently():
            deadline = time.monotonic() + 2 * TERM.total_seconds()
            while time.monotonic() < deadline:
                with suppress(Interrupted):
                    return job(threading.Event())
                time.sleep(0.2)
        raise Busy("another process is rebuilding the gallery; try again")

    def _lease(self, stop: threading.Event) -> Lease:
        return Lease(self._database, self._name, self._latest(), stop)

    def _latest(self) -> View:
        """Move to the latest generation, while searches go on with the one before."""
        with self._database.read() as connection:
            view = self.pin(connection)
            lost = view.remote and not view.remote.milvus.has(view.remote.collection)
            if not lost and view.head.generation == log.head(connection, self._name).generation:
                return view
            self._adopt(connection, view.renewed(connection, self._name))
            return self.pin(connection)

    def _adopt(self, connection: sa.Connection, built: View) -> None:
        """Serve from a view that took a while to build, once it has caught up."""
        if view := built.caught_up(connection, log.head(connection, self._name)):
            with self._catching_up:
                self.view = view
