"""Real people as requests bring them: in crops, in the boxes of 1080p frames, or as vectors."""

import io
from itertools import cycle, islice
from typing import Any, Literal

import numpy as np
from PIL import Image

from .load import Call, call
from .sets import People

Form = Literal["crops", "frames", "vectors"]

CAMERA = "benchmark"
"""What a measurement adds to a gallery has this camera, by which it is erased again."""
FRAME = (1920, 1080)
BOXES = [(x, y, x + 160, y + 400) for y in (60, 600) for x in range(40, 1920, 240)]
MOST_CROPS = 256
FORMS = f"Crops are JPEG files of 64 × 128, and frames of 1080p with up to {len(BOXES)} boxes."


class Samples:
    def __init__(self, people: People) -> None:
        rows = np.resize(np.random.default_rng(0).permutation(people.queries), MOST_CROPS)
        self.files = [people.crops[row].path.read_bytes() for row in rows]
        self.vectors = people.embeddings[rows].astype(float).round(7).tolist()
        self.frames = [
            _frame(self.files[n : n + len(BOXES)]) for n in range(0, MOST_CROPS, len(BOXES))
        ]

    def calls(self, path: str, form: Form, crops: int) -> list[Call]:
        """Requests of so many crops each, with no crop in two of them."""
        starts = range(0, MOST_CROPS - crops + 1, crops)
        return [
            call("POST", path, params={"camera": CAMERA}, **self._body(form, start, crops))
            for start in starts
            if form != "frames" or start % len(BOXES) == 0
        ]

    def _body(self, form: Form, start: int, crops: int) -> dict[str, Any]:
        own = slice(start, start + crops)
        if form == "crops":
            return {"files": [("image", file) for file in self.files[own]]}
        if form == "vectors":
            return {"json": {"crops": [{"embedding": vector} for vector in self.vectors[own]]}}
        boxes = [",".join(map(str, box)) for box in islice(cycle(BOXES), crops)]
        return {"files": {"image": self.frames[start // len(BOXES)]}, "data": {"box": boxes}}


def _frame(files: list[bytes]) -> bytes:
    """Its background is a crop too, so that it is neither blank nor noise to a decoder."""
    pictures = [Image.open(io.BytesIO(file)) for file in files]
    frame, encoded = pictures[0].resize(FRAME), io.BytesIO()
    for picture, (x1, y1, x2, y2) in zip(pictures, BOXES, strict=True):
        frame.paste(picture.resize((x2 - x1, y2 - y1)), (x1, y1))
    frame.save(encoded, "JPEG", quality=90)
    return encoded.getvalue()
