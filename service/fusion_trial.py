"""Measuring fusion on a test set, through a gallery like any that the service holds."""

import itertools
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ..index import Filters, Galleries, NewCrop, SearchOptions
from ..index.records import Vectors
from ..index.scoring import similarities
from ..index.streams import PARTS, Stripes
from ..model import Embedder, occlusions
from ..model.datasets import LabeledCrop
from ..model.errors import BadDataset
from ..model.trial import embed_all

Hits = NDArray[np.bool_]
Row = dict[str, str | float]
Ask = Callable[[Vectors, SearchOptions], Hits]

NONE, RANKED, CONFUSION = (SearchOptions(fusion=m) for m in ("none", "ranked", "confusion"))
BLOCK = 256


class FusionTrial:
    """Top-1 is the share of queries whose first match is right, their own camera left out."""

    def __init__(
        self,
        embedder: Embedder,
        queries: Sequence[LabeledCrop],
        gallery: Sequence[LabeledCrop],
        report: Callable[[str, int, int], None],
    ) -> None:
        if queries is gallery:
            raise BadDataset("measuring fusion takes a folder with query and gallery folders")
        self._embedder, self._gallery, self._report = embedder, gallery, report
        self._identities = np.array([crop.identity or "" for crop in gallery])
        self._cameras = np.array([crop.camera or "" for crop in gallery])
        self._queries = [q for q in queries if q.identity in self._identities[self._elsewhere(q)]]
        if not self._queries or len(set(self._identities) - {""}) < 2:
            raise BadDataset("the gallery needs two identities, and a query's on another camera")

    def table(self) -> list[Row]:
        """The paper's table if the embedder cuts parts, or else that of occlusions."""
        stored = embed_all(self._embedder, self._gallery, self._report)
        return list(self._parts(stored) if self._embedder.parser else self._occlusions(stored))

    def _parts(self, stored: Vectors) -> Iterator[Row]:
        """Each combination of streams by `confusion`, against the best of them alone."""
        asked = embed_all(self._embedder, self._queries, self._report)
        with self._enrolled(stored) as ask:
            alone = {p: ask(asked, replace(CONFUSION, only_stream=[p])) for p in PARTS}
            for part, hits in alone.items():
                yield {"streams": part, "top-1": _percent(hits)}
            for count in range(2, len(PARTS) + 1):
                for chosen in itertools.combinations(PARTS, count):
                    best = max((alone[part] for part in chosen), key=np.count_nonzero)
                    hits = ask(asked, replace(CONFUSION, only_stream=chosen))
                    yield {"streams": " + ".join(chosen)} | _against(best, hits)
            for name, hits in (
                ("all, none", ask(asked, NONE)),
                ("all, ranked", ask(asked, RANKED)),
                ("all, averaged", self._by_average(_joined(stored), _joined(asked))),
            ):
                yield {"streams": name} | _against(best, hits)

    def _occlusions(self, stored: Vectors) -> Iterator[Row]:
        """Each method against `none`, on clean queries and under each kind of occlusion."""
        stripes = Stripes(self._embedder.model.scales)
        bands = _bands(stripes, stored)
        with self._enrolled(stored) as ask:
            for how in (None, *occlusions.OCCLUSIONS):
                asked = self._embed_hidden(how)
                plain = ask(asked, NONE)
                yield {"hidden": how or "nothing", "method": "none", "top-1": _percent(plain)}
                for method, hits in (
                    ("ranked", ask(asked, RANKED)),
                    ("confusion", ask(asked, CONFUSION)),
                    ("averaged", self._by_average(bands, _bands(stripes, asked))),
                ):
                    yield {"hidden": how or "nothing", "method": method} | _against(plain, hits)

    @contextmanager
    def _enrolled(self, stored: Vectors) -> Iterator[Ask]:
        model = self._embedder.model
        with tempfile.TemporaryDirectory() as folder, Galleries(folder) as galleries:
            gallery = galleries.create("trial", model, parser=self._embedder.parser)
            for start in range(0, len(stored), BLOCK):
                new = [NewCrop(c.identity, c.camera) for c in self._gallery[start : start + BLOCK]]
                gallery.enroll(stored[start : start + BLOCK], new, model=model.id)
            gallery.search(stored[:1], CONFUSION, model=model.id)  # Asks for thorough tables.
            gallery.tend()

            def ask(asked: Vectors, options: SearchOptions) -> Hits:
                hits = []
                for query, embedding in zip(self._queries, asked, strict=True):
                    filtered = replace(options, filters=Filters(exclude_camera=query.camera or ()))
                    [ranking] = gallery.search(embedding[None], filtered, model=model.id)
                    hits.append(ranking.matches[0].identity == query.identity)
                    self._report("searching", len(hits), len(asked))
                return np.array(hits)

            yield ask

    def _by_average(self, stored: Vectors, asked: Vectors) -> Hits:
        """The control: the crop whose streams are most similar on average, of all the gallery."""
        hits = []
        for start in range(0, len(asked), BLOCK):
            scores = similarities(asked[start : start + BLOCK], stored)
            for query, row in zip(self._queries[start:], scores, strict=False):
                best = np.where(self._elsewhere(query), row, -1).argmax()
                hits.append(self._identities[best] == query.identity)
        return np.array(hits)

    def _embed_hidden(self, how: occlusions.Occlusion | None) -> Vectors:
        """What hides a query comes from a gallery crop of someone else."""
        random, blocks = np.random.default_rng(0), []
        for start in range(0, len(self._queries), BLOCK):
            queries = self._queries[start : start + BLOCK]
            pixels = self._embedder.read([query.file for query in queries])
            for row, query in enumerate(queries):
                if how is None:
                    break
                strangers = np.flatnonzero(~np.isin(self._identities, ["", query.identity or ""]))
                [other] = self._embedder.read([self._gallery[random.choice(strangers)].file])
                pixels[row] = occlusions.hide(pixels[row], other, how, random)
            blocks.append(self._embedder.engine.embed(pixels))
            self._report("embedding", start + len(queries), len(self._queries))
        return np.concatenate(blocks)

    def _elsewhere(self, query: LabeledCrop) -> Hits:
        return np.asarray(self._cameras != query.camera)


def _bands(stripes: Stripes, embeddings: Vectors) -> Vectors:
    """The bands end to end in fp16, so scaled that a product is their mean similarity."""
    streams = stripes.bins[1:] if len(stripes.bins) > 1 else stripes.bins
    bins, bands = embeddings.reshape(len(embeddings), streams.shape[1], -1), []
    for held in streams:
        band = bins[:, held > 0].reshape(len(bins), -1).astype(np.float32)
        length = np.linalg.norm(band, axis=1, keepdims=True).clip(1e-12)
        bands.append((band / (length * len(streams) ** 0.5)).astype(np.float16))
    return np.hstack(bands)


def _joined(parts: Vectors) -> Vectors:
    """The same for parts."""
    return np.asarray(parts.reshape(len(parts), -1) / len(PARTS) ** 0.5)


def _percent(hits: NDArray[np.generic]) -> float:
    return round(100 * float(np.mean(hits.astype(float))), 2)


def _against(control: Hits, hits: Hits) -> Row:
    """The paired gain, with half the width of its 95% interval."""
    gains = hits.astype(float) - control
    return {
        "top-1": _percent(hits),
        "gain": _percent(gains),
        "±": round(196 * float(gains.std() / np.sqrt(len(gains))), 2),
        "errors removed": round(100 * float(gains.sum()) / max(1, int((~control).sum())), 1),
    }
