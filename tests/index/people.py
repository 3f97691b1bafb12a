"""Vectors that cluster by person, as embeddings do."""

from dataclasses import dataclass

import numpy as np

from hpm_reid.index import NewCrop, SearchOptions

DIMENSIONS = 400
TRAITS = 48
BASIS = np.random.default_rng(0).standard_normal((TRAITS, DIMENSIONS))


@dataclass(frozen=True)
class VectorSpace:
    id: str = "space@1"
    dimensions: int = DIMENSIONS
    scales: tuple = (4,)
    strangers: tuple = (0.35, 0.55)

    def pack(self):
        return self.id.encode()


MODEL = VectorSpace()


def sightings(person, count=1, seed=0):
    traits = np.random.default_rng([1, person]).standard_normal(TRAITS)
    random = np.random.default_rng([2, person, seed])
    vectors = (traits + 0.4 * random.standard_normal((count, TRAITS))) @ BASIS
    vectors += random.standard_normal(vectors.shape)
    return (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).astype(np.float32)


def enroll(gallery, person, count=1, seed=0, **fields):
    crop = NewCrop(**{"identity": f"p{person}"} | fields)
    return gallery.enroll(sightings(person, count, seed), [crop] * count, model=MODEL.id)


def enroll_crowd(gallery, people, each):
    vectors = np.concatenate([sightings(person, each) for person in people])
    crops = [NewCrop(f"p{p}", camera=f"c{n % 3}") for p in people for n in range(each)]
    return vectors, gallery.enroll(vectors, crops, model=MODEL.id)


def ask(gallery, vectors, **options):
    return gallery.search(vectors, SearchOptions(**options), model=MODEL.id)


def rank(gallery, person, **options):
    return ask(gallery, sightings(person, seed=99), **options)[0]


def search(gallery, person, **options):
    return rank(gallery, person, **options).matches


def names(matches):
    return [match.identity for match in matches]


def similarity(vectors, query):
    """That of an identity with these crops, as the manual defines it."""
    units = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    centroid = units.mean(0) / max(0.75, np.linalg.norm(units.mean(0)))
    return float((units @ query).max() + centroid @ query) / 2
