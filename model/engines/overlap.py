"""What lets an engine start a batch before the last has ended, for any number of threads."""

from collections import deque
from collections.abc import Callable

import numpy as np

from ..images import Pixels
from . import IN_FLIGHT, Embeddings

Collect = Callable[[], Embeddings]
"""Waits for a batch that has been started. It is called once."""


def overlapped(start: Callable[[Pixels], Collect], pixels: Pixels, batch: int) -> Embeddings:
    """Embed one or more crops, with the next batch already on the device when one ends."""
    running, done = deque[Collect](), []
    for first in range(0, len(pixels), batch):
        running.append(start(pixels[first : first + batch]))
        if len(running) == IN_FLIGHT:
            done.append(running.popleft()())
    return np.concatenate(done + [collect() for collect in running])


class Spares[Item]:
    """Buffers that one batch uses at a time. Nobody waits for one: a missing one is made."""

    def __init__(self, make: Callable[[], Item]) -> None:
        self._make, self._free = make, list[Item]()

    def take(self) -> Item:
        try:
            return self._free.pop()
        except IndexError:
            return self._make()

    def give_back(self, item: Item) -> None:
        self._free.append(item)
