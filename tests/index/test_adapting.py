import numpy as np
import pytest

from hpm_reid.index import Filters, Galleries, NewCrop, Query, SearchOptions, adapting, renewal
from hpm_reid.index.errors import TooFewPeople
from tests.index.people import VectorSpace, enroll, enroll_crowd, sightings

CASTS = {"door": 0.8 * sightings(5000), "till": 0.8 * sightings(5001)}
POSES = np.concatenate([sightings(6000 + n) for n in range(3)])


# Under these casts and poses, strangers are more alike than elsewhere.
MODEL = VectorSpace(strangers=(0.6, 0.8))


@pytest.fixture
def gallery(galleries):
    return galleries.create("test", MODEL)


def seen(people, camera, each=1, seed=0):
    """Each camera adds its cast, and each crop some of a few poses."""
    vectors = np.concatenate([sightings(person, each, seed) for person in people])
    poses = np.random.default_rng(seed).standard_normal((len(vectors), len(POSES)))
    return vectors + CASTS[camera] + 0.9 * poses @ POSES


def fill(gallery):
    labeled = [NewCrop(f"p{person}", "door") for person in range(60) for _ in range(4)]
    [first, *_] = gallery.enroll(seen(range(60), "door", 4), labeled, model=MODEL.id)
    passersby = [NewCrop(camera="till")] * 80
    gallery.enroll(seen(range(100, 180), "till", seed=1), passersby, model=MODEL.id)
    return first


def rankings(gallery):
    queries = [Query(row[None], ["till"]) for row in seen(range(60), "till", seed=2)]
    return gallery.search(queries, SearchOptions(1, filters=Filters(["door"])), model=MODEL.id)


def right(gallery):
    return sum(r.matches[0].identity == f"p{person}" for person, r in enumerate(rankings(gallery)))


@pytest.mark.parametrize("smallest_projected", [300, 1024])
@pytest.mark.crowded
def test_adapting_helps_everywhere_at_once_and_can_be_undone(
    location, gallery, monkeypatch, smallest_projected
):
    monkeypatch.setattr(renewal, "SMALLEST_PROJECTED", smallest_projected)
    crop = fill(gallery)
    gallery.tend()
    stored, before = gallery.embedding(crop.id), rankings(gallery)
    with Galleries(location) as replica:
        plain = right(replica["test"])
        report = gallery.adapt()
        assert right(replica["test"]) >= plain + 10
    assert (report.kept, report.cameras, report.identities) == (True, ["door", "till"], 60)
    assert report.after.mean_average_precision > report.before.mean_average_precision
    assert (gallery.adaptation(), gallery.calibration().source) == (report, "gallery")
    np.testing.assert_array_equal(gallery.embedding(crop.id), stored)
    gallery.undo_adaptation()
    assert (gallery.adaptation(), rankings(gallery)) == (None, before)


@pytest.mark.crowded
def test_an_adaptation_outlives_everyone(gallery):
    fill(gallery)
    gallery.adapt()
    adapted = right(gallery)
    gallery.erase(all=True)
    gallery.tend()
    fill(gallery)
    assert right(gallery) == adapted


def test_an_adaptation_that_hurts_is_not_kept(gallery, monkeypatch):
    all_but_two = np.eye(MODEL.dimensions, dtype=np.float32)[2:]
    monkeypatch.setattr(adapting, "fit_nuisance", lambda _: all_but_two)
    fill(gallery)
    report = gallery.adapt()
    assert report.after.rank_1 < report.before.rank_1
    assert (report.kept, gallery.summary().adapted) == (False, False)


def test_many_crops_of_a_few_people_are_too_few(gallery):
    with pytest.raises(TooFewPeople):
        gallery.adapt()
    for person in range(5):
        enroll(gallery, person, 50, identity=None, camera="door")
    with pytest.raises(TooFewPeople, match="about 5"):
        gallery.adapt()


def test_a_camera_that_saw_one_person_gets_no_mean(gallery):
    enroll_crowd(gallery, range(40), 1)
    enroll(gallery, 99, 50, identity=None, camera="office")
    report = gallery.adapt()
    assert (report.cameras, report.identities, report.before) == (["c0"], 0, None)


@pytest.mark.crowded
def test_thresholds_suit_the_adaptation_from_the_moment_that_it_is_used(location, gallery):
    def commit(switch):
        report = switch()
        with Galleries(location) as replica:
            assert replica["test"].calibration().source == "gallery"
        return report

    fill(gallery)
    assert gallery.adapt(commit).kept


def test_an_erasure_while_adapting_leaves_nobodys_vector_behind(gallery, monkeypatch):
    read = adapting._read

    def erase_first(*arguments):
        monkeypatch.undo()
        gallery.erase(filters=Filters(["c0"]))
        return read(*arguments)

    enroll_crowd(gallery, range(40), 1)
    enroll(gallery, 99)
    monkeypatch.setattr(adapting, "_read", erase_first)
    with pytest.raises(TooFewPeople):
        gallery.adapt()
