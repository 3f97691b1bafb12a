"""What the sections of one run share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from hpm_reid.index import Galleries
from hpm_reid.model import Embedder, Model, datasets
from hpm_reid.model.datasets import LabeledCrop
from hpm_reid.service.settings import DEFAULT_GALLERY

from .processes import HPM_REID, Server, running
from .sets import People

GALLERY = f"/v1/galleries/{DEFAULT_GALLERY}"

Crops = Sequence[LabeledCrop]


@dataclass(frozen=True)
class Conditions:
    market: Path
    model_name: str
    device: str
    cache: Path
    scratch: Path
    seconds: float
    """How long one cell of a table is measured for."""
    identities: int
    """How many of them accuracy is measured on. 0 is the whole set."""

    @cached_property
    def model(self) -> Model:
        return Model.load(self.model_name)

    @cached_property
    def embedder(self) -> Embedder:
        return Embedder(self.model, self.device)

    @cached_property
    def people(self) -> People:
        return People.market(self.market, self.embedder, self.cache)

    @cached_property
    def subset(self) -> tuple[Crops, Crops]:
        """The queries and the gallery that accuracy is measured on."""
        queries, gallery = datasets.evaluation_split(self.market)
        if not self.identities:
            return queries, gallery
        everyone = sorted({crop.identity for crop in queries if crop.identity})
        chosen = set(np.random.default_rng(0).permutation(everyone)[: self.identities])
        asked, held = ([c for c in crops if c.identity in chosen] for crops in (queries, gallery))
        return asked, held

    def describe_subset(self) -> str:
        queries, gallery = self.subset
        sizes = f"{len(queries):,} queries and {len(gallery):,} gallery crops"
        if not self.identities:
            return f"Accuracy is on the whole set: {sizes}."
        return (
            f"Accuracy is on {len({crop.identity for crop in queries})} identities, drawn at "
            f"random and the same in every row, with no distractors: {sizes}. "
            "That is easier than the whole set, and does not compare with published figures."
        )

    @cached_property
    def data(self) -> Path:
        """A data folder that holds the whole gallery, enrolled from its vectors and calibrated."""
        folder, people = self.scratch / "whole", self.people
        with Galleries(folder) as galleries:
            gallery = galleries.create(DEFAULT_GALLERY, self.model)
            rows = people.gallery
            gallery.enroll(people.embeddings[rows], people.new(rows), model=self.model.id)
            gallery.tend()
        return folder

    @contextmanager
    def serving(self, data: Path) -> Iterator[Server]:
        options = ["--data-dir", data, "--model", self.model_name, "--device", self.device]
        with running([HPM_REID, "serve", *options]) as server:
            yield server
