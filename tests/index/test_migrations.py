import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import sqlalchemy as sa

from hpm_reid.index import Galleries, schema
from hpm_reid.index.backups import back_up, restore
from hpm_reid.index.database import Database
from hpm_reid.index.errors import UnusableDatabase
from tests.index.people import BASIS, MODEL, enroll, names, search, sightings

VECTORS = np.concatenate([sightings(person, 3) for person in range(8)]).astype("<f2")


@pytest.fixture
def first_revision(location):
    """Eight people of three crops. Half of the crops came after the projection was fitted."""
    matrix = np.linalg.qr(BASIS.T)[0].T.astype("<f2")
    short = (VECTORS.astype("f4") @ matrix.T.astype("f4")).astype("<f2")
    crops = range(1, len(VECTORS) + 1)
    rows = {
        "models": [(MODEL.id, MODEL.dimensions)],
        "model_archives": [(MODEL.id, MODEL.pack())],
        "galleries": [(1, "old", True, 2, 1, None, None)],
        "projections": [(1, 1, matrix.tobytes())],
        "generations": [(1, 1, MODEL.id, 1, 1, 12, 0)],
        "identities": [(n + 1, f"identity{n}", 1, f"p{n}") for n in range(8)],
        "crops": [
            (n, f"crop{n}", 1, (n + 2) // 3, "door", "7", n, 99, n, '{"a": 1}') for n in crops
        ],
        "embeddings": [(n, MODEL.id, VECTORS[n - 1].tobytes()) for n in crops],
        "short_vectors": [(n, 1, short[n - 1].tobytes()) for n in crops[:12]],
        "images": [(n, b"jpeg%d" % n) for n in crops],
        "changes": [(1, 2, n) for n in crops[12:]],
    }
    with Database(location, migrate=None) as database, database.set_up() as connection:
        schema.upgrade(connection, "0001")
        mark = "?" if connection.dialect.name == "sqlite" else "%s"
        for table, values in rows.items():
            marks = ", ".join([mark] * len(values[0]))
            connection.exec_driver_sql(f"INSERT INTO {table} VALUES ({marks})", values)
        if connection.dialect.name != "sqlite":
            for table in ("generations", "projections", "identities", "crops"):
                connection.exec_driver_sql(f"SELECT setval('{table}_id_seq', 99)")
    return location


def assert_whole(location):
    """That revision ranked identities by the cosine of their closest crop."""
    with Galleries(location) as galleries:
        gallery = galleries["old"]
        for person in range(8):
            cosines = (VECTORS.astype("f4") @ sightings(person, seed=99)[0]).reshape(8, 3)
            matches = search(gallery, person)
            assert matches[0].identity == f"p{person}"
            assert {m.identity: (m.crop.id, m.crop_similarity) for m in matches} == {
                f"p{n}": (f"crop{3 * n + own.argmax() + 1}", pytest.approx(own.max(), abs=1e-5))
                for n, own in enumerate(cosines)
            }
            by_crop = [match.crop.id for match in search(gallery, person, group_by="crop")]
            assert by_crop == [f"crop{n + 1}" for n in np.argsort(-cosines.ravel())[:10]]
        crop = gallery.crop("crop5")
        assert (crop.camera, crop.track, crop.metadata) == ("door", "7", {"a": 1})
        assert (crop.captured_at.microsecond, gallery.image("crop5")) == (5, b"jpeg5")
        galleries.expire()
        enroll(gallery, 50)
        assert (names(search(gallery, 50))[0], gallery.summary().crops) == ("p50", 25)


def test_data_of_the_first_revision_gives_the_same_results(first_revision):
    assert_whole(first_revision)


def test_a_backup_migrates_nothing_and_its_restore_does(first_revision, tmp_path):
    back_up(first_revision, tmp_path / "backup")
    with pytest.raises(UnusableDatabase, match="hpm-reid migrate"):
        Galleries(first_revision, migrate=False)
    restore(tmp_path / "backup", tmp_path / "restored")
    assert_whole(tmp_path / "restored")


def test_many_may_start_together(location):
    def start(_):
        together.wait()
        with Galleries(location) as galleries:
            enroll(galleries.open("default", MODEL), 1)

    together = threading.Barrier(4)
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(start, range(4)))
    with Galleries(location, migrate=False) as galleries:
        assert galleries["default"].summary().crops == 4


def test_a_database_from_a_newer_release_is_refused_untouched(location, tmp_path):
    def files():
        return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in tmp_path.glob("*/*")}

    with Database(location) as database, database.write() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    before = files()
    for use in (Galleries, lambda location: back_up(location, tmp_path / "backup")):
        with pytest.raises(UnusableDatabase, match="newer release"):
            use(location)
    assert files() == before
