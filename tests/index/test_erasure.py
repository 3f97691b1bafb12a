import random
import re
from datetime import UTC, datetime, timedelta

import numpy as np
import pytest
import sqlalchemy as sa

from hpm_reid.index import Filters, Galleries, NewCrop, Preferences, tables
from hpm_reid.index.database import Database
from hpm_reid.index.records import Entry
from tests.index.people import MODEL, enroll, enroll_crowd, names, search


def counts(location):
    with Database(location) as database, database.read() as connection:
        return {
            name: connection.scalar(sa.select(sa.func.count()).select_from(table))
            for name, table in tables.metadata.tables.items()
        }


def test_no_byte_of_thousands_of_erased_crops_stays_among_the_living(tmp_path):
    """Rows that come and go make SQLite move their neighbors, which leaves copies behind."""
    chance, living, erased = random.Random(0), {}, set()
    with Galleries(tmp_path) as galleries:
        gallery = galleries.create("g", MODEL)
        for _ in range(4):
            marks = [f"mark{chance.getrandbits(48):012x}" for _ in range(1000)]
            new = [
                NewCrop(
                    identity=mark + "x" * chance.randrange(40),
                    camera=str(chance.randrange(20)),
                    track=mark,
                    reference=mark,
                    metadata={"note": mark * chance.randrange(1, 9)},
                    image=mark.encode() * chance.randrange(9, 99),
                )
                for mark in marks
            ]
            vectors = np.random.default_rng(len(erased)).standard_normal((len(new), 400))
            living |= {c.track: c.camera for c in gallery.enroll(vectors, new, model=MODEL.id)}
            for camera in map(str, chance.sample(range(20), 14)):
                gallery.erase(filters=Filters(only_camera=camera))
                erased |= {mark for mark, own in living.items() if own == camera}
                living = {mark: own for mark, own in living.items() if own != camera}
            content = b"".join(path.read_bytes() for path in tmp_path.iterdir())
            assert set(re.findall(r"mark[0-9a-f]{12}", content.decode("latin-1"))) == set(living)
    with Database(tmp_path) as database, database.read() as connection:
        assert connection.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"


@pytest.mark.crowded
def test_a_receipt_counts_what_left_each_table(location, gallery):
    enroll_crowd(gallery, range(12), 86)
    enroll(gallery, 3, 2, seed=1, image=b"jpeg")
    gallery.tend()
    before = counts(location)
    receipt = vars(gallery.erase("p3"))
    after = counts(location)
    assert receipt == {name: before[name] - after[name] for name in receipt}
    assert all(receipt.values())


def test_a_deleted_gallery_leaves_every_table_empty(location, galleries, gallery):
    enroll_crowd(gallery, range(12), 4)
    gallery.tend()
    galleries.delete("test")
    assert not any(counts(location).values())


def test_retention_counts_from_capture_or_else_from_enrollment(galleries, gallery):
    other, now = galleries.create("other", MODEL), datetime.now(UTC)
    for each in (gallery, other):
        enroll(each, 1, 600, captured_at=now - timedelta(hours=2))
        enroll(each, 2, captured_at=now - timedelta(minutes=30))
        enroll(each, 3)
        enroll(each, 4, captured_at=now + timedelta(hours=1))
    assert gallery.configure(Preferences(retention_seconds=3600)).retention_seconds == 3600
    galleries.expire()
    assert sorted(names(search(gallery, 1))) == ["p2", "p3", "p4"]
    gallery.configure(Preferences(retention_seconds=1e-3))
    galleries.expire()
    assert names(search(gallery, 1)) == ["p4"]
    assert other.summary().crops == 603
    assert sum(entry.erased for entry in galleries.audit.read("test", "retention").items) == 602


def test_reads_reach_the_audit_log_while_retention_is_at_work(location, galleries, gallery):
    galleries.rounds.close()  # Its one thread is the one that is busy erasing.
    enroll(gallery, 1, captured_at=datetime.now(UTC) - timedelta(hours=2))
    gallery.configure(Preferences(retention_seconds=3600))
    galleries.audit.note(Entry("key", "search"))
    galleries.expire()
    assert counts(location)["audit"] == 2
