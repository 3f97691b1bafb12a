"""Small searches go first: threads that work through a large body pause for them."""

import threading

PAUSE_SECONDS = 0.005
"""The longest pause, so that searches without end slow a large request but cannot stop it."""


class Precedence:
    """Only one thread runs Python at a time, and a search needs hundreds of turns."""

    def __init__(self) -> None:
        self._searches, self._clear = 0, threading.Event()
        self._clear.set()

    def claim(self) -> None:
        """Only the event loop may claim and release."""
        self._searches += 1
        self._clear.clear()

    def release(self) -> None:
        self._searches -= 1
        if not self._searches:
            self._clear.set()

    def give_way(self) -> None:
        self._clear.wait(PAUSE_SECONDS)
