"""From the files of a request to pixels, on threads, in bounded memory."""

import asyncio
import base64
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

from PIL import Image

from ..model import images
from ..model.architecture import Architecture
from ..model.errors import BadBox, BadImage
from ..model.images import Box, Pixels

Result = TypeVar("Result")

LARGE_IMAGE = 4_000_000


@dataclass(frozen=True)
class Decoded:
    pixels: Pixels
    keepsake: bytes | None


async def run_on(threads: Executor, job: Callable[[], Result]) -> Result:
    return await asyncio.get_running_loop().run_in_executor(threads, job)


class Decoder:
    def __init__(self, threads: int, max_pixels: int) -> None:
        self._max_pixels = max_pixels
        self._small_jobs = ThreadPoolExecutor(threads, "decoder")
        # Each takes hundreds of megabytes, so they go one at a time, and out of the others' way.
        self.large_jobs = ThreadPoolExecutor(1, "large")

    async def decode(
        self, file: str | bytes, boxes: Sequence[Box | None], size: Architecture, *, keep: bool
    ) -> Sequence[Decoded | BadImage]:
        """The crop in each box of one file, which is given as bytes or in base64."""

        def attempt(most_pixels: int) -> Sequence[Decoded | BadImage] | None:
            try:
                image = images.inspect(_content(file), self._max_pixels)
                if image.width * image.height > most_pixels:
                    return None
                picture = images.decode(image)
            except BadImage as error:
                # A new error, since the traceback of this one holds the half-read image.
                return [type(error)(*error.args)] * len(boxes)
            return [_crop(picture, box, size, keep) for box in boxes]

        crops = await run_on(self._small_jobs, lambda: attempt(LARGE_IMAGE))
        if crops is None:
            crops = await run_on(self.large_jobs, lambda: attempt(self._max_pixels))
        assert crops is not None
        return crops

    def close(self) -> None:
        for threads in (self._small_jobs, self.large_jobs):
            threads.shutdown(cancel_futures=True)


def _crop(
    picture: Image.Image, box: Box | None, size: Architecture, keep: bool
) -> Decoded | BadImage:
    try:
        crop = images.cut(picture, box)
    except BadBox as error:
        return BadBox(*error.args)
    keepsake = images.keepsake(crop) if keep else None
    return Decoded(images.resize(crop, size.height, size.width), keepsake)


def _content(file: str | bytes) -> bytes:
    if isinstance(file, bytes):
        return file
    text = file.partition(",")[2] if file.startswith("data:") else file
    try:
        packed = text.encode("ascii").translate(bytes.maketrans(b"-_", b"+/"), b"= \t\r\n")
        return base64.b64decode(packed + b"=" * (-len(packed) % 4), validate=True)
    except ValueError:
        raise BadImage("the image is not base64; the service fetches no URL or path") from None
