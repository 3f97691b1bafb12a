"""What fusion with `stripes` costs, on Market-1501's gallery."""

import statistics
import tempfile
import time
from pathlib import Path

import typer

from hpm_reid.index import Galleries, SearchOptions
from hpm_reid.model import Embedder
from hpm_reid.model.folder import DEFAULT_MODEL

from .sets import People

METHODS = [SearchOptions(fusion=method) for method in ("none", "ranked", "confusion")]
QUERIES = 500


def main(market: Path, cache: Path, model: str = DEFAULT_MODEL) -> None:
    embedder = Embedder(model)
    people, made_by = People.market(market, embedder, cache), embedder.model.id
    with tempfile.TemporaryDirectory() as folder, Galleries(folder) as galleries:
        gallery = galleries.create("market", embedder.model)
        gallery.enroll(people.embeddings[people.gallery], people.new(people.gallery), model=made_by)
        gallery.tend()
        gallery.search(people.embeddings[:1], METHODS[-1], model=made_by)
        start = time.perf_counter()
        gallery.tend()
        print(f"fitting the confusion tables on every crop: {time.perf_counter() - start:.0f} s")
        seconds: dict[str, list[float]] = {options.fusion: [] for options in METHODS}
        for turn, row in enumerate(people.queries[:: len(people.queries) // QUERIES]):
            # The methods take turns at going first, and so at finding the caches cold.
            for options in METHODS[turn % 3 :] + METHODS[: turn % 3]:
                start = time.perf_counter()
                gallery.search(people.embeddings[row][None], options, model=made_by)
                seconds[options.fusion].append(time.perf_counter() - start)
    for method, each in seconds.items():
        print(f"a search by vector, {method}: mean {1000 * statistics.mean(each):.2f} ms")


if __name__ == "__main__":
    typer.run(main)
