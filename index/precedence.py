"""Searches go first: threads that do long work pause for them.

Only one thread runs Python at a time, and a search needs hundreds of turns. That lock belongs to
the whole process, so this state does too.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

LONGEST_PAUSE = 0.05
"""In seconds. Nor does a thread pause for longer than it has worked, so it is never starved."""
FEW_CROPS = 8
"""A request with more is bulk work."""


class _Patience(threading.local):
    is_patient = False
    credit = 0.0
    since = 0.0


_own, _calm = _Patience(), threading.Condition()
_searches: set[object] = set()


@contextmanager
def urgently() -> Iterator[None]:
    """Patient threads pause meanwhile."""
    _searches.add(claim := object())
    try:
        yield
    finally:
        _searches.discard(claim)
        if not _searches:
            with _calm:
                _calm.notify_all()


@contextmanager
def patiently(patient: bool = True) -> Iterator[None]:
    """Meanwhile, this thread pauses at each `give_way` if a search is under way."""
    before, _own.is_patient = _own.is_patient, patient
    _own.credit, _own.since = 0, time.monotonic()
    try:
        yield
    finally:
        _own.is_patient = before


def is_patient() -> bool:
    return _own.is_patient


def give_way(*_: object) -> None:
    if _searches and _own.is_patient:
        start = time.monotonic()
        credit = min(_own.credit + start - _own.since, LONGEST_PAUSE)
        with _calm:
            _calm.wait_for(lambda: not _searches, credit)
        _own.since = time.monotonic()
        _own.credit = credit - (_own.since - start)
