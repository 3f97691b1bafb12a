"""The background thread that tends galleries after they change."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress

from .database import OUTAGES, Database
from .errors import IndexUnavailable, NotFound
from .lease import Interrupted
from .precedence import patiently

PAUSE_SECONDS = 1.0

log = logging.getLogger(__name__)

Chore = Callable[[threading.Event], None]


class Upkeep:
    """A chore that is asked for many times between two rounds runs once."""

    def __init__(self, database: Database) -> None:
        self._database = database
        # A process that was killed may have erased without scrubbing.
        self._chores: set[Chore] = {self._scrub}
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run, name="upkeep", daemon=True)
        self._thread.start()

    def ask(self, chore: Chore) -> None:
        self._chores.add(chore)

    def scrub(self) -> None:
        """Rid the disk of erased rows: at once if nothing prevents it, or as soon as possible."""
        self._database.after_commit(self._scrub)

    def close(self) -> None:
        self._stop.set()
        self._thread.join()

    def _scrub(self, _stop: threading.Event | None = None) -> None:
        if not self._database.scrub():
            self.ask(self._scrub)

    def _run(self) -> None:
        while not self._stop.wait(PAUSE_SECONDS):
            for chore in self._chores.copy():
                self._chores.discard(chore)
                try:
                    with suppress(NotFound), patiently():
                        chore(self._stop)
                except (Interrupted, IndexUnavailable, *OUTAGES):
                    self.ask(chore)
                except Exception:
                    log.exception("could not tend a gallery; the next change will try again")
