import sqlite3
import stat
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta, timezone

import numpy as np
import pytest

from hpm_reid.index import Filters, Galleries, NewCrop, Receipt
from hpm_reid.index.errors import AlreadyExists, InvalidInput, ModelMismatch, NotFound
from tests.index.people import MODEL, VectorSpace, enroll, enroll_crowd, names, search, sightings


def test_all_of_a_crop_survives_a_restart(location):
    when = datetime(2027, 1, 1, 9, 30, 0, 123456, timezone(timedelta(hours=2)))
    fields = {"camera": "door", "track": "7", "metadata": {"note": ["é", "\0", 1.5]}}
    with Galleries(location) as galleries:
        [crop] = enroll(galleries.create("g", MODEL), 1, captured_at=when, image=b"jpeg", **fields)
    with Galleries(location) as galleries:
        gallery = galleries["g"]
        assert search(gallery, 1)[0].crop == gallery.crop(crop.id) == crop
        assert gallery.image(crop.id) == b"jpeg"
        np.testing.assert_allclose(gallery.embedding(crop.id), sightings(1)[0], atol=1e-4)
        assert galleries.model_archive(MODEL.id) == MODEL.pack()
    assert (crop.captured_at, crop.captured_at.tzinfo) == (when, UTC)
    assert {name: getattr(crop, name) for name in fields} == fields


def test_names_are_text_compared_in_nfc(gallery):
    for name in ("007", "7", "Zoe\u0308", "Zo\u00eb", "'; DROP TABLE crops; --"):
        enroll(gallery, 1, identity=name)
    counts = {identity.name: identity.crops for identity in gallery.identities().items}
    assert counts == {"007": 1, "7": 1, "Zo\u00eb": 2, "'; DROP TABLE crops; --": 1}


@pytest.mark.parametrize("name", ["", "x" * 201, "a\nb", "a\0b", "\ud800"])
def test_an_unprintable_or_overlong_name_is_refused(name):
    with pytest.raises(InvalidInput):
        NewCrop(identity=name)


def test_pages_hold_every_crop_once_in_time_order(gallery):
    for minute in (5, 1, 3, 3, 3, 2, 4):
        enroll(gallery, minute, captured_at=datetime(2027, 1, 1, 0, minute, tzinfo=UTC))
    pages = [gallery.crops(limit=2)]
    while pages[-1].next_cursor:
        pages.append(gallery.crops(limit=2, cursor=pages[-1].next_cursor))
    crops = [crop for page in pages for crop in page.items]
    assert [crop.captured_at.minute for crop in crops] == [1, 2, 3, 3, 3, 4, 5]
    assert len({crop.id for crop in crops}) == 7
    assert {page.total for page in pages} == {7}


def test_galleries_are_isolated(galleries, gallery):
    other = galleries.create("other", MODEL)
    [crop] = enroll(gallery, 1)
    enroll(other, 2)
    assert names(search(other, 1)) == ["p2"]
    for reach in (other.crop, other.embedding, other.erase_crop):
        with pytest.raises(NotFound):
            reach(crop.id)
    with pytest.raises(NotFound):
        other.erase_identity(crop.identity_id)
    assert other.erase("p1") == Receipt(crops=0, identities=0)
    assert gallery.summary().crops == 1


def test_an_identity_goes_with_its_last_crop(gallery):
    first, second = enroll(gallery, 1, 2)
    assert gallery.erase_crop(first.id) == Receipt(crops=1, identities=0, embeddings=1)
    assert gallery.erase_crop(second.id) == Receipt(crops=1, identities=1, embeddings=1)
    assert search(gallery, 1) == []


def test_erasing_must_be_told_what(gallery):
    enroll(gallery, 1)
    for vague in ({}, {"filters": Filters()}, {"identity": "p1", "all": True}):
        with pytest.raises(InvalidInput):
            gallery.erase(**vague)
    assert gallery.erase(all=True) == Receipt(crops=1, identities=1, embeddings=1)


def test_a_deleted_gallery_comes_back_empty(galleries, gallery):
    enroll(gallery, 1, 3)
    assert search(gallery, 1)
    with pytest.raises(AlreadyExists):
        galleries.create("test", MODEL)
    assert galleries.delete("test") == Receipt(crops=3, identities=1, embeddings=3)
    with pytest.raises(NotFound):
        search(gallery, 1)
    galleries.create("test", MODEL)
    assert search(gallery, 1) == []


def test_a_gallery_keeps_its_model_until_it_is_empty(galleries, gallery):
    newer = VectorSpace("space@2")
    enroll(gallery, 1)
    assert galleries.open("test", newer).model_id() == MODEL.id
    with pytest.raises(ModelMismatch):
        gallery.enroll(sightings(2), [NewCrop()], model=newer.id)
    gallery.erase(all=True)
    assert galleries.open("test", newer).model_id() == newer.id


def test_a_gallery_may_keep_no_images(galleries):
    gallery = galleries.create("bare", MODEL, keep_images=False)
    [crop] = enroll(gallery, 1, image=b"jpeg")
    with pytest.raises(NotFound):
        gallery.image(crop.id)


def test_simultaneous_writers_make_one_identity_and_each_sees_its_write(location, gallery):
    def write_and_find(seed):
        own = (gallery, second["test"])[seed % 2]
        [crop] = enroll(own, 1, seed=seed)
        return crop in [match.crop for match in search(own, 1, group_by="crop", top_k=100)]

    with Galleries(location) as second, ThreadPoolExecutor(8) as threads:
        assert all(threads.map(write_and_find, range(32)))
    assert [identity.crops for identity in gallery.identities().items] == [32]


def test_erasure_leaves_no_byte_in_the_data_folder(tmp_path):
    with Galleries(tmp_path / "data") as galleries:
        gallery = galleries.create("g", MODEL)
        enroll_crowd(gallery, range(20), 3)
        [crop] = enroll(gallery, 77, identity="a-rare-name", image=b"a-rare-image")
        traces = b"a-rare-name", b"a-rare-image", gallery.embedding(crop.id).tobytes()[:64]

        def on_disk():
            content = b"".join(path.read_bytes() for path in (tmp_path / "data").iterdir())
            return [trace in content for trace in traces]

        assert all(on_disk())
        gallery.erase("a-rare-name")
        assert not any(on_disk())


def test_an_erasure_during_another_programs_read_is_scrubbed_once_that_ends(tmp_path):
    with Galleries(tmp_path) as galleries:
        gallery = galleries.create("g", MODEL)
        enroll(gallery, 1, identity="a-rare-name")
        log = tmp_path / "galleries.sqlite-wal"
        with closing(sqlite3.connect(tmp_path / "galleries.sqlite")) as reader:
            reader.executescript("BEGIN; SELECT count(*) FROM crops")
            gallery.erase("a-rare-name")
            assert log.stat().st_size
        for _ in range(600):
            time.sleep(0.1 if log.stat().st_size else 0)
        assert not any(b"a-rare-name" in path.read_bytes() for path in tmp_path.iterdir())


def test_the_data_folder_is_closed_to_other_users(tmp_path):
    with Galleries(tmp_path / "data") as galleries:
        enroll(galleries.create("g", MODEL), 1)
        for path in (tmp_path / "data", *(tmp_path / "data").iterdir()):
            assert not stat.S_IMODE(path.stat().st_mode) & 0o077
