from datetime import UTC, datetime, timedelta

import numpy as np
import pytest

from hpm_reid.index import Filters, SearchOptions
from hpm_reid.index.errors import InvalidInput, ModelMismatch
from tests.index.people import MODEL, enroll, enroll_crowd, names, search, sightings, similarity

NOON = datetime(2027, 1, 1, 12, tzinfo=UTC)
HOUR = timedelta(hours=1)


def test_an_empty_gallery_has_no_matches(gallery):
    assert search(gallery, 1) == []


def test_a_match_holds_the_exact_similarity_of_its_closest_crop(gallery):
    crops = enroll(gallery, 1, 5)
    enroll(gallery, 2, 5)
    [query] = sightings(1, seed=99)
    exact = sightings(1, 5) @ query
    first, second = search(gallery, 1)
    assert (first.identity, second.identity) == ("p1", "p2")
    assert first.crop == crops[exact.argmax()]
    assert first.crop_similarity == pytest.approx(exact.max(), abs=1e-3)
    assert first.similarity == pytest.approx(similarity(sightings(1, 5), query), abs=1e-3)


def test_top_k_counts_identities_even_when_one_has_thousands_of_crops(gallery):
    enroll(gallery, 0, 3000)
    enroll_crowd(gallery, range(1, 8), 1)
    found = names(search(gallery, 0, top_k=5))
    assert found[0] == "p0"
    assert len(set(found)) == len(found) == 5


def test_grouping_by_crop_returns_every_sighting(gallery):
    enroll(gallery, 1, 40)
    enroll(gallery, 2, 40)
    assert names(search(gallery, 1, top_k=41, group_by="crop")) == ["p1"] * 40 + ["p2"]


def test_unlabeled_tracks_and_crops_each_stand_alone(gallery):
    enroll(gallery, 1, 3, identity=None, camera="door", track="7")
    enroll(gallery, 1, 3, seed=1, identity=None, camera="till", track="7")
    enroll(gallery, 1, 2, seed=2, identity=None)
    matches = search(gallery, 1)
    assert names(matches) == [None] * 4
    assert sorted(match.crop.camera or "" for match in matches) == ["", "", "door", "till"]


def test_filters_apply_before_the_cut(gallery):
    enroll(gallery, 1, 600, camera="door")
    enroll(gallery, 2, camera="till")
    for filters in (Filters(only_camera=["till"]), Filters(exclude_camera=["door"])):
        assert names(search(gallery, 1, top_k=1, filters=filters)) == ["p2"]


def test_after_is_inclusive_and_before_is_exclusive(gallery):
    for person in range(3):
        enroll(gallery, person, captured_at=NOON + person * HOUR)
    enroll(gallery, 3)
    window = Filters(after=NOON + HOUR, before=NOON + 2 * HOUR)
    assert names(search(gallery, 0, filters=window)) == ["p1"]
    assert [crop.identity for crop in gallery.crops(filters=window).items] == ["p1"]


def test_a_similarity_that_came_back_passes_as_the_minimum(gallery):
    enroll_crowd(gallery, range(6), 2)
    matches = search(gallery, 0)
    assert search(gallery, 0, min_similarity=matches[2].similarity) == matches[:3]


def test_short_vectors_find_what_an_exact_scan_finds(gallery):
    vectors, crops = enroll_crowd(gallery, range(150), 10)
    gallery.tend()
    later, more = enroll_crowd(gallery, range(150, 160), 10)
    vectors, crops = np.concatenate([vectors, later]).astype(np.float16), crops + more
    passing = [crop.camera != "c0" for crop in crops]
    for person in range(0, 160, 4):
        [query], people = sightings(person, seed=99), np.split(vectors[passing].astype(float), 160)
        exact = np.array([similarity(own, query) for own in people])
        found = search(gallery, person, top_k=3, filters=Filters(exclude_camera=["c0"]))
        of_found = exact[[int(name[1:]) for name in names(found)]]
        np.testing.assert_allclose(of_found, np.sort(exact)[::-1][:3], atol=1e-3)


def test_another_models_embeddings_are_refused(gallery):
    with pytest.raises(ModelMismatch, match="space@1"):
        gallery.search(sightings(1), model="other@2")


@pytest.mark.parametrize("spoil", [lambda v: v[:, 1:], lambda v: 0 * v, lambda v: v * np.nan])
def test_a_malformed_embedding_is_refused(gallery, spoil):
    with pytest.raises(InvalidInput):
        gallery.search(spoil(sightings(1)), SearchOptions(), model=MODEL.id)
