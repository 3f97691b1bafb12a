import stat

import numpy as np
import pytest

from hpm_reid.index import Galleries, NewCrop, Preferences
from hpm_reid.index.backups import back_up, restore
from hpm_reid.index.errors import AlreadyExists, UnusableDatabase
from tests.conftest import new_database
from tests.index.people import MODEL, VectorSpace, ask, enroll, names, search, sightings

PARSER = VectorSpace("parser@1")


def parts(person, count, seed=0):
    return np.stack([sightings(person, count, seed + stream) for stream in range(4)], axis=1)


def all_that_it_says(galleries):
    gallery = galleries["site"]
    crops = gallery.crops(limit=1000).items
    return [
        galleries.summaries(),
        galleries.keys.all(),
        galleries.model_archive(PARSER.id),
        crops,
        gallery.image(crops[0].id),
        gallery.adaptation(),
        gallery.calibration(),
        ask(gallery, parts(3, 2, seed=9), fusion="confusion"),
    ]


@pytest.mark.crowded
def test_a_backup_of_either_database_opens_on_the_other_and_says_the_same(
    location, galleries, postgres, tmp_path
):
    preferences = Preferences(0.05, 60, 1e6)
    gallery = galleries.create("site", MODEL, parser=PARSER, preferences=preferences)
    new = [
        NewCrop(f"p{n // 3}", f"c{n % 3}", image=b"\0jpeg", reference=str(n), metadata={"é": "\0"})
        for n in range(180)
    ]
    gallery.enroll(np.concatenate([parts(p, 3) for p in range(60)]), new, model=MODEL.id)
    gallery.identify(parts(99, 40), [NewCrop(track="1")] * 40, model=MODEL.id)
    assert gallery.adapt().kept
    assert gallery.calibration().source == "gallery"
    assert not all(crop.for_matching for crop in gallery.crops(limit=1000).items)
    _, secret = galleries.keys.create(["search"], ["site"])

    back_up(location, tmp_path / "backup")
    other = tmp_path / "other" if isinstance(location, str) else new_database(postgres)
    restore(tmp_path / "backup", other)
    with Galleries(other) as restored:
        assert all_that_it_says(restored) == all_that_it_says(galleries)
        assert restored.keys.find(secret)
        enroll(restored["site"], 200)
        enroll(restored.create("new", MODEL), 1)
        assert names(search(restored["site"], 200))[0] == "p200"
    assert stat.S_IMODE((tmp_path / "backup").stat().st_mode) == 0o600


def test_a_backup_holds_one_moment_whatever_is_written_meanwhile(location, gallery, tmp_path):
    def write(*_):
        gallery.erase(all=True)
        enroll(gallery, 2)

    crops = enroll(gallery, 1, 3, image=b"jpeg")
    back_up(location, tmp_path / "backup", write)
    restore(tmp_path / "backup", tmp_path / "restored")
    with Galleries(tmp_path / "restored") as restored:
        assert restored["test"].crops().items == crops
        assert names(search(restored["test"], 1)) == ["p1"]
        assert restored["test"].image(crops[0].id) == b"jpeg"


def test_nothing_is_overwritten(location, gallery, tmp_path):
    back_up(location, tmp_path / "backup")
    enroll(gallery, 1)
    with pytest.raises(AlreadyExists, match="new name"):
        back_up(location, tmp_path / "backup")
    with pytest.raises(AlreadyExists, match="empty database"):
        restore(tmp_path / "backup", location)
    assert gallery.summary().crops == 1


def test_a_copy_that_fails_leaves_nothing_and_can_be_repeated(location, tmp_path):
    def fail(table, *_):
        if table == "crops":
            raise KeyboardInterrupt

    with Galleries(source := tmp_path / "source") as galleries:
        enroll(galleries.create("g", MODEL), 1)
    with pytest.raises(KeyboardInterrupt):
        back_up(source, tmp_path / "backup", fail)
    assert list(tmp_path.iterdir()) == [source]
    back_up(source, tmp_path / "backup")
    with pytest.raises(KeyboardInterrupt):
        restore(tmp_path / "backup", location, fail)
    with Galleries(location) as galleries:
        assert galleries.names() == []
    restore(tmp_path / "backup", location)
    with Galleries(location) as galleries:
        assert galleries["g"].summary().crops == 1


def test_a_wrong_path_is_not_taken_for_an_empty_database(tmp_path):
    with pytest.raises(UnusableDatabase, match="does not exist"):
        back_up(tmp_path / "mistyped", tmp_path / "backup")
    (tmp_path / "notes").write_text("not a backup " * 99)
    with pytest.raises(UnusableDatabase, match="notes"):
        restore(tmp_path / "notes", tmp_path / "data")
    assert [path.name for path in tmp_path.iterdir()] == ["notes"]


def test_a_damaged_backup_is_named_as_such_and_not_the_database_it_was_for(tmp_path):
    with Galleries(tmp_path / "source") as galleries:
        enroll(galleries.create("g", MODEL), 1, image=b"jpeg")
    back_up(tmp_path / "source", file := tmp_path / "monday")
    content = bytearray(file.read_bytes())
    page = int.from_bytes(content[16:18])
    content[content.index(b"jpeg") // page * page] = 0  # What kind of page it is.
    file.write_bytes(content)
    with pytest.raises(UnusableDatabase, match="monday"):
        restore(file, tmp_path / "restored")
