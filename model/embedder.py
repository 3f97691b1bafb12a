"""Embeddings without a server."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from . import images
from .engines import Embeddings, open_engine
from .folder import DEFAULT_MODEL, Model


class Embedder:
    """A model on the best engine for a device. One thread at a time may use it."""

    def __init__(self, model: Model | str | Path = DEFAULT_MODEL, device: str = "auto") -> None:
        self.model = model if isinstance(model, Model) else Model.load(model)
        self.engine = open_engine(self.model, device)

    def embed(self, files: Sequence[images.File]) -> Embeddings:
        """(files, dimensions), for image files given by path or by content."""
        architecture = self.model.architecture
        embeddings = np.empty((len(files), architecture.dimensions), np.float32)
        for start in range(0, len(files), self.engine.batch):
            batch = slice(start, start + self.engine.batch)
            pixels = images.read_for(architecture, files[batch])
            embeddings[batch] = self.engine.embed(pixels)
        return embeddings
