"""From the files of a request to pixels, on threads, in bounded memory."""

import asyncio
import base64
import math
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass

from PIL import Image

from ..model import images
from ..model.architecture import Architecture
from ..model.errors import BadBox, BadImage
from ..model.images import Box, Pixels

# Those of an image and of its boxes together. A 4K frame with a crowd in it stays under it.
LARGE_JOB_PIXELS = 12_000_000


@dataclass(frozen=True)
class Decoded:
    pixels: Pixels
    keepsake: bytes | None


async def run_on[Result](threads: Executor, job: Callable[[], Result]) -> Result:
    """The job sees the request's id."""
    return await asyncio.get_running_loop().run_in_executor(threads, copy_context().run, job)


class Decoder:
    def __init__(self, threads: int, max_pixels: int) -> None:
        self._max_pixels = max_pixels
        self._small_jobs = ThreadPoolExecutor(threads, "decoder")
        # Each takes hundreds of megabytes, so they go one at a time, and out of the others' way.
        self._large_jobs = ThreadPoolExecutor(1, "large")

    async def decode(
        self,
        file: str | bytes,
        boxes: Sequence[Box | None],
        size: Architecture,
        *,
        keep: bool,
        turn: asyncio.Lock,
    ) -> Sequence[Decoded | BadImage]:
        """The crop in each box of one file, which is given as bytes or in base64.

        The files of a request share a `turn`, so that it queues one large job at a time.
        """
        abandoned = threading.Event()

        def attempt(most_pixels: float) -> Sequence[Decoded | BadImage] | None:
            try:
                image = images.inspect(_content(file), self._max_pixels)
                if _pixels_touched(image, boxes) > most_pixels:
                    return None
                picture = images.decode(image)
            except BadImage as error:
                # A new error, since the traceback of this one holds the half-read image.
                return [type(error)(*error.args)] * len(boxes)
            return [_crop(picture, box, size, keep) for box in boxes if not abandoned.is_set()]

        try:
            crops = await run_on(self._small_jobs, lambda: attempt(LARGE_JOB_PIXELS))
            if crops is None:
                async with turn:
                    crops = await run_on(self._large_jobs, lambda: attempt(math.inf))
        finally:
            abandoned.set()
        assert crops is not None
        return crops

    def close(self) -> None:
        for threads in (self._small_jobs, self._large_jobs):
            threads.shutdown(cancel_futures=True)


def _pixels_touched(image: Image.Image, boxes: Sequence[Box | None]) -> float:
    whole = image.width * image.height
    areas = [abs((box.x2 - box.x1) * (box.y2 - box.y1)) if box else whole for box in boxes]
    return whole + sum(min(whole, area) for area in areas)


def _crop(
    picture: Image.Image, box: Box | None, size: Architecture, keep: bool
) -> Decoded | BadImage:
    try:
        crop = images.cut(picture, box)
    except BadBox as error:
        return BadBox(*error.args)
    keepsake = images.keepsake(crop) if keep else None
    return Decoded(images.resize(crop, size.height, size.width, size.filter), keepsake)


def _content(file: str | bytes) -> bytes:
    if isinstance(file, bytes):
        return file
    text = file.partition(",")[2] if file.startswith("data:") else file
    try:
        packed = text.encode("ascii").translate(bytes.maketrans(b"-_", b"+/"), b"= \t\r\n")
        return base64.b64decode(packed + b"=" * (-len(packed) % 4), validate=True)
    except ValueError:
        raise BadImage("the image is not base64; the service fetches no URL or path") from None
