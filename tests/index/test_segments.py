"""The parts of the index, without a database."""

import faiss
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hpm_reid.index import projection, tiers
from hpm_reid.index.compressed import CompressedIndex
from hpm_reid.index.entries import ENTRY, entry
from hpm_reid.index.flat import Allowed, products
from hpm_reid.index.gpu import MOST_HITS, Gpu, overfetch
from hpm_reid.index.scope import Scope
from hpm_reid.index.segments import Lookup, Segment
from hpm_reid.index.sketch import Sketch
from tests.index.people import sightings

EACH = 5


@pytest.fixture(scope="module")
def crowd():
    """The short vectors of 2,000 people, and of a query for some."""
    vectors = np.concatenate([sightings(person, EACH) for person in range(2000)])
    matrix = projection.leading_directions(vectors[:2000], 64)
    queries = np.concatenate([sightings(person, seed=99) for person in range(0, 2000, 100)])
    return (vectors @ matrix.T).astype(np.float16), queries @ matrix.T


def segment_of(vectors, gpu=None, compress=True, each=EACH, first=1):
    crops = range(first, first + len(vectors))
    entries = np.array([entry(n, (n - 1) // each + 1, None, None, None, 0) for n in crops], ENTRY)
    return Segment.of(entries, vectors, gpu, compress=compress)


def keeping(share, size):
    return np.random.default_rng(0).random(size) < share


@pytest.mark.parametrize("share", [0.001, 0.1, 0.2, 0.9, 1])
@pytest.mark.parametrize("device", ["cpu", pytest.param("gpu", marks=pytest.mark.gpu)])
def test_a_compressed_scope_finds_the_nearest_crops_that_it_may(crowd, share, device):
    (vectors, queries), kept = crowd, keeping(share, len(crowd[0]))
    gpu = Gpu(0) if device == "gpu" else None
    halves = segment_of(vectors[:7000], gpu), segment_of(vectors[7000:], gpu, first=7001)
    scope, found = Scope(halves).without("crop", (np.flatnonzero(~kept) + 1).tolist()), []
    for query in queries:
        rows = scope.nearest(query, 384)["crop"] - 1
        assert kept[rows].all()
        assert len(set(rows)) == len(rows) >= min(384, kept.sum())
        exact = np.argsort(np.where(kept, -vectors.astype(float) @ query, np.inf))
        found += np.isin(exact[: min(10, kept.sum())], rows[:12]).tolist()
    assert np.mean(found) >= 0.99


def test_compressed_vectors_come_back_within_half_a_step(crowd):
    vectors = crowd[0].astype(np.float32)
    error = CompressedIndex(crowd[0]).vectors_at(np.arange(len(vectors))) - vectors
    assert (abs(error) <= np.ptp(vectors, axis=0) / 509).all()


@pytest.mark.parametrize("others", [0, 3])
def test_copies_of_one_crop_hide_neither_themselves_nor_others(crowd, others):
    vectors = crowd[0]
    copies = np.concatenate([vectors[:1].repeat(30_000, axis=0), vectors[5 : 5 + 5 * others : 5]])
    scope = Scope([segment_of(copies, each=1), segment_of(vectors[100:4000], first=50_000)])
    assert scope.nearest(vectors[0].astype(np.float32), 50)["crop"][0] <= 30_000
    for row in range(30_000, len(copies)):
        assert scope.nearest(copies[row].astype(np.float32), 50)["crop"][0] == row + 1


def test_a_sketch_of_a_large_group_holds_its_mean_and_the_crops_asked_for(crowd):
    vectors = np.concatenate([sightings(person, 4000)[:, :64] for person in (1, 2)])
    halves = (vectors[:7000], 1), (vectors[7000:], 7001)
    scope = Scope(
        [segment_of(own, each=4000, first=first, compress=False) for own, first in halves]
    )
    sketch = Sketch.of(scope, np.array([2, 1]), np.array([1234, 6789]))
    assert {1234, 6789} <= set(sketch.entries["crop"])
    assert len(sketch.entries) <= 2 * 65
    exact = (vectors @ vectors[0]).reshape(2, -1).mean(1)
    np.testing.assert_allclose(sketch.products(vectors[0])[2], exact, atol=0.01)


def test_products_keep_the_order_of_their_vectors(crowd):
    vectors, [query, *_] = crowd[0][:40], crowd[1]
    np.testing.assert_allclose(products(query, vectors), vectors.astype(float) @ query, atol=1e-6)


@pytest.mark.parametrize("share", [0.001, 0.05, 0.9, 1])
def test_an_index_that_cannot_filter_gives_the_exact_answer_or_none(crowd, share):
    vectors, index = crowd[0].astype(np.float32), faiss.IndexFlatIP(64)
    index.add(vectors)
    query, mask = crowd[1][0], keeping(share, len(vectors))

    def fetch(count):
        assert count <= MOST_HITS
        return tuple(each[0] for each in index.search(query[None], count))

    order = np.argsort(-vectors @ query)
    for erased in (0, 500, MOST_HITS):
        mask[order[:erased]] = False
        exact = order[mask[order]][:5]
        hits = overfetch(fetch, len(exact), Allowed(mask))
        if share < 0.01 or erased == MOST_HITS:
            assert hits is None
        else:
            assert hits[1].tolist() == exact.tolist()


@given(st.lists(st.integers(-3, 3)), st.lists(st.integers(-4, 4), unique=True))
def test_a_lookup_finds_what_a_scan_finds(column, values):
    mask = np.arange(len(column)) % 3 > 0
    found = zip(*Lookup(np.array(column, np.int64)).find(values, mask), strict=True)
    assert sorted(found) == [
        (n, value) for n, value in enumerate(column) if value in values and n % 3
    ]


@pytest.mark.parametrize(("each", "share"), [(1, 1), (5, 0.3), (40, 1), (5000, 0.5), (2, 0.01)])
def test_the_number_of_identities_is_estimated_closely(each, share):
    kept = keeping(share, 50_000)
    segment = segment_of(np.zeros((len(kept), 4), np.float16), compress=False, each=each)
    scope = Scope([segment]).without("crop", (np.flatnonzero(~kept) + 1).tolist())
    assert scope.identities == pytest.approx(len(set(np.flatnonzero(kept) // each)), rel=0.15)


def test_segments_stay_few_and_each_crop_is_rebuilt_seldom(monkeypatch, crowd):
    monkeypatch.setattr(tiers, "SMALLEST_COMPRESSED", 64)
    monkeypatch.setattr(tiers, "LARGEST", 2048)
    vectors, segments, rebuilt, most = crowd[0][:, :4], [], 0, 0
    for _ in range(200):
        segments = tiers.stack(segments, np.zeros(32, ENTRY), vectors[:32], None)
        while run := tiers.due(segments, quiet=False):
            size = sum(segment.size for segment in run)
            others = [each for each in segments if all(each is not merged for merged in run)]
            segments, rebuilt = [segment_of(vectors[:size]), *others], rebuilt + size
        most = max(most, len(segments))
    assert sum(segment.size for segment in segments) == 6400
    assert max(segment.size for segment in segments) == 2048
    assert most <= 9
    assert rebuilt <= 4 * 6400


@pytest.mark.parametrize(("rank", "width"), [(40, 64), (100, 128), (300, 320)])
def test_short_vectors_are_as_wide_as_the_crops_need(rank, width):
    random = np.random.default_rng(0)
    vectors = random.standard_normal((1400, rank)) @ random.standard_normal((rank, 600))
    vectors = (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).astype(np.float32)
    assert projection.fit(vectors).shape == (width, 600)
