"""Several crops of one person, as one query."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from .records import Mask, Vectors

# A frame is someone else's if it is this many times as far from the track's heart as is usual.
STRAY = 2.5
USUAL_DISTANCE = 0.1
"""Frames can be all but identical, and a mere change of pose must not count as straying."""


class Tracked(Protocol):
    @property
    def camera(self) -> str | None: ...

    @property
    def track(self) -> str | None: ...


def split(crops: Sequence[Tracked]) -> list[list[int]]:
    """The places of each query's crops. A track stands where its first crop does."""
    queries: dict[object, list[int]] = {}
    for place, crop in enumerate(crops):
        queries.setdefault((crop.camera, crop.track) if crop.track else place, []).append(place)
    return list(queries.values())


def agreeing(frames: Vectors) -> Mask:
    """Which of a track's unit vectors show the person that most of them do."""
    if len(frames) < 3:
        return np.ones(len(frames), bool)
    distances = 1 - frames @ frames.T
    # How far each frame must reach to have half of the track with it.
    reaches = np.sort(distances)[:, len(frames) // 2]
    heart = reaches.argmin()
    return np.asarray(distances[heart] <= STRAY * max(reaches[heart], USUAL_DISTANCE))


def pool(frames: Vectors) -> Vectors:
    """The mean direction along the first axis, which is zero only if the first frame is."""
    total = frames.sum(0, dtype=np.float32)
    length = np.linalg.norm(total, axis=-1, keepdims=True)
    return np.asarray(np.where(length > 0, total / np.maximum(length, 1e-30), frames[0]))


def direction(frames: Vectors) -> Vectors:
    """One unit vector for a track."""
    return pool(frames[agreeing(frames)])
