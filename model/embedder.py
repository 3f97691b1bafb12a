"""Embeddings without a server."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from . import images
from .engines import IN_FLIGHT, Embeddings, open_engine
from .folder import DEFAULT_MODEL, Model
from .parts import KEPT, PARSER, PartsEngine


class Embedder:
    """A model on the best engine for a device. Any number of threads may use it."""

    def __init__(
        self,
        model: Model | str | Path = DEFAULT_MODEL,
        device: str = "auto",
        *,
        parts: bool = False,
    ) -> None:
        """With `parts`, it embeds for a gallery that was made with its `parser`."""
        self.model = model if isinstance(model, Model) else Model.load(model)
        self.engine = open_engine(self.model, device)
        self.parser = Model.load(PARSER, task="parse") if parts else None
        self.shape: tuple[int, ...] = (self.model.dimensions,)
        """That of one crop's embedding. With `parts` it is (4, dimensions)."""
        if self.parser:
            cutter = open_engine(self.parser, device)
            self.engine = PartsEngine(self.engine, cutter, self.parser.architecture)
            self.shape = (1 + len(KEPT), *self.shape)

    def embed(self, files: Sequence[images.File]) -> Embeddings:
        """(files, *shape), for image files given by path or by content."""
        embeddings = np.empty((len(files), *self.shape), np.float32)

        def fill(start: int) -> None:
            batch = slice(start, start + self.engine.batch)
            embeddings[batch] = self.engine.embed(self.read(files[batch]))

        # One thread more than the device needs, so that one is always free to decode.
        with ThreadPoolExecutor(IN_FLIGHT + 1, "embedder") as threads:
            list(threads.map(fill, range(0, len(files), self.engine.batch)))
        return embeddings

    def read(self, files: Sequence[images.File]) -> images.Pixels:
        """The pixels that the engine takes."""
        return images.read_for(self.model.architecture, files)
