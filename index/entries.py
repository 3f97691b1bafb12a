"""What the index knows of a crop besides its vector. Texts stand here as hashes."""

import hashlib
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from .records import Integers

Entries = NDArray[Any]
Key = Literal["crop", "group"]

# `row` is the crop's place in the segment that holds it.
ENTRY = np.dtype(
    [
        ("crop", "i8"),
        ("group", "i8"),
        ("camera", "i8"),
        ("time", "i8"),
        ("row", "i4"),
        ("role", "i1"),
    ],
    align=True,
)
NO_TIME = -(2**62)
STRIDES = tuple(7**power for power in range(8, 0, -1))
"""A sample takes the multiples of one. They are odd, since ids may come in even steps."""


@lru_cache(4096)
def digest(*texts: str | None) -> int:
    """Below 2**61, and the same in every process."""
    return int.from_bytes(hashlib.blake2b(ascii(texts).encode(), digest_size=8).digest()) >> 3


def entry(
    crop: int,
    identity: int | None,
    camera: str | None,
    track: str | None,
    time: int | None,
    role: int,
) -> tuple[int, int, int, int, int, int]:
    """Crops of one group take one place in a ranking: an identity, else a track, else a crop.

    Only an identity's group is positive.
    """
    if identity is not None:
        group = identity
    elif track is not None:
        group = digest(camera, track) - 2**62
    else:
        group = -crop
    return crop, group, digest(camera), NO_TIME if time is None else time, 0, role


def joined(runs: Sequence[Entries]) -> Entries:
    # As bytes, since numpy would first compare the runs' fields one by one.
    return np.frombuffer(bytearray().join(run.tobytes() for run in runs), ENTRY)


def count_groups(entries: Entries) -> int:
    groups = np.sort(entries["group"])
    return int(np.count_nonzero(groups[1:] != groups[:-1])) + bool(len(groups))


def thinned(groups: Integers, most: int) -> Integers:
    """For groups in order: a weight for at most `most` of each, evenly spread, and 0 for others."""
    starts = np.flatnonzero(np.concatenate([[True], groups[1:] != groups[:-1]]))
    sizes, weights = np.diff(starts, append=len(groups)), np.zeros(len(groups), np.int64)
    for start, size in zip(starts.tolist(), sizes.tolist(), strict=True):
        stride = (size - 1) // most + 1
        weights[start : start + size : stride] = stride
    return weights


def turns(groups: Integers) -> Integers:
    """How many of the same group come before each."""
    order, found = np.argsort(groups, kind="stable"), np.empty(len(groups), np.int64)
    ordered = groups[order]
    found[order] = np.arange(len(order)) - ordered.searchsorted(ordered)
    return found


def in_turns(entries: Entries, most: int | None = None) -> Entries:
    """Shuffled so that the groups take turns, `most` each. Any first few are then a fair sample."""
    shuffled = np.random.default_rng(0).permutation(np.argsort(entries["crop"]))
    places = turns(entries["group"][shuffled])
    rows = np.argsort(places, kind="stable")
    return entries.take(shuffled[rows if most is None else rows[places[rows] < most]])
