"""Measuring fusion on a test set, through a gallery like any that the service holds."""

import itertools
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ..index import Galleries, Gallery, NewCrop, Ranking, SearchOptions
from ..index.records import Integers, Vectors
from ..index.scoring import similarities
from ..index.streams import PARTS, Stripes
from ..model import Embedder
from ..model.datasets import LabeledCrop
from ..model.errors import BadDataset
from ..model.occlusions import OCCLUSIONS, Occlusion, hide
from ..model.trial import embed_all

Hits = NDArray[np.bool_]
Row = dict[str, str | float]
Search = tuple[Vectors, SearchOptions]
"""An embedding for each query, and how to search for them."""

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
        self._queries = [
            q for q in queries if q.identity in self._identities[self._elsewhere(q.camera)]
        ]
        if not self._queries or len(set(self._identities) - {""}) < 2:
            raise BadDataset("the gallery needs two identities, and a query's on another camera")

    def table(self) -> list[Row]:
        """The paper's table if the embedder cuts parts, or else that of occlusions."""
        stored = embed_all(self._embedder, self._gallery, self._report)
        return list(self._parts(stored) if self._embedder.parser else self._occlusions(stored))

    def _parts(self, stored: Vectors) -> Iterator[Row]:
        """Each combination of streams by `confusion`, against the best of them alone."""
        asked = embed_all(self._embedder, self._queries, self._report)
        subsets = [c for n in range(len(PARTS)) for c in itertools.combinations(PARTS, n + 1)]
        methods = [NONE, RANKED, *(replace(CONFUSION, only_stream=each) for each in subsets)]
        plain, ranked, *fused = self._by_search(stored, [(asked, each) for each in methods])
        hits = dict(zip(subsets, fused, strict=True))
        aided = {part: hits[(part,)] for part in PARTS}
        alone = {p: self._by_average(stored[:, [s]], asked[:, [s]]) for s, p in enumerate(PARTS)}

        def against_best(chosen: Sequence[str], these: Hits) -> Row:
            # The full crop makes the shortlist. Where it is not fused, both sides get that help.
            rivals = alone if "full" in chosen else aided
            return self._against(max((rivals[p] for p in chosen), key=np.count_nonzero), these)

        for part in PARTS:
            yield {
                "streams": part,
                "top-1": _percent(aided[part]),
                "unaided": _percent(alone[part]),
            }
        for chosen in subsets[len(PARTS) :]:
            yield {"streams": " + ".join(chosen)} | against_best(chosen, hits[chosen])
        averaged = self._by_average(stored, asked)
        for method, these in (("none", plain), ("ranked", ranked), ("averaged", averaged)):
            yield {"streams": f"all, {method}"} | against_best(PARTS, these)

    def _occlusions(self, stored: Vectors) -> Iterator[Row]:
        """Each method against `none`, on clean queries and under each kind of occlusion."""
        hidden = {how or "nothing": self._embed_hidden(how) for how in (None, *OCCLUSIONS)}
        searches = list(itertools.product(hidden.values(), (NONE, RANKED, CONFUSION)))
        found = self._by_search(stored, searches).reshape(len(hidden), -1, len(self._queries))
        stripes = Stripes(self._embedder.model.scales)
        bands = _bands(stripes, stored)
        for (how, asked), (plain, ranked, confusion) in zip(hidden.items(), found, strict=True):
            yield {"hidden": how, "method": "none", "top-1": _percent(plain)}
            for method, hits in (
                ("ranked", ranked),
                ("confusion", confusion),
                ("averaged", self._by_average(bands, _bands(stripes, asked))),
            ):
                yield {"hidden": how, "method": method} | self._against(plain, hits)

    def _by_search(self, stored: Vectors, searches: Sequence[Search]) -> Hits:
        """(searches, queries). Each camera's queries go to a gallery of the other cameras' crops.

        A filter would not do: the tables would still learn from a query's neighboring frames.
        """
        hits, done = np.zeros((len(searches), len(self._queries)), bool), 0
        for camera in dict.fromkeys(query.camera for query in self._queries):
            rows = [row for row, query in enumerate(self._queries) if query.camera == camera]
            with self._enrolled(stored, np.flatnonzero(self._elsewhere(camera))) as gallery:
                for row in rows:
                    for place, (asked, options) in enumerate(searches):
                        embedding, model = asked[row, None], self._embedder.model.id
                        [ranking] = gallery.search(embedding, options, model=model)
                        hits[place, row] = _answer(ranking) == self._queries[row].identity
                    self._report("searching", done := done + 1, len(self._queries))
        return hits

    @contextmanager
    def _enrolled(self, stored: Vectors, rows: Integers) -> Iterator[Gallery]:
        model = self._embedder.model
        with tempfile.TemporaryDirectory() as folder, Galleries(folder) as galleries:
            gallery = galleries.create("trial", model, parser=self._embedder.parser)
            for start in range(0, len(rows), BLOCK):
                block = rows[start : start + BLOCK]
                new = [NewCrop(self._gallery[r].identity, self._gallery[r].camera) for r in block]
                gallery.enroll(stored[block], new, model=model.id)
            gallery.search(stored[:1], CONFUSION, model=model.id)  # Asks for thorough tables.
            gallery.tend()
            yield gallery

    def _by_average(self, stored: Vectors, asked: Vectors) -> Hits:
        """The control: the crop whose streams are most similar on average, of all the gallery.

        Both are (crops, streams, dimensions). Only the streams that two crops both have count.
        """
        hits, held = [], stored.any(2).astype(np.float32)
        for start in range(0, len(asked), BLOCK):
            block = asked[start : start + BLOCK]
            sums = sum(similarities(block[:, s], stored[:, s]) for s in range(stored.shape[1]))
            counts = np.matmul(block.any(2), held.T)
            means = np.where(counts > 0, sums / counts.clip(min=1), -np.inf)
            for query, row in zip(self._queries[start:], means, strict=False):
                row[~self._elsewhere(query.camera)] = -np.inf
                best = row.argmax()
                hits.append(row[best] > -np.inf and self._identities[best] == query.identity)
        return np.array(hits)

    def _embed_hidden(self, how: Occlusion | None) -> Vectors:
        """What hides a query comes from a gallery crop of someone else."""
        random, blocks = np.random.default_rng(0), []
        for start in range(0, len(self._queries), BLOCK):
            queries = self._queries[start : start + BLOCK]
            pixels = self._embedder.read([query.file for query in queries])
            for row, query in enumerate(queries):
                if how is None:
                    break
                strangers = np.flatnonzero(~np.isin(self._identities, ["", query.identity or ""]))
                [other] = self._embedder.read([self._gallery[int(random.choice(strangers))].file])
                pixels[row] = hide(pixels[row], other, how, random)
            blocks.append(self._embedder.engine.embed(pixels))
            self._report("embedding", start + len(queries), len(self._queries))
        return np.concatenate(blocks)

    def _elsewhere(self, camera: str | None) -> Hits:
        return np.asarray(self._cameras != camera)

    def _against(self, control: Hits, hits: Hits) -> Row:
        """The paired gain, with half the width of its 95% interval.

        One person's queries tend to gain or lose together, so it is people that are counted.
        """
        gains = hits.astype(float) - control
        _, people = np.unique(
            [query.identity or "" for query in self._queries], return_inverse=True
        )
        totals = np.bincount(people, gains - gains.mean())
        variance = totals @ totals * len(totals) / max(1, len(totals) - 1)
        return {
            "top-1": _percent(hits),
            "gain": _percent(gains),
            "±": round(196 * float(np.sqrt(variance)) / len(gains), 2),
            "errors removed": round(100 * float(gains.sum()) / max(1, int((~control).sum())), 1),
        }


def _answer(ranking: Ranking) -> str | None:
    """The first match. A stream alone gives its own first choice, as in the paper."""
    votes = ranking.fusion.streams if ranking.fusion else []
    return (
        votes[0].identity if len(votes) == 1 and votes[0].crop_id else ranking.matches[0].identity
    )


def _bands(stripes: Stripes, embeddings: Vectors) -> Vectors:
    """(crops, bands, dimensions) at unit length. A band with fewer bins is padded with zeros."""
    streams = stripes.bins[1:] if len(stripes.bins) > 1 else stripes.bins
    bins = embeddings.reshape(len(embeddings), streams.shape[1], -1)
    bands = np.zeros(
        (len(bins), len(streams), int(streams.sum(1).max()) * bins.shape[2]), np.float16
    )
    for place, held in enumerate(streams):
        band = bins[:, held > 0].reshape(len(bins), -1).astype(np.float32)
        length = np.linalg.norm(band, axis=1, keepdims=True).clip(1e-12)
        bands[:, place, : band.shape[1]] = band / length
    return bands


def _percent(hits: NDArray[np.generic]) -> float:
    return round(100 * float(np.mean(hits.astype(float))), 2)
