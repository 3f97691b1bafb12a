"""What is particular to Milvus. The other tests of this folder run on it too."""

import sqlite3
from contextlib import closing

import pytest
from pymilvus import MilvusClient

from benchmarks.processes import free_port
from hpm_reid.index import Galleries
from hpm_reid.index.backups import back_up, restore
from hpm_reid.index.engines import SQLITE_FILE
from hpm_reid.index.errors import IndexUnavailable, InvalidInput
from hpm_reid.index.milvus import CHANNEL, Milvus
from hpm_reid.index.upkeep import Upkeep
from tests.index.people import MODEL, enroll, names, search
from tests.milvus import milvus_lite


@pytest.fixture(autouse=True)
def _no_background_job(monkeypatch):
    monkeypatch.setattr(Upkeep, "ask", lambda *_: None)


@pytest.fixture
def client(milvus):
    client = MilvusClient(milvus, grpc_options=CHANNEL)
    for name in client.list_collections():
        client.drop_collection(name)
    yield client
    client.close()


@pytest.fixture
def galleries(tmp_path, milvus, client):
    with Galleries(tmp_path / "data", index_url=milvus) as opened:
        yield opened


@pytest.fixture
def gallery(galleries):
    """Three people of two crops, all in Milvus."""
    gallery = galleries.create("test", MODEL)
    for person in range(3):
        enroll(gallery, person, 2, camera="door", track=str(person))
    gallery.tend()
    return gallery


def rows(client):
    return [row for name in client.list_collections() for row in client.query(name, "crop > 0")]


def test_the_process_holds_only_what_milvus_lacks(gallery, client):
    assert (len(rows(client)), gallery._keeper.view.segments) == (6, ())
    enroll(gallery, 3)
    assert sorted(names(search(gallery, 3))) == ["p0", "p1", "p2", "p3"]
    assert [segment.size for segment in gallery._keeper.view.segments] == [1]


def test_milvus_is_given_no_text(gallery, client):
    assert {type(value) for row in rows(client) for value in row.values()} == {int, list}


def test_an_erasure_holds_at_once_and_reaches_milvus_next(galleries, gallery, client):
    gallery.erase("p1")
    assert sorted(names(search(gallery, 1))) == ["p0", "p2"]
    gallery.tend()
    assert len(rows(client)) == 4
    galleries.delete("test")
    assert client.list_collections() == []


def test_a_replica_sees_what_another_has_written_and_sent_on(tmp_path, milvus, gallery):
    with Galleries(tmp_path / "data", index_url=milvus) as replica:
        assert names(search(replica["test"], 0))[0] == "p0"
        gallery.move([crop.id for crop in gallery.crops("p0").items], "renamed")
        enroll(gallery, 3)
        gallery.tend()
        assert sorted(names(search(replica["test"], 0))) == ["p1", "p2", "p3", "renamed"]


def test_a_lost_collection_is_made_again_from_sql(gallery, client):
    client.drop_collection(*client.list_collections())
    with pytest.raises(IndexUnavailable):
        search(gallery, 0)
    gallery.tend()
    assert (names(search(gallery, 0))[0], len(rows(client))) == ("p0", 6)


def test_a_gallery_too_large_for_memory_waits_for_milvus(tmp_path, milvus, monkeypatch):
    monkeypatch.setattr("hpm_reid.index.view.MOST_STOOD_IN_FOR", 5)
    with Galleries(tmp_path) as plain:
        enroll(plain.create("test", MODEL), 1, 6)
    with Galleries(tmp_path, index_url=milvus) as galleries:
        with pytest.raises(IndexUnavailable, match="being built"):
            search(galleries["test"], 1)
        galleries["test"].tend()
        assert names(search(galleries["test"], 1)) == ["p1"]


def test_a_process_without_milvus_leaves_nothing_stale_in_it(tmp_path, gallery, client):
    with Galleries(tmp_path / "data") as plain:
        plain["test"].erase("p0")
        plain["test"].tend()
    assert sorted(names(search(gallery, 0))) == ["p1", "p2"]
    gallery.tend()
    assert len(rows(client)) == 4


def test_a_restore_replaces_the_collection_that_its_backup_knew(tmp_path, milvus, gallery, client):
    back_up(tmp_path / "data", tmp_path / "backup")
    gallery.erase("p0")
    enroll(gallery, 3, 5)
    gallery.tend()
    restore(tmp_path / "backup", tmp_path / "restored")
    with Galleries(tmp_path / "restored", index_url=milvus) as restored:
        restored["test"].tend()
        assert (names(search(restored["test"], 0))[0], len(rows(client))) == ("p0", 6)


def test_a_database_that_was_rolled_back_gets_a_new_collection(tmp_path, milvus, gallery):
    snapshot = sqlite3.connect(tmp_path / SQLITE_FILE)
    with closing(snapshot), gallery._database.read() as connection:
        connection.connection.driver_connection.backup(snapshot)
    gallery.erase("p0")
    gallery.tend()
    with Galleries(tmp_path, index_url=milvus) as earlier:
        earlier["test"].tend()
        assert names(search(earlier["test"], 0))[0] == "p0"


def test_a_job_that_keeps_failing_piles_nothing_up(galleries, client, monkeypatch):
    def refuse(*_):
        raise IndexUnavailable

    monkeypatch.setattr(Milvus, "write", refuse)
    enroll(gallery := galleries.create("test", MODEL), 1)
    for _ in range(3):
        with pytest.raises(IndexUnavailable):
            gallery.tend()
    assert len(client.list_collections()) == 1


def test_writes_go_on_while_milvus_is_down(tmp_path, monkeypatch):
    monkeypatch.setattr("hpm_reid.index.milvus.SECONDS", 1)
    port = free_port()
    with Galleries(tmp_path, index_url=f"http://me:secret@127.0.0.1:{port}") as galleries:
        enroll(gallery := galleries.create("test", MODEL), 1)
        with pytest.raises(IndexUnavailable, match=f"at http://127.0.0.1:{port} failed"):
            gallery.tend()
        monkeypatch.setattr("hpm_reid.index.milvus.SECONDS", 30)
        galleries._placement.milvus._spared_until = 0
        with milvus_lite(port):
            gallery.tend()
            assert (names(search(gallery, 1)), gallery._keeper.view.segments) == (["p1"], ())


@pytest.mark.parametrize("url", ["milvus:19530", "./milvus.db", "http://", "http://host:port"])
def test_a_url_that_names_no_server_is_refused(tmp_path, url):
    with pytest.raises(InvalidInput, match="http://HOST:19530"):
        Galleries(tmp_path, index_url=url)
