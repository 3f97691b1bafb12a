"""The `parts` streams: a crop with all but some of its body painted out."""

from collections.abc import Iterator

import numpy as np
from PIL import Image

from . import images
from .architecture import PARSER_STRIDE, REGIONS, Architecture
from .engines import Embeddings, Engine
from .images import Pixels

PARSER = "body-parser"
KEPT = {
    "foreground": ("rest", "middle", "lower"),
    "middle": ("middle",),
    "lower": ("lower",),
}
"""The regions that each stream keeps. The fourth stream is the full crop."""
SELECTION = np.array([[region in kept for region in REGIONS] for kept in KEPT.values()], np.float32)
PAINT = (124, 116, 104)
"""ImageNet's mean color, which a backbone sees as zero."""
SMALLEST_PART = 0.03
"""A part that covers less of the crop than this has not been found."""


class PartsEngine:
    """An engine behind a body parser."""

    def __init__(self, engine: Engine, parser: Engine, parser_architecture: Architecture) -> None:
        self._engine, self._parser, self._size = engine, parser, parser_architecture
        self.name, self.batch = engine.name, max(1, engine.batch // (1 + len(KEPT)))

    def embed(self, pixels: Pixels) -> Embeddings:
        """(crops, 4, dimensions): the full crop's embedding, then each part's, or zeros."""
        size = self._size.height, self._size.width
        small = np.stack([images.resize(Image.fromarray(crop), *size) for crop in pixels])
        parsed = zip(pixels, self._parser.embed(small), strict=True)
        views = [view for crop, map_ in parsed for view in (crop, *cut(crop, map_, self._size))]
        embedded = self._engine.embed(np.stack([view for view in views if view is not None]))
        streams = np.zeros((len(views), embedded.shape[1]), np.float32)
        streams[[view is not None for view in views]] = embedded
        return streams.reshape(len(pixels), 1 + len(KEPT), -1)


def cut(pixels: Pixels, parsed: Embeddings, parser: Architecture) -> Iterator[Pixels | None]:
    """Each stream's view of one crop, given the parser's output for it. None is a missing part."""
    regions = parsed.reshape(len(REGIONS), -1)
    picture = Image.fromarray(pixels)
    for shares in SELECTION @ (regions / regions.sum(0)):
        if np.mean(shares > 0.5) < SMALLEST_PART:
            yield None
            continue
        cells = np.uint8(255 * shares.reshape(-1, parser.width // PARSER_STRIDE))
        mask = Image.fromarray(np.asarray(cells)).resize(picture.size, Image.Resampling.BILINEAR)
        yield np.asarray(Image.composite(picture, Image.new("RGB", picture.size, PAINT), mask))
