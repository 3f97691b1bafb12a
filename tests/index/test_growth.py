"""A gallery that is large enough to be compressed, with the sizes for that scaled down."""

import numpy as np
import pytest
import sqlalchemy as sa

from hpm_reid.index import (
    Filters,
    Galleries,
    NewCrop,
    compressed,
    projection,
    renewal,
    shortlist,
    study,
    tables,
    tiers,
)
from hpm_reid.index.compressed import CompressedIndex
from hpm_reid.index.upkeep import Upkeep
from hpm_reid.index.view import View
from tests.index.people import MODEL, enroll, enroll_crowd, names, search, sightings, similarity


@pytest.fixture(autouse=True)
def _small(monkeypatch):
    monkeypatch.setattr(Upkeep, "ask", lambda *_: None)
    monkeypatch.setattr(study, "TRIALS", 40)
    monkeypatch.setattr(renewal, "SMALLEST_PROJECTED", 256)
    monkeypatch.setattr(tiers, "SMALLEST_COMPRESSED", 256)
    monkeypatch.setattr(tiers, "LARGEST", 1500)
    monkeypatch.setattr("hpm_reid.index.scope.SHARED_SCAN", 1000)
    monkeypatch.setattr(compressed, "LISTED_ROWS", 0)
    monkeypatch.setattr(shortlist, "FIRST_FETCH", 200)


@pytest.fixture(params=["sqlite", "postgresql"])
def location(request, tmp_path):
    return tmp_path if request.param == "sqlite" else request.getfixturevalue("postgres_database")


def layout(gallery):
    segments = gallery._keeper.view.segments
    return sorted((isinstance(each.index, CompressedIndex), each.capacity) for each in segments)


def projections(gallery):
    with gallery._database.read() as connection:
        return connection.scalars(sa.select(tables.short_vectors.c.projection_id).distinct()).all()


def test_answers_are_those_of_an_exact_scan_through_growth_and_erasure(location, gallery):
    held = {}
    for start in range(0, 600, 100):
        vectors, _ = enroll_crowd(gallery, range(start, start + 100), 6)
        held |= {f"p{start + n}": own for n, own in enumerate(np.split(vectors, 100))}
        gallery.tend()
    enroll(gallery, 600, camera="c1")
    for person in (0, 120, 599):
        gallery.erase(f"p{person}")
        del held[f"p{person}"]

    def assert_exact(gallery):
        for filters, rows in ((Filters(), slice(None)), (Filters(["c1"]), slice(1, None, 3))):
            for person in range(0, 601, 60):
                [query], everyone = sightings(person, seed=99), {"p600": sightings(600)}
                everyone |= {name: own[rows] for name, own in held.items()}
                exact = {name: similarity(own, query) for name, own in everyone.items()}
                found = [exact[name] for name in names(search(gallery, person, filters=filters))]
                np.testing.assert_allclose(found, sorted(exact.values())[:-11:-1], atol=3e-3)
            assert gallery.crops(filters=filters).total == 1 + 597 * (2 if filters else 6)

    assert_exact(gallery)
    assert [kind for kind, _ in layout(gallery)].count(True) >= 3
    with Galleries(location) as restarted:
        assert_exact(restarted["test"])


def test_erased_crops_leave_memory_once_they_are_many(gallery):
    enroll_crowd(gallery, range(150), 6)
    gallery.tend()
    gallery.erase(filters=Filters(["c0"]))
    gallery.tend()
    assert layout(gallery) == [(True, 600)]


def test_no_search_waits_for_an_adapted_index_to_load(gallery, monkeypatch):
    def commit(step):
        result = step()
        with monkeypatch.context() as patched:
            patched.setattr(View, "load", None)
            found.extend(names(search(gallery, 3, top_k=1)))
        return result

    found = []
    enroll_crowd(gallery, range(60), 6)
    assert gallery.adapt(commit).kept
    assert found == ["p3"]


def test_a_gallery_that_grows_large_gets_narrower_short_vectors(gallery, monkeypatch):
    monkeypatch.setattr(renewal, "SETTLED", 1800)
    widths = []
    for start in (0, 300):
        enroll_crowd(gallery, range(start, start + 300), 3)
        gallery.tend()
        widths.append(len(gallery._keeper.generation.matrix))
    assert widths[1] < widths[0]
    assert names(search(gallery, 7))[0] == "p7"


def test_a_large_gallery_with_a_needlessly_wide_projection_gets_a_new_one(gallery, monkeypatch):
    monkeypatch.setattr(renewal, "SETTLED", 600)
    widths = []
    for start, energy in ((0, 0.99), (200, 0.8)):
        monkeypatch.setattr(projection, "KEPT_BY_MANY", energy)
        enroll_crowd(gallery, range(start, start + 200), 3)
        gallery.tend()
        widths.append(len(gallery._keeper.generation.matrix))
    assert widths[1] < widths[0]
    assert names(search(gallery, 7))[0] == "p7"


def test_a_large_gallery_keeps_its_projection_until_its_crops_drift(gallery, monkeypatch):
    monkeypatch.setattr(renewal, "SETTLED", 600)
    enroll_crowd(gallery, range(200), 3)
    gallery.tend()
    first = projections(gallery)
    enroll_crowd(gallery, range(200, 400), 3)
    gallery.tend()
    assert projections(gallery) == first
    others = np.concatenate([sightings(person, 3) for person in range(400)])[:, ::-1]
    gallery.enroll(others, [NewCrop()] * len(others), model=MODEL.id)
    gallery.tend()
    assert len(projections(gallery)) == 1
    assert projections(gallery) != first
