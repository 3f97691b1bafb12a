import threading

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from hpm_reid.index import Galleries, generations, tables
from hpm_reid.index.database import Database
from hpm_reid.index.lease import Interrupted
from hpm_reid.index.upkeep import Upkeep
from tests.index.people import enroll, enroll_crowd, names, search


@pytest.fixture(autouse=True)
def _no_background_job(monkeypatch):
    monkeypatch.setattr(Upkeep, "ask", lambda *_: None)


@pytest.fixture
def database(location, galleries):
    database = Database(location)
    yield database
    database.close()


def rows(database, table):
    with database.read() as connection:
        return connection.scalar(sa.select(sa.func.count()).select_from(table))


@pytest.mark.crowded
def test_a_new_generation_changes_no_answer(gallery, database):
    enroll_crowd(gallery, range(110), 10)
    before = [match for person in range(20) for match in search(gallery, person, top_k=3)]
    gallery.tend()
    assert rows(database, tables.short_vectors) == 1100
    after = [match for person in range(20) for match in search(gallery, person, top_k=3)]
    assert [match.crop for match in after] == [match.crop for match in before]
    assert [m.similarity for m in after] == pytest.approx([m.similarity for m in before], abs=1e-3)


@pytest.mark.crowded
def test_a_process_that_missed_generations_catches_up(location, gallery, monkeypatch):
    monkeypatch.setattr(generations, "KEPT_WRITES", 0)
    with Galleries(location) as replica:
        enroll(gallery, 500)
        assert names(search(replica["test"], 500)) == ["p500"]
        gallery.erase("p500")
        for start in (0, 110, 220):
            enroll_crowd(gallery, range(start, start + 110), 10)
            gallery.tend()
        assert names(search(replica["test"], 300, top_k=1)) == ["p300"]
        assert "p500" not in names(search(replica["test"], 500))


def test_the_projection_goes_when_its_crops_do(gallery, database):
    enroll_crowd(gallery, range(110), 10)
    gallery.tend()
    assert rows(database, tables.projections) == 1
    gallery.erase(all=True)
    gallery.tend()
    assert rows(database, tables.projections) == rows(database, tables.short_vectors) == 0


def test_a_lease_holds_off_other_builders_until_it_ends(gallery, database):
    def lease(until):
        with database.write() as connection:
            connection.execute(
                tables.galleries.update().values(lease_holder="x", lease_until=until)
            )

    enroll_crowd(gallery, range(110), 10)
    lease(until=2**62)
    with pytest.raises(Interrupted):
        gallery._keeper._tend_in_background(threading.Event())
    lease(until=1)
    gallery.tend()
    assert rows(database, tables.projections) == 1


def test_a_job_whose_lease_another_has_held_meanwhile_cannot_go_on(gallery, database):
    with gallery._keeper._lease(threading.Event()) as lease:
        with database.write() as connection:
            connection.execute(tables.galleries.update().values(lease_until=1))
        with gallery._keeper._lease(threading.Event()):
            pass
        with pytest.raises(Interrupted):
            lease.extend()


def test_a_stopped_build_leaves_the_gallery_serving(gallery):
    enroll_crowd(gallery, range(110), 10)
    stop = threading.Event()
    stop.set()
    with pytest.raises(Interrupted):
        gallery._keeper._tend_in_background(stop)
    assert names(search(gallery, 3, top_k=1)) == ["p3"]


def test_the_migrations_make_the_tables_that_the_code_expects(database):
    with database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []
