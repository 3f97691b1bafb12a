"""Verdicts, adaptation, tracks and counting, through the gallery that the service uses."""

import tempfile
import time
import uuid
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import typer
from numpy.typing import NDArray
from scipy.cluster.hierarchy import DisjointSet

from hpm_reid.index import Filters, Galleries, Gallery, Preferences, Query, Ranking, SearchOptions
from hpm_reid.model import Embedder, Model
from hpm_reid.model.folder import DEFAULT_MODEL

from .sets import People, Rows

RATES = (0.01, 0.05)
SIZES = (10, 100, None)
QUERIES = 150
"""Of strangers, and at most as many of known people, in each split."""
ADAPTED_SPLITS = 4
TRACK = 5
COUNTING_RATES = (0.01, 0.1, 0.2, 0.4)
TENDED_EVERY = 200
"""A service calibrates in the pauses between tracks, of which a replay has none."""
PARTS = ("rates", "adapt", "tracks", "count")


def main(
    market: Path,
    cuhk03: Path,
    cache: Annotated[Path, typer.Argument(help="Where to keep the embeddings between runs.")],
    model: str = DEFAULT_MODEL,
    splits: int = 20,
    part: Annotated[list[str] | None, typer.Option(help=f"Of: {', '.join(PARTS)}.")] = None,
) -> None:
    embedder = Embedder(model)
    sets = People.market(market, embedder, cache), People.cuhk03(cuhk03, embedder, cache)
    with tempfile.TemporaryDirectory() as folder, Galleries(folder) as galleries:
        bench = Bench(galleries, embedder.model, splits)
        for name in part or PARTS:
            for number, people in enumerate(sets):
                rows = list(getattr(bench, name)(people))
                if not number:
                    print(f"\n| Set | {' | '.join(rows[0])} |\n|---|{'---|' * len(rows[0])}")
                for row in rows:
                    print(f"| {people.name} | {' | '.join(row.values())} |", flush=True)


