import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from hpm_reid.index.scoring import similarities
from hpm_reid.model.reranking import rerank


def as_in_the_paper(vectors, k1=20, k2=6, weight=0.3):
    """(crops, crops) final distances, from dense matrices and sets."""
    distances = np.square(vectors[:, None] - vectors).sum(2)
    distances /= distances.max(1, keepdims=True)
    order = np.argsort(distances).tolist()

    def reciprocal(p, k):
        return {g for g in order[p][: k + 1] if p in order[g][: k + 1]}

    encodings, halves = (
        np.zeros_like(distances),
        [reciprocal(q, k1 // 2) for q in range(len(order))],
    )
    for p in range(len(order)):
        own = reciprocal(p, k1)
        agreeing = (halves[q] for q in own if len(halves[q] & own) > 2 / 3 * len(halves[q]))
        members = list(own.union(*agreeing))
        encodings[p, members] = np.exp(-distances[p, members])
    encodings /= encodings.sum(1, keepdims=True)
    encodings = encodings[np.array(order)[:, :k2]].mean(1)
    pairs = encodings[:, None], encodings
    jaccard = 1 - np.minimum(*pairs).sum(2) / np.maximum(*pairs).sum(2)
    return (1 - weight) * jaccard + weight * distances


@given(st.integers(0, 2**16), st.sampled_from([5, 70]), st.booleans())
def test_sparse_reranking_gives_the_papers_distances(seed, crops, split):
    vectors = np.random.default_rng(seed).standard_normal((crops, 6))
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    gallery, queries = (crops - 3, range(crops - 3, crops)) if split else (crops, range(crops))
    scores = np.stack(list(rerank(vectors, queries, gallery, similarities)))
    np.testing.assert_allclose(-scores, as_in_the_paper(vectors)[queries, :gallery], atol=1e-5)


def test_crops_that_are_all_alike_get_finite_scores():
    assert np.isfinite(list(rerank(np.ones((30, 1)), range(30), 30, similarities))).all()
