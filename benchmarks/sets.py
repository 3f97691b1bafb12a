"""Two sets of real people, embedded once and kept in a folder."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from hpm_reid.index import NewCrop
from hpm_reid.model import Embedder, datasets
from hpm_reid.model.datasets import LabeledCrop

Rows = NDArray[np.int64]


def kept(cache: Path, key: str, embed: Callable[[], NDArray[Any]]) -> NDArray[Any]:
    """Embeddings in fp16, which are made only if the cache lacks them."""
    if not (file := cache / f"{key}.npy").exists():
        cache.mkdir(mode=0o700, parents=True, exist_ok=True)
        np.save(file, embed().astype(np.float16))
    return np.asarray(np.load(file))


@dataclass(frozen=True)
class People:
    """Crops, of which some are queries and some the gallery. A distractor's identity is empty."""

    name: str
    crops: Sequence[LabeledCrop]
    embeddings: NDArray[Any]
    identities: NDArray[np.str_]
    cameras: NDArray[np.str_]
    queries: Rows
    gallery: Rows

    @classmethod
    def market(cls, folder: Path, embedder: Embedder, cache: Path) -> Self:
        queries, gallery = datasets.evaluation_split(folder)
        asked, held = np.split(np.arange(len(queries) + len(gallery)), [len(queries)])
        return cls._embedded("Market-1501", [*queries, *gallery], asked, held, embedder, cache)

    @classmethod
    def cuhk03(cls, folder: Path, embedder: Embedder, cache: Path) -> Self:
        """`0007_03.jpg` is identity 7, shot 3. Shots 0 to 4 are from one camera, 5 to 9 another.

        Shot 0 is the query, and the other camera's shots are the gallery.
        """
        paths = sorted(folder.glob("*_*.jpg"))
        shots = np.array([int(path.stem.partition("_")[2]) for path in paths])
        crops = [
            LabeledCrop(path, path.stem.partition("_")[0], str(1 + shot // 5))
            for path, shot in zip(paths, shots, strict=True)
        ]
        asked, held = np.flatnonzero(shots == 0), np.flatnonzero(shots >= 5)
        return cls._embedded("CUHK03", crops, asked, held, embedder, cache)

    @classmethod
    def _embedded(
        cls,
        name: str,
        crops: Sequence[LabeledCrop],
        queries: Rows,
        gallery: Rows,
        embedder: Embedder,
        cache: Path,
    ) -> Self:
        key = f"{name}-{len(crops)}-{embedder.model.manifest.fingerprint}"
        embeddings = kept(cache, key, lambda: embedder.embed([crop.path for crop in crops]))
        identities = np.array([crop.identity or "" for crop in crops])
        cameras = np.array([crop.camera for crop in crops])
        return cls(name, crops, embeddings, identities, cameras, queries, gallery)

    def new(self, rows: Rows, *, labeled: bool = True) -> list[NewCrop]:
        return [
            NewCrop(self.crops[row].identity if labeled else None, self.crops[row].camera)
            for row in rows
        ]

    def of(self, identities: NDArray[np.str_], rows: Rows) -> Rows:
        return rows[np.isin(self.identities[rows], identities)]

    def halves(self, random: np.random.Generator) -> list[NDArray[np.str_]]:
        """The identities that have both a query and a gallery crop, in two random halves."""
        both = np.intersect1d(self.identities[self.queries], self.identities[self.gallery])
        return np.array_split(random.permutation(both), 2)
