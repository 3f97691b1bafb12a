"""The background thread for short duties, which must not wait for a gallery to be rebuilt."""

import logging
import threading
from collections.abc import Callable

PAUSE_SECONDS = 1.0

log = logging.getLogger(__name__)

Duty = Callable[[], None]


class Rounds:
    """Runs each duty once a second, and once more when it is closed."""

    def __init__(self, *duties: Duty) -> None:
        self._duties, self._failing = list(duties), set[Duty]()
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run, name="rounds", daemon=True)
        self._thread.start()

    @property
    def failing(self) -> int:
        """How many duties failed the last time."""
        return len(self._failing)

    @property
    def closing(self) -> bool:
        return self._stop.is_set()

    def add(self, duty: Duty) -> None:
        self._duties.append(duty)

    def close(self) -> None:
        self._stop.set()
        self._thread.join()

    def _run(self) -> None:
        stopping = False
        while not stopping:
            stopping = self._stop.wait(PAUSE_SECONDS)
            for duty in self._duties:
                try:
                    duty()
                    self._failing.discard(duty)
                except Exception:
                    if duty not in self._failing:
                        log.exception("a background duty failed, and is tried again every second")
                    self._failing.add(duty)
