import tempfile
from datetime import UTC, datetime

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from hpm_reid.index import Filters, Galleries, tracks
from tests.index.people import MODEL, enroll, search, sightings

people = st.integers(0, 5)
cameras = st.sampled_from(["door", "till"])
times = st.none() | st.integers(0, 3).map(lambda hour: datetime(2027, 1, 1, hour, tzinfo=UTC))
filters = st.builds(
    Filters, st.lists(cameras, max_size=2), st.lists(cameras, max_size=1), times, times
)


def passes(crop, filters):
    time = crop.captured_at
    return (
        (not filters.only_camera or crop.camera in filters.only_camera)
        and crop.camera not in filters.exclude_camera
        and (not filters.after or (time is not None and time >= filters.after))
        and (not filters.before or (time is not None and time < filters.before))
    )


class GalleryAgainstAList(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.galleries = Galleries(self.folder.name)
        self.gallery = self.galleries.create("g", MODEL)
        self.held, self.seed = [], 100

    def teardown(self):
        self.galleries.close()
        self.folder.cleanup()

    @rule(person=people, count=st.sampled_from([1, 2, 150]), camera=st.none() | cameras, time=times)
    def enroll(self, person, count, camera, time):
        self.seed += 1
        crops = enroll(self.gallery, person, count, self.seed, camera=camera, captured_at=time)
        self.held += zip(crops, sightings(person, count, self.seed), strict=True)

    @rule(person=people, filters=filters)
    def erase(self, person, filters):
        name = f"p{person}"
        kept = [(c, v) for c, v in self.held if c.identity != name or not passes(c, filters)]
        assert self.gallery.erase(name, filters).crops == len(self.held) - len(kept)
        self.held = kept

    @rule()
    def restart(self):
        self.galleries.close()
        self.galleries = Galleries(self.folder.name)
        self.gallery = self.galleries["g"]

    @rule(person=people, filters=filters)
    def search(self, person, filters):
        scores, [query] = {}, sightings(person, seed=99)
        for crop, vector in self.held:
            if passes(crop, filters):
                scores.setdefault(crop.identity, []).append(float(vector @ query))
        best = {name: (max(own) + np.mean(own)) / 2 for name, own in scores.items()}
        found = {m.identity: m.similarity for m in search(self.gallery, person, filters=filters)}
        assert found == pytest.approx(best, abs=1e-2)  # The mean of many is that of a sample.
        assert list(found.values()) == sorted(found.values(), reverse=True)

    @invariant()
    def counts_agree(self):
        summary = self.gallery.summary()
        assert summary.crops == len(self.held)
        assert summary.identities == len({crop.identity for crop, _ in self.held})


TestGalleryAgainstAList = GalleryAgainstAList.TestCase
TestGalleryAgainstAList.settings = settings(max_examples=15, stateful_step_count=20)


@given(people, st.integers(1, 9))
def test_a_pooled_query_is_a_unit_vector_whatever_the_order(person, count):
    vectors = sightings(person, count)
    assert np.linalg.norm(tracks.direction(vectors)) == pytest.approx(1, abs=1e-5)
    np.testing.assert_allclose(
        tracks.direction(vectors), tracks.direction(vectors[::-1]), atol=1e-6
    )
