"""From whatever holds a picture to an image file that the service reads."""

import io
import os
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ...model import images
from ...model.errors import BadImage
from ..fields import Corners
from .errors import ClientError

File = str | os.PathLike[str] | bytes
Picture = File | Image.Image | NDArray[Any]
Passing = bytearray | memoryview | IO[bytes]
"""What may be changed, or closed, before its turn to be sent comes."""

# Pillow's own bound. The service has a lower one, which is its to enforce.
MOST_PIXELS = 178_000_000


def from_bgr(pixels: NDArray[Any]) -> Image.Image:
    """The picture in an array as OpenCV gives it. Any other array is taken for RGB."""
    picture = _from_array(pixels)
    bands = picture.split()
    return Image.merge(picture.mode, bands[2::-1] + bands[3:])


def is_passing(given: object) -> bool:
    return isinstance(given, bytearray | memoryview) or hasattr(given, "read")


def held(given: Any) -> Any:
    """The bytes of a `Passing` picture as they are now. Any other stays as it is."""
    if not is_passing(given):
        return given
    try:
        if isinstance(given, io.TextIOBase):
            raise ValueError("it is open for text; open it with 'rb'")
        return bytes(given.read() if hasattr(given, "read") else given)
    except (OSError, ValueError) as error:
        raise _unreadable(error) from error


def read(file: File) -> bytes:
    try:
        return file if isinstance(file, bytes) else Path(file).read_bytes()
    except (OSError, ValueError) as error:
        raise _unreadable(error) from error


def decode(file: File) -> Image.Image:
    return images.decode(images.inspect(read(file)))


def encode(
    picture: Picture, box: Corners | None, decode: Callable[[File], Image.Image] = decode
) -> bytes:
    """A box is cut out here, and without loss, so that the rest of a frame is never sent."""
    try:
        if isinstance(picture, np.ndarray):
            whole = images.decode(_from_array(picture))
        elif isinstance(picture, Image.Image):
            whole = images.decode(picture)
        elif box:
            whole = decode(read(picture))  # By content, as a file may have been rewritten.
        else:
            # Refused here, a stray file is not disclosed, and its batch need not be sent twice.
            images.inspect(content := read(picture), MOST_PIXELS)
            return content
        if 0 in whole.size:
            raise BadImage("the image has no pixels")
        crop = images.cut(whole, images.Box(**dict(box)) if box else None)
    except BadImage as error:
        raise ClientError(error.code, str(error)) from error
    file = io.BytesIO()
    crop.save(file, "PNG", compress_level=1, icc_profile=None)
    return file.getvalue()


def _unreadable(error: Exception) -> ClientError:
    reason = getattr(error, "strerror", None) or error
    return ClientError("unreadable_file", f"the file cannot be read: {reason}")


def _from_array(pixels: NDArray[Any]) -> Image.Image:
    if pixels.dtype != np.uint8 or pixels.ndim < 2 or pixels.shape[2:] not in ((), (3,), (4,)):
        raise ClientError(
            BadImage.code,
            f"an image array is uint8 and (height, width, 3), not {pixels.dtype} and "
            f"{pixels.shape}; a vector goes in InputCrop(embedding=…)",
        )
    return Image.fromarray(pixels)
