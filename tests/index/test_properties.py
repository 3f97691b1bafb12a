import uuid
from dataclasses import replace
from datetime import UTC, datetime

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from hpm_reid.index import Filters, Galleries, tracks
from hpm_reid.index.errors import AlreadyExists, AnswerErased
from hpm_reid.index.records import Entry
from hpm_reid.index.replays import Replay, Ticket
from tests.index.people import MODEL, enroll, search, sightings, similarity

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
    def __init__(self, location):
        super().__init__()
        self.location, self.galleries = location, Galleries(location)
        self.gallery = self.galleries.create("g", MODEL)
        self.held, self.seed, self.tickets = [], 100, []

    def teardown(self):
        self.galleries.delete("g")
        self.galleries.close()

    def commit(self, job, ticket):
        return self.galleries.commit(job, Entry("test", "enroll", "g"), ticket)

    def relabel(self, chosen, name):
        self.held = [(replace(c, identity=name) if chosen(c) else c, v) for c, v in self.held]

    def identity(self, person):
        return next((each.id for each in self.gallery.identities(f"p{person}").items), None)

    @rule(person=people, count=st.sampled_from([1, 2, 150]), camera=st.none() | cameras, time=times)
    def enroll(self, person, count, camera, time):
        self.seed += 1
        ticket, fields = Ticket(uuid.uuid4().hex, ""), {"camera": camera, "captured_at": time}
        crops = self.commit(
            lambda: enroll(self.gallery, person, count, self.seed, **fields), ticket
        )
        self.tickets.append((ticket, [crop.id for crop in crops]))
        self.held += zip(crops, sightings(person, count, self.seed), strict=True)

    @rule(person=people, filters=filters)
    def erase(self, person, filters):
        name = f"p{person}"
        kept = [(c, v) for c, v in self.held if c.identity != name or not passes(c, filters)]
        assert self.gallery.erase(name, filters).crops == len(self.held) - len(kept)
        self.held = kept

    @precondition(lambda self: self.tickets)
    @rule(which=st.integers(0, 9))
    def retry(self, which):
        ticket, ids = self.tickets[which % len(self.tickets)]
        held = {crop.id: crop.identity for crop, _ in self.held}
        with pytest.raises(Replay if held.keys() >= set(ids) else AnswerErased) as raised:
            self.commit(lambda: enroll(self.gallery, 0), ticket)
        if raised.type is Replay:
            assert [crop["identity"] for crop in raised.value.answer] == [held[i] for i in ids]

    @rule(person=people)
    def fail_halfway(self, person):
        def job():
            self.gallery.erase(all=True)
            enroll(self.gallery, person)
            raise InterruptedError

        with pytest.raises(InterruptedError):
            self.commit(job, None)

    @rule(person=people, other=people)
    def rename_or_merge(self, person, other):
        if person != other and (own := self.identity(person)):
            try:
                self.gallery.rename(own, f"p{other}")
            except AlreadyExists:
                self.gallery.merge(self.identity(other), [own])
            self.relabel(lambda crop: crop.identity == f"p{person}", f"p{other}")

    @rule(person=people, every=st.integers(1, 3))
    def move(self, person, every):
        ids = [crop.id for crop, _ in self.held[::every]][:3]
        self.gallery.move(ids, f"p{person}")
        self.relabel(lambda crop: crop.id in ids, f"p{person}")

    @rule()
    def restart(self):
        self.galleries.close()
        self.galleries = Galleries(self.location)
        self.gallery = self.galleries["g"]

    @rule(person=people, filters=filters)
    def search(self, person, filters):
        scores, [query] = {}, sightings(person, seed=99)
        for crop, vector in self.held:
            if passes(crop, filters):
                scores.setdefault(crop.identity, []).append(vector)
        best = {name: similarity(np.array(own), query) for name, own in scores.items()}
        found = {m.identity: m.similarity for m in search(self.gallery, person, filters=filters)}
        assert found == pytest.approx(best, abs=5e-2)  # The mean of many is that of a sample.
        assert list(found.values()) == sorted(found.values(), reverse=True)

    @invariant()
    def records_agree(self):
        listed = self.gallery.crops(limit=10_000).items
        assert {c.id: c.identity for c in listed} == {c.id: c.identity for c, _ in self.held}
        summary = self.gallery.summary()
        assert summary.crops == len(self.held)
        assert summary.identities == len({crop.identity for crop, _ in self.held})


def test_a_gallery_behaves_as_a_plain_list(location):
    length = settings(max_examples=10, stateful_step_count=25)
    run_state_machine_as_test(lambda: GalleryAgainstAList(location), settings=length)


@given(people, st.integers(1, 9))
def test_a_pooled_query_is_a_unit_vector_whatever_the_order(person, count):
    vectors = sightings(person, count)
    assert np.linalg.norm(tracks.direction(vectors)) == pytest.approx(1, abs=1e-5)
    np.testing.assert_allclose(
        tracks.direction(vectors), tracks.direction(vectors[::-1]), atol=1e-6
    )
