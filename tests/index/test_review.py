from datetime import UTC, datetime

import pytest

from hpm_reid.index import NewCrop, SearchOptions, listing
from hpm_reid.index.errors import AlreadyExists, InvalidInput, NotFound
from tests.index.people import MODEL, enroll, enroll_crowd, names, rank, search, sightings


def test_a_renamed_identity_answers_to_its_new_name(gallery):
    [crop], _ = enroll(gallery, 1), enroll(gallery, 2)
    assert gallery.rename(crop.identity_id, "007").name == rank(gallery, 1).identity == "007"
    with pytest.raises(AlreadyExists, match="merge"):
        gallery.rename(crop.identity_id, "p2")


def test_merged_identities_are_ranked_as_one(gallery):
    [kept], [gone] = enroll(gallery, 1), enroll(gallery, 1, seed=1, identity="again")
    assert len(search(gallery, 1)) == 2
    for others, error in (([kept.identity_id], InvalidInput), ([gone.identity_id, "x"], NotFound)):
        with pytest.raises(error):
            gallery.merge(kept.identity_id, others)
    assert gallery.merge(kept.identity_id, [gone.identity_id]).crops == 2
    assert (names(search(gallery, 1)), gallery.summary().identities) == (["p1"], 1)


def test_crops_move_to_a_new_identity_or_to_none(gallery):
    first, second = enroll(gallery, 1, 2)
    assert gallery.move([first.id], "new")[0].identity == "new"
    gallery.move([second.id], None)
    assert set(names(search(gallery, 1))) == {"new", None}
    assert [identity.name for identity in gallery.identities().items] == ["new"]


def test_another_gallerys_ids_are_unknown(galleries, gallery):
    [foreign] = enroll(galleries.create("other", MODEL), 1)
    [own] = enroll(gallery, 1)
    for attempt in (
        lambda: gallery.move([own.id, foreign.id], "new"),
        lambda: gallery.merge(own.identity_id, [foreign.identity_id]),
        lambda: gallery.stored_query([foreign.id]),
    ):
        with pytest.raises(NotFound):
            attempt()
    assert gallery.crop(own.id) == own


def test_a_search_by_a_stored_crop_lists_the_other_sightings_in_time_order(gallery):
    crops = [
        enroll(
            gallery, 1, seed=hour, identity=None, captured_at=datetime(2027, 1, 1, hour, tzinfo=UTC)
        )[0]
        for hour in (5, 3, 9, 1, 7)
    ]
    enroll(gallery, 2)
    options = SearchOptions(3, "crop", exclude_crop=[crops[1].id], order="time")
    [ranking] = gallery.search([gallery.stored_query([crops[0].id])], options, model=MODEL.id)
    assert [match.crop.captured_at.hour for match in ranking.matches] == [1, 7, 9]


def test_one_person_under_two_names_is_listed_once_as_a_duplicate(gallery):
    enroll_crowd(gallery, range(6), 3)
    enroll(gallery, 2, 3, seed=1, identity="again")
    pairs = [(pair.older.name, pair.newer.name) for pair in gallery.duplicates().items]
    assert (pairs[0], pairs.count(pairs[0])) == (("p2", "again"), 1)
    assert len(pairs) < 4
    page = gallery.duplicates(0.8, limit=2)
    assert page.items == []
    assert len(gallery.duplicates(0.8, limit=2, cursor=page.next_cursor).items) == 1


def test_a_reference_is_enrolled_once_until_it_is_erased(gallery):
    new = [NewCrop("p1", reference=reference) for reference in ("a", None, "a", "b")]
    first = gallery.enroll(sightings(1, 4), new, model=MODEL.id)
    again, added = zip(*gallery.admit(sightings(1, 4), new, model=MODEL.id), strict=True)
    assert added == (False, True, False, False)
    assert first[0] == first[2] == again[0]
    assert gallery.summary().crops == 4
    gallery.erase_crop(first[0].id)
    assert list(gallery.referenced(["a", "b"])) == ["b"]


def test_a_search_that_races_a_move_answers_for_the_gallery_after_it(gallery, monkeypatch):
    [crop], read = enroll(gallery, 1), listing.owned_crops

    def move_first(*arguments):
        monkeypatch.undo()
        gallery.move([crop.id], None)
        return read(*arguments)

    monkeypatch.setattr(listing, "owned_crops", move_first)
    assert rank(gallery, 1).verdict == "unknown"
