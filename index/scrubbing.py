"""Ridding SQLite's files of erased rows.

`secure_delete` zeroes a row where it lies, but two kinds of copy outlive it: those in the
write-ahead log, and those that SQLite leaves in a page's unused middle when it moves rows between
pages. About one row in a thousand has the second kind, and no statement short of VACUUM reaches
it. So each page that comes out of the log has its unused middle wiped.
"""

import os
import struct
import threading
import time
import weakref
from collections.abc import Iterable, MutableMapping
from io import FileIO
from pathlib import Path
from typing import ClassVar

import sqlalchemy as sa

from .engines import BUSY_SECONDS
from .precedence import give_way

PATIENCE_MILLISECONDS = 250
LONGEST_LOG = 4 * 2**20

# The sizes and offsets of SQLite's file format.
FILE_HEADER, LOG_HEADER, FRAME_HEADER = 100, 32, 24
TREE_HEADERS = {2: 12, 5: 12, 10: 8, 13: 8}
"""A b-tree page's first byte, and the length of its header."""
MOST_PAGES = 2**25
"""Other pages start with a page's number, whose first byte is below 2 as long as that is."""


class Scrubber:
    def __init__(self, engine: sa.Engine) -> None:
        path = Path(str(engine.url.database)).resolve()
        self._engine, self._log, self._file = engine, Path(f"{path}-wal"), _File.shared(path)
        # The connections of a `Database` that was never closed outlive it, and so do their locks.
        sa.event.listen(
            engine, "connect", lambda _, pooled: pooled.info.update(file=_File.shared(path))
        )

    def is_due(self) -> bool:
        return self._log.exists() and self._log.stat().st_size > LONGEST_LOG

    def scrub(self, *, patient: bool, whole: bool) -> bool:
        """Move the log into the file, and empty it. A long read or a new write prevents that."""
        connect = self._engine.connect
        with connect() as barrier, connect() as reader, connect() as connection:
            run = connection.exec_driver_sql
            # With no writer and nothing left to move, SQLite itself does not write to the file.
            barrier.exec_driver_sql("BEGIN IMMEDIATE")
            if (frames := _move(connection, patient * PATIENCE_MILLISECONDS / 1000)) is None:
                return False
            size, pages, mapped = (
                run(f"PRAGMA {name}").scalar_one()
                for name in ("page_size", "page_count", "auto_vacuum")
            )
            # Otherwise a page's first byte would not tell what kind it is.
            if pages < MOST_PAGES and not mapped:
                numbers = range(1, pages + 1) if whole else self._logged(frames, size)
                self._file.wipe((number for number in numbers if number <= pages), size)
            # A read that starts now lets the log be emptied, but lets no later write, which would
            # go unwiped, be moved into the file.
            reader.exec_driver_sql("BEGIN")
            reader.exec_driver_sql("PRAGMA schema_version").all()
            barrier.rollback()
            # Emptying the log drops every other connection's copies of the pages.
            run("PRAGMA shrink_memory")
            run(f"PRAGMA busy_timeout={PATIENCE_MILLISECONDS}")
            try:
                return not run("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
            finally:
                run(f"PRAGMA busy_timeout={1000 * BUSY_SECONDS}")

    def _logged(self, frames: int, size: int) -> set[int]:
        starts = (LOG_HEADER + frame * (FRAME_HEADER + size) for frame in range(frames))
        with self._log.open("rb", buffering=0) as log:
            return {int.from_bytes(_read(log, start, 4)) for start in starts}


class _File:
    """Closing a descriptor drops all the process's locks on its file, SQLite's among them.

    So a process has one for each file, which lasts as long as any connection to it.
    """

    _open: ClassVar[MutableMapping[tuple[int, int], _File]] = weakref.WeakValueDictionary()
    _opening: ClassVar = threading.Lock()

    def __init__(self, path: Path) -> None:
        self._file = path.open("r+b", buffering=0)
        weakref.finalize(self, self._file.close)

    @classmethod
    def shared(cls, path: Path) -> _File:
        status = path.stat()
        key = status.st_dev, status.st_ino
        with cls._opening:
            return cls._open.get(key) or cls._open.setdefault(key, cls(path))

    def wipe(self, numbers: Iterable[int], size: int) -> None:
        wiped = 0
        for number in numbers:
            page = _read(self._file, place := (number - 1) * size, size)
            start, end = _unused(page, FILE_HEADER if number == 1 else 0)
            if page.count(0, start, end) < end - start:
                self._file.seek(place + start)
                wiped += self._file.write(bytes(end - start))
        if wiped:
            os.fsync(self._file)


def _move(connection: sa.Connection, seconds: float) -> int | None:
    """How many frames the log has, once all are in the file. None if readers outlast the wait."""
    deadline = time.monotonic() + seconds
    while True:
        busy, frames, moved = connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").one()
        if not busy and moved == frames:
            return int(frames)
        if time.monotonic() >= deadline:
            return None
        time.sleep(0.002)


def _read(file: FileIO, start: int, length: int) -> bytes:
    give_way()
    file.seek(start)
    return file.read(length)


def _unused(page: bytes, header: int) -> tuple[int, int]:
    """What lies between a b-tree page's list of cells and the cells. SQLite never reads it."""
    kind, _, cells, content = struct.unpack_from(">BHHH", page, header)
    if kind not in TREE_HEADERS or content > len(page):  # The second is a damaged page.
        return 0, 0
    return header + TREE_HEADERS[kind] + 2 * cells, content
