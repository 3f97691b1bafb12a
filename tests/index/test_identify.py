from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import numpy as np
import pytest

from hpm_reid.index import Filters, Galleries, NewCrop, Preferences
from hpm_reid.index import sightings as recording
from hpm_reid.index.errors import InvalidInput
from tests.index.people import MODEL, enroll, names, rank, search, sightings

NOON = datetime(2027, 1, 1, 12, tzinfo=UTC)


def frames(track, seconds, camera="door"):
    times = (NOON + timedelta(seconds=second) for second in seconds)
    return [NewCrop(camera=camera, track=track, captured_at=time) for time in times]


def see(gallery, person, track=None, seconds=(0,), camera="door"):
    vectors = sightings(person, len(seconds), seed=abs(int(10 * seconds[0])))
    [sighting] = gallery.identify(vectors, frames(track, seconds, camera), model=MODEL.id)
    return sighting


def test_a_stranger_gets_an_identity_whose_crops_are_their_path(gallery):
    first = see(gallery, 1, seconds=[10], camera="till")
    second = see(gallery, 1)
    assert (first.verdict, first.created) == ("unknown", True)
    assert (second.verdict, second.created, second.identity) == ("match", False, first.identity)
    assert see(gallery, 2).identity not in (None, first.identity)
    assert gallery.crops(first.identity).items == second.recorded + first.recorded


def test_twenty_requests_at_once_for_one_stranger_make_one_identity(location, gallery):
    with Galleries(location) as replica, ThreadPoolExecutor(20) as threads:
        either = [gallery, replica["test"]]
        found = list(threads.map(lambda n: see(either[n % 2], 1, seconds=[n]), range(20)))
    assert [sighting.created for sighting in found].count(True) == 1
    assert (gallery.summary().identities, gallery.summary().crops) == (1, 20)


def test_each_query_of_a_request_sees_the_identities_made_before_it(gallery):
    first, second = gallery.identify(sightings(1, 2), [NewCrop()] * 2, model=MODEL.id)
    assert (second.identity, second.created) == (first.identity, False)


def test_a_request_that_fails_halfway_leaves_nothing(gallery):
    vectors = np.concatenate([sightings(1), sightings(2), sightings(3)])
    with pytest.raises(Exception, match="JSON"):
        gallery.identify(
            vectors, [NewCrop(), NewCrop(), NewCrop(metadata={"a": {1}})], model=MODEL.id
        )
    enroll(gallery, 4)
    assert names(search(gallery, 1)) == ["p4"]


def test_an_ambiguous_sighting_is_recorded_and_named_once_its_track_is(gallery):
    enroll(gallery, 1)
    enroll(gallery, 1, identity="twin")
    doubt = see(gallery, 1, "7")
    assert (doubt.verdict, doubt.identity, doubt.recorded[0].identity) == ("ambiguous", None, None)
    gallery.erase("twin")
    assert see(gallery, 1, "7", [1]).identity == "p1"
    assert gallery.crop(doubt.recorded[0].id).identity == "p1"


def test_a_track_keeps_its_identity_until_it_expires(gallery):
    gallery.configure(Preferences(track_seconds=60))
    first = see(gallery, 1, "7")
    assert see(gallery, 2, "7", [50]).identity == first.identity
    assert see(gallery, 3, "7", [50], camera="till").created
    assert see(gallery, 4, "7", [111]).created


def test_two_tracks_in_view_at_once_never_share_an_identity(gallery):
    first = see(gallery, 1, "7", [0, 10])
    assert see(gallery, 1, "8", [5], camera="till").identity == first.identity
    assert see(gallery, 1, "9", [20]).identity == first.identity
    assert see(gallery, 1, "8", [5]).created


def test_tracks_sent_together_without_times_are_in_view_at_once(gallery):
    new = [NewCrop(camera="door", track=track) for track in "78"]
    found = gallery.identify(sightings(1, 2), new, model=MODEL.id)
    assert [sighting.created for sighting in found] == [True, True]


@pytest.mark.parametrize("revealed_by", ["7", "8"])
def test_an_overlap_that_shows_later_leaves_the_identity_with_the_first_track(gallery, revealed_by):
    first, second = see(gallery, 1, "7"), see(gallery, 1, "8", [5])
    assert second.identity == first.identity
    see(gallery, 1, revealed_by, [10] if revealed_by == "7" else [0])
    assert {crop.track for crop in gallery.crops(first.identity).items} == {"7"}


def test_a_capped_and_varied_set_is_kept_for_matching(gallery, monkeypatch):
    monkeypatch.setattr(recording, "MOST_KEPT", 4)
    [enrolled] = enroll(gallery, 1)
    varied = see(gallery, 1, "7", [0, 1, 2], camera="till").recorded
    same = gallery.identify(
        sightings(1, seed=5).repeat(20, 0), frames("8", range(20)), model=MODEL.id
    )
    crops = gallery.crops("p1").items
    kept = {crop.id for crop in crops if crop.for_matching}
    assert len(crops) == 24
    assert kept == {crop.id for crop in (enrolled, *varied, same[0].recorded[-1])}
    assert len(search(gallery, 1, top_k=30, group_by="crop")) == 24
    early = Filters(["door"], before=NOON + timedelta(seconds=5))
    assert names(search(gallery, 1, filters=early)) == ["p1"]


def test_a_stray_frame_is_recorded_but_never_matched(gallery):
    vectors = np.concatenate([sightings(1, 4), sightings(2)])
    [seen] = gallery.identify(vectors, frames("7", range(5)), model=MODEL.id)
    assert [crop.for_matching for crop in seen.recorded] == [True] * 4 + [False]
    assert not see(gallery, 2, "7", [6]).recorded[0].for_matching
    for options in ({}, {"filters": Filters(["door"])}, {"group_by": "crop"}):
        assert rank(gallery, 2, **options).verdict == "unknown"
    assert search(gallery, 2, group_by="crop")[0].similarity > 0.7


def test_an_identity_that_loses_its_kept_sightings_is_matched_on_the_rest(gallery, monkeypatch):
    monkeypatch.setattr(recording, "MOST_KEPT", 1)
    seen = see(gallery, 1, "7", range(3))
    gallery.erase_crop(next(crop.id for crop in seen.recorded if crop.for_matching))
    assert rank(gallery, 1).identity == seen.identity


def test_a_long_track_is_in_view_between_its_crops(gallery):
    gallery.configure(Preferences(track_seconds=5))
    see(gallery, 1, "7", [0, 400])
    assert see(gallery, 1, "8", [350]).created


def test_a_reviewers_corrections_outlast_the_next_frames(gallery):
    first, second = see(gallery, 1, "7", [0, 1, 2, 3]), see(gallery, 1, "8", [1])
    wrong, other = first.recorded[-2:]
    gallery.move([wrong.id], None)
    gallery.move([other.id], "someone")
    gallery.merge(first.recorded[0].identity_id, [second.recorded[0].identity_id])
    for track in "7878":
        assert see(gallery, 1, track, [4]).identity == first.identity
    assert gallery.crop(wrong.id).identity is None
    assert gallery.crops(first.identity).total == 7


def test_an_identity_given_to_identify_is_refused(gallery):
    with pytest.raises(InvalidInput, match="enroll"):
        gallery.identify(sightings(1), [NewCrop("p1")], model=MODEL.id)
