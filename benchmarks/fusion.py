"""What fusion with `stripes` costs: in a search, and in fitting the confusion tables."""

import statistics
import tempfile
import time
import tracemalloc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import typer

from hpm_reid.index import Galleries, Gallery, NewCrop, SearchOptions
from hpm_reid.index.records import Vectors
from hpm_reid.model import Embedder, Model
from hpm_reid.model.folder import DEFAULT_MODEL
from hpm_reid.model.occlusions import OCCLUSIONS, hide

from . import tables
from .sets import People, Rows
from .synthetic import Synthetic

METHODS = [SearchOptions(fusion=method) for method in ("none", "ranked", "confusion")]
QUERIES = 500
IDENTITIES = (400, 4000)
CROPS_EACH = 4
"""So that the larger gallery is still fitted on every crop."""


def main(market: Path, cache: Path, model: str = DEFAULT_MODEL) -> None:
    embedder = Embedder(model)
    people = People.market(market, embedder, cache)
    report_times(embedder, people)
    report_memory(embedder.model, people)


def report_times(embedder: Embedder, people: People) -> None:
    rows = people.queries[:: len(people.queries) // QUERIES]
    queries = {"whole": people.embeddings[rows], "half hidden": _hidden(embedder, people, rows)}
    crops = people.embeddings[people.gallery], people.new(people.gallery)
    with _about_to_fit(embedder.model, *crops) as gallery:
        start = time.perf_counter()
        gallery.tend()
        note = f"Fitting the tables on every crop took {time.perf_counter() - start:.0f} s."
        tables.begin("A search by vector, mean ms", note, "Queries", *(m.fusion for m in METHODS))
        for name, embeddings in queries.items():
            seconds: dict[str, list[float]] = {options.fusion: [] for options in METHODS}
            for turn, embedding in enumerate(embeddings):
                # The methods take turns at going first, and so at finding the caches cold.
                for options in METHODS[turn % 3 :] + METHODS[: turn % 3]:
                    start = time.perf_counter()
                    gallery.search(embedding[None], options, model=embedder.model.id)
                    seconds[options.fusion].append(time.perf_counter() - start)
            tables.row(name, *(1000 * statistics.mean(each) for each in seconds.values()))


def report_memory(model: Model, people: People) -> None:
    note = f"The peak that Python and NumPy hold. A synthetic identity has {CROPS_EACH} crops."
    tables.begin("Fitting the tables", note, "Identities", "MiB")
    for identities in IDENTITIES:
        rows = slice(0, identities * CROPS_EACH)
        made = Synthetic(people, model.scales, rows.stop, CROPS_EACH)
        with _about_to_fit(model, made.embeddings(rows), made.crops(rows)) as gallery:
            tracemalloc.start()
            gallery.tend()
            tables.row(identities, tracemalloc.get_traced_memory()[1] / 2**20)
            tracemalloc.stop()


@contextmanager
def _about_to_fit(model: Model, embeddings: Vectors, crops: Sequence[NewCrop]) -> Iterator[Gallery]:
    """A gallery whose only upkeep left is to fit the tables on every crop."""
    with tempfile.TemporaryDirectory() as folder, Galleries(folder) as galleries:
        gallery = galleries.create("fused", model)
        gallery.enroll(embeddings, crops, model=model.id)
        gallery.tend()
        gallery.search(embeddings[:1], METHODS[-1], model=model.id)
        yield gallery


def _hidden(embedder: Embedder, people: People, rows: Rows) -> Vectors:
    """In each of the ways by turns."""
    random, pixels = np.random.default_rng(0), embedder.read([people.crops[r].path for r in rows])
    pairs = enumerate(zip(pixels, pixels[::-1], strict=True))
    hidden = [hide(*pair, OCCLUSIONS[turn % len(OCCLUSIONS)], random) for turn, pair in pairs]
    return embedder.engine.embed(np.stack(hidden))


if __name__ == "__main__":
    typer.run(main)
