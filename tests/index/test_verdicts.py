import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hpm_reid.index import Filters, Galleries, NewCrop, Preferences, Query, thresholds, tracks
from hpm_reid.index.errors import InvalidInput
from tests.index.people import (
    MODEL,
    ask,
    enroll,
    enroll_crowd,
    names,
    rank,
    search,
    sightings,
    similarity,
)

STRANGERS = np.concatenate([sightings(person) for person in range(1000, 1400)])


def matched(gallery, vectors, **options):
    return np.mean([each.verdict == "match" for each in ask(gallery, vectors, top_k=1, **options)])


def test_the_three_verdicts(gallery):
    assert (rank(gallery, 1).verdict, rank(gallery, 1).identity) == ("unknown", None)
    enroll_crowd(gallery, range(3), 2)
    assert (rank(gallery, 1).verdict, rank(gallery, 1).identity) == ("match", "p1")
    assert (rank(gallery, 9).verdict, rank(gallery, 9).identity) == ("unknown", None)
    enroll(gallery, 1, 2, identity="twin")
    assert (rank(gallery, 1).verdict, rank(gallery, 1).identity) == ("ambiguous", None)


def test_a_callers_threshold_is_used_as_it_is(gallery):
    enroll(gallery, 1)
    best = search(gallery, 1)[0].similarity
    at, above = (rank(gallery, 1, threshold=best + more) for more in (0, 1e-6))
    assert (at.verdict, at.threshold, above.verdict) == ("match", best, "unknown")


def test_the_verdict_is_about_identities_however_the_ranking_is_cut(gallery):
    enroll(gallery, 1, 400, seed=99, identity=None)
    enroll_crowd(gallery, range(3), 2)
    for options in ({"top_k": 1}, {"group_by": "crop"}, {"min_similarity": 1}):
        assert rank(gallery, 1, **options).identity == "p1"
    assert names(search(gallery, 1, top_k=1)) == [None]


def test_an_identity_does_not_win_by_its_number_of_crops(gallery):
    query = sightings(1, seed=99)
    hoard = np.concatenate([STRANGERS, sightings(1, 1, seed=99) + 0.3 * sightings(5)])
    gallery.enroll(hoard, [NewCrop("hoard")] * len(hoard), model=MODEL.id)
    enroll(gallery, 1)
    first, second = ask(gallery, query)[0].matches
    assert second.similarity == pytest.approx(similarity(hoard, query[0]), abs=0.02)
    assert (first.identity, second.identity) == ("p1", "hoard")
    assert second.crop_similarity > first.crop_similarity


def test_strangers_are_matched_at_about_the_gallerys_rate(tmp_path):
    with Galleries(tmp_path) as galleries:
        gallery = galleries.create("g", MODEL)
        enroll_crowd(gallery, range(120), 2)
        gallery.tend()
        assert (gallery.calibration().source, gallery.calibration().identities) == ("gallery", 120)
        assert matched(gallery, STRANGERS) <= 0.015
        assert matched(gallery, np.concatenate([sightings(p, seed=9) for p in range(50)])) > 0.95
        gallery.configure(Preferences(false_match_rate=0.2))
        assert 0.08 < matched(gallery, STRANGERS) < 0.25
        few = [f"p{person}" for person in range(10, 120)]
        assert matched(gallery, STRANGERS[:200], exclude_identity=few) < 0.3


@pytest.mark.crowded
def test_the_curve_trades_false_matches_for_misses(gallery):
    assert gallery.calibration().source == "model"
    enroll_crowd(gallery, range(40), 2)
    blurred = np.concatenate([sightings(p, seed=1) + 0.04 * p * STRANGERS[p] for p in range(40)])
    gallery.enroll(blurred, [NewCrop(f"p{p}", "c2") for p in range(40)], model=MODEL.id)
    gallery.tend()
    curve = gallery.calibration().curve
    assert [p.threshold for p in curve] == sorted({p.threshold for p in curve}, reverse=True)
    assert [p.miss_rate for p in curve] == sorted((p.miss_rate for p in curve), reverse=True)
    assert curve[0].miss_rate > curve[-1].miss_rate


@pytest.mark.crowded
def test_labeling_a_few_of_many_crops_calibrates_and_merging_does_so_again(gallery):
    gallery.enroll(STRANGERS, [NewCrop()] * len(STRANGERS), model=MODEL.id)
    _, crops = enroll_crowd(gallery, range(29), 1)
    gallery.tend()
    enroll_crowd(gallery, range(29, 31), 1)
    gallery.tend()
    assert gallery.calibration().identities == 31
    again = [enroll(gallery, p, seed=1, identity=f"again {p}")[0] for p in range(10)]
    gallery.tend()
    for kept, gone in zip(crops, again, strict=False):
        gallery.merge(kept.identity_id, [gone.identity_id])
    gallery.tend()
    assert gallery.calibration().identities == 31


@pytest.mark.crowded
def test_a_calibration_outlives_everyone_and_a_restart(location):
    with Galleries(location) as galleries:
        gallery = galleries.create("g", MODEL)
        enroll_crowd(gallery, range(40), 2)
        gallery.tend()
        before = gallery.calibration()
        gallery.erase(all=True)
        enroll_crowd(gallery, range(3), 2)
        gallery.tend()
    with Galleries(location) as galleries:
        assert galleries["g"].calibration() == before
        assert rank(galleries["g"], 1, filters=Filters(["c0"])).identity == "p1"


@pytest.mark.parametrize("rate", [0, 0.6, float("nan")])
def test_an_impossible_rate_is_refused(rate):
    with pytest.raises(InvalidInput, match="false_match_rate"):
        Preferences(false_match_rate=rate)


@given(st.floats(1e-6, 0.25), st.integers(1, 10**6))
def test_a_threshold_rises_with_the_gallery_and_with_strictness(rate, identities):
    def at(rate, identities):
        return thresholds.threshold_by_pairs((0.4, 0.6), rate, identities)

    assert at(2 * rate, identities) < at(rate, identities) < at(rate, 2 * identities) < 1


def test_the_pair_threshold_passes_through_the_models_figures():
    found = [thresholds.threshold_by_pairs((0.4, 0.6), 0.01, count) for count in (1, 100)]
    assert found == pytest.approx([0.4, 0.6], abs=1e-3)


def test_duplicates_of_the_person_do_not_raise_their_threshold():
    strangers = np.linspace(0.4, 0.3, 12, dtype=np.float32)
    alone, copied = (np.concatenate([[0.8] * n, strangers]) for n in (1, 4))
    assert thresholds.threshold_by_lead(copied, 0.2) == thresholds.threshold_by_lead(alone, 0.2)


@given(st.integers(3, 12), st.randoms())
def test_a_minority_of_frames_of_someone_else_changes_nothing(count, random):
    own, stray = sightings(1, count), sightings(2, (count - 1) // 2)
    frames = np.concatenate([own, stray])
    order = random.sample(range(len(frames)), len(frames))
    np.testing.assert_allclose(tracks.direction(frames[order]), tracks.pool(own), atol=1e-6)


def test_verify_compares_two_tracks(gallery):
    one, again, other = (Query(sightings(p, 3, seed)) for p, seed in ((1, 0), (1, 1), (2, 0)))
    assert gallery.verify(one, again, model=MODEL.id).verdict == "match"
    assert gallery.verify(one, other, model=MODEL.id).verdict == "unknown"
    assert gallery.verify(one, other, -1, model=MODEL.id).verdict == "match"