class Bench:
    """Each public method yields the rows of one table."""

    def __init__(self, galleries: Galleries, model: Model, splits: int) -> None:
        self._galleries, self._model, self._splits = galleries, model, splits
        galleries.create("keeps-the-model", model)

    def rates(self, people: People) -> Iterator[dict[str, str]]:
        for size in SIZES:
            for many in (False, True):
                runs = [self._split(people, size, many, seed) for seed in range(self._splits)]
                row = {"Identities": str(size or "half"), "Crops each": "all" if many else "1"}
                for rate, outcomes in zip(RATES, zip(*runs, strict=True), strict=True):
                    matched, found, best = np.mean(outcomes, axis=0)
                    error = 1.96 * np.std(outcomes, axis=0, ddof=1)[0] / np.sqrt(len(outcomes))
                    row[f"Strangers matched at {rate:.0%}"] = (
                        f"{100 * matched:.2f} ± {100 * error:.2f}"
                    )
                    row[f"Found at {rate:.0%} (hindsight)"] = (
                        f"{100 * found:.1f} ({100 * best:.1f})"
                    )
                yield row

    def adapt(self, people: People) -> Iterator[dict[str, str]]:
        """The other half's crops from the queries' cameras are enrolled without identities."""
        hits: list[list[bool]] = [[], []]
        seconds, kept = [], 0
        for seed in range(ADAPTED_SPLITS):
            known, others = people.halves(np.random.default_rng(seed))
            unlabeled = people.of(
                others, np.setdiff1d(np.arange(len(people.crops)), people.gallery)
            )
            queries = people.of(known, people.queries)
            with self._gallery(people, people.of(known, people.gallery)) as gallery:
                new, vectors = people.new(unlabeled, labeled=False), people.embeddings[unlabeled]
                gallery.enroll(vectors, new, model=self._model.id)
                gallery.tend()
                hits[0] += [self._is_right(gallery, people, row[None]) for row in queries]
                start = time.perf_counter()
                kept += gallery.adapt().kept
                seconds.append(time.perf_counter() - start)
                hits[1] += [self._is_right(gallery, people, row[None]) for row in queries]
        yield _paired("as it is", "adapted", *hits) | {
            "Kept": f"{kept} of {ADAPTED_SPLITS}",
            "Seconds": f"{np.median(seconds):.0f}",
        }

    def tracks(self, people: People) -> Iterator[dict[str, str]]:
        """Each track against its own first crop."""
        known, _ = people.halves(np.random.default_rng(0))
        with self._gallery(people, people.of(known, people.gallery)) as gallery:
            tracks = [t for t in _tracks(people) if people.identities[t[0]] in known]
            # Only a track whose person another camera saw can be answered.
            held = people.of(known, people.gallery)
            cameras = {name: set(people.cameras[people.of(name, held)]) for name in known}
            tracks = [
                t for t in tracks if cameras[people.identities[t[0]]] - {people.cameras[t[0]]}
            ]
            hits = [[self._is_right(gallery, people, t[:n]) for t in tracks] for n in (1, TRACK)]
        yield {"Tracks": str(len(tracks))} | _paired("one crop", "the track", *hits)

    def count(self, people: People) -> Iterator[dict[str, str]]:
        """Every track once, in random order, a minute apart."""
        tracks = _tracks(people)
        tracks = [tracks[place] for place in np.random.default_rng(0).permutation(len(tracks))]
        truth = [str(people.identities[track[0]]) for track in tracks]
        opening = datetime(2027, 1, 1, tzinfo=UTC)
        for rate in COUNTING_RATES:
            with self._gallery(people, people.gallery[:0]) as gallery:
                gallery.configure(Preferences(false_match_rate=rate))
                given = []
                for number, track in enumerate(tracks):
                    when = opening + timedelta(minutes=number)
                    new = [
                        replace(crop, track=str(number), captured_at=when)
                        for crop in people.new(track, labeled=False)
                    ]
                    [seen] = gallery.identify(people.embeddings[track], new, model=self._model.id)
                    given.append(seen.identity)
                    if number % TENDED_EVERY == 0:
                        gallery.tend()
                gallery.tend()
                merged = _merged(gallery)
            for then, names in (("", given), (", merged", [merged.get(n, n) for n in given])):
                named = [(name, true) for name, true in zip(names, truth, strict=True) if name]
                right, guesses = _pairs(named), [name for name, _ in named]
                counted = len(set(guesses))
                yield {
                    "`false_match_rate`": f"{rate:g}{then}",
                    "Tracks, people": f"{len(tracks)}, {len(set(truth))}",
                    "Counted": f"{counted} ({counted / len(set(truth)) - 1:+.0%})",
                    "Pairwise precision": f"{100 * right / max(1, _pairs(guesses)):.1f}",
                    "Pairwise recall": f"{100 * right / _pairs(truth):.1f}",
                    "Ambiguous": f"{1 - len(named) / len(tracks):.1%}",
                }

    def _split(
        self, people: People, size: int | None, many: bool, seed: int
    ) -> list[tuple[Any, ...]]:
        """At each rate: strangers matched, known people found, and the latter in hindsight."""
        random = np.random.default_rng(seed)
        known, strangers = people.halves(random)
        held = random.permutation(people.of(known[:size], people.gallery))
        if not many:
            held = held[np.unique(people.identities[held], return_index=True)[1]]
        theirs, others = (
            random.permutation(people.of(names, people.queries))
            for names in (known[:size], strangers)
        )
        outcomes = []
        with self._gallery(people, held) as gallery:
            for rate in RATES:
                gallery.configure(Preferences(false_match_rate=rate))
                of_known, of_strangers = (
                    [self._ask(gallery, people, row[None]) for row in rows[:QUERIES]]
                    for rows in (theirs, others)
                )
                truth = people.identities[theirs[:QUERIES]]
                least = np.quantile(_firsts(of_strangers)[1], 1 - rate, method="weibull")
                names, similarities = _firsts(of_known)
                matched = np.mean([ranking.verdict == "match" for ranking in of_strangers])
                found = np.mean(np.array([r.identity or "" for r in of_known]) == truth)
                outcomes.append(
                    (matched, found, np.mean((names == truth) & (similarities > least)))
                )
        return outcomes

    @contextmanager
    def _gallery(self, people: People, rows: Rows) -> Iterator[Gallery]:
        gallery = self._galleries.create(uuid.uuid4().hex, self._model)
        gallery.enroll(people.embeddings[rows], people.new(rows), model=self._model.id)
        gallery.tend()
        yield gallery
        self._galleries.delete(gallery.name)

    def _ask(self, gallery: Gallery, people: People, track: Rows) -> Ranking:
        """Without the query's own camera, whose near-duplicates would flatter every figure."""
        cameras = people.cameras[track].tolist()
        options = SearchOptions(top_k=1, filters=Filters(exclude_camera=cameras[:1]))
        query = Query(people.embeddings[track], cameras)
        return gallery.search([query], options, model=self._model.id)[0]

    def _is_right(self, gallery: Gallery, people: People, track: Rows) -> bool:
        matches = self._ask(gallery, people, track).matches
        return bool(matches[0].identity == people.identities[track[0]])


def _tracks(people: People) -> list[Rows]:
    """Up to five crops of each identity on each camera. Market's queries are copies of such."""
    rows = people.gallery if people.name != "CUHK03" else np.arange(len(people.crops))
    runs: dict[tuple[str, str], list[int]] = {}
    for row in rows[people.identities[rows] != ""]:
        runs.setdefault((people.identities[row], people.cameras[row]), []).append(row)
    return [np.array(run[:TRACK]) for run in runs.values()]


def _merged(gallery: Gallery) -> dict[str | None, str | None]:
    """The names that would be left if every listed pair of duplicates were merged."""
    sets = DisjointSet()
    for pair in gallery.duplicates(limit=gallery.summary().identities).items:
        for identity in (pair.older, pair.newer):
            sets.add(identity.name)
        sets.merge(pair.older.name, pair.newer.name)
    return {name: sets[name] for name in sets}


def _firsts(rankings: list[Ranking]) -> tuple[NDArray[np.str_], NDArray[np.float64]]:
    firsts = [
        (r.matches[0].identity, r.matches[0].similarity) if r.matches else ("", -1)
        for r in rankings
    ]
    names, similarities = zip(*firsts, strict=True)
    return np.array(names), np.array(similarities)


def _pairs(labels: list[Any]) -> int:
    return sum(count * (count - 1) // 2 for count in Counter(labels).values())


def _paired(first: str, second: str, before: list[bool], after: list[bool]) -> dict[str, str]:
    gains = np.subtract(after, before, dtype=float)
    return {
        f"Rank-1, {first}": f"{100 * np.mean(before):.1f}",
        f"Rank-1, {second}": f"{100 * np.mean(after):.1f}",
        "Errors removed": f"{gains.mean() / max(1e-9, 1 - np.mean(before)):.0%}",
    }


if __name__ == "__main__":
    typer.run(main)
