"""From an image file to the pixels that a network sees. Training and serving both come here."""

import io
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, UnidentifiedImageError

from .architecture import Architecture, Filter
from .errors import BadBox, BadImage, ImageTooLarge, UnsupportedImage

Pixels = NDArray[np.uint8]
File = bytes | str | Path

# Pillow is held to this list because some of its other readers run outside programs.
FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "BMP", "TIFF")
MAX_PIXELS = 50_000_000
KEPT_SIDE = 512
# What sets an image upright, for each EXIF orientation.
TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


@dataclass(frozen=True)
class Box:
    """A rectangle in pixels of the upright image."""

    x1: float
    y1: float
    x2: float
    y2: float


def inspect(data: bytes, max_pixels: int = MAX_PIXELS) -> Image.Image:
    """Read an image's header and check its size, leaving the costly part to `decode`."""
    if not data:
        raise BadImage("the image file is empty")
    try:
        image = Image.open(io.BytesIO(data), formats=FORMATS)
    except UnidentifiedImageError:
        raise UnsupportedImage(
            "the file is not a JPEG, PNG, WebP, AVIF, BMP or TIFF image, "
            "or its header is truncated or damaged"
        ) from None
    except Image.DecompressionBombError:
        raise ImageTooLarge(f"the image has more than {max_pixels:,} pixels") from None
    except Exception as error:  # Pillow's readers raise many types for damaged files.
        raise BadImage("the image file is truncated or damaged") from error
    if image.width * image.height > max_pixels:
        raise ImageTooLarge(
            f"the image is {image.width} × {image.height}, more than {max_pixels:,} pixels"
        )
    return image


def decode(image: Image.Image) -> Image.Image:
    """The picture as a viewer shows it: upright, 8-bit RGB, transparency over white."""
    try:
        image.load()
    except Exception as error:
        raise BadImage("the image file is truncated or damaged") from error
    turn = _turn(image)
    if image.mode in ("I", "F") or image.mode.startswith("I;16"):
        image = _eight_bit(image)
    if image.has_transparency_data:
        layer = image.convert("RGBA")
        image = Image.new("RGB", layer.size, "white")
        image.paste(layer, mask=layer)
    if turn is not None:
        image = image.transpose(turn)
    return image if image.mode == "RGB" else image.convert("RGB")


def cut(picture: Image.Image, box: Box | None) -> Image.Image:
    """The part of a picture inside a box, which is clipped to the picture."""
    if box is None:
        return picture
    if box.x1 >= box.x2 or box.y1 >= box.y2:
        raise BadBox("a box is two corners, not a corner and a size: x1 < x2 and y1 < y2")
    if box.x2 < 2 and box.y2 < 2:
        raise BadBox("a box is in pixels, not in fractions of the image")
    left, top = max(0, math.floor(box.x1)), max(0, math.floor(box.y1))
    right, bottom = min(picture.width, math.ceil(box.x2)), min(picture.height, math.ceil(box.y2))
    if left >= right or top >= bottom:
        raise BadBox(f"the box holds no pixel of the {picture.width} × {picture.height} image")
    return picture.crop((left, top, right, bottom))


def resize(picture: Image.Image, height: int, width: int, filter: Filter = "bicubic") -> Pixels:
    """(height, width, 3), whatever the picture's own proportions."""
    resampling = Image.Resampling[filter.upper()]
    return np.asarray(picture.resize((width, height), resampling, reducing_gap=3))


def read(files: Sequence[File], height: int, width: int, filter: Filter = "bicubic") -> Pixels:
    """(files, height, width, 3), for files of one crop each, given by path or by content."""
    pixels = np.empty((len(files), height, width, 3), np.uint8)
    for row, file in enumerate(files):
        name, data = (
            (f"file {row}", file) if isinstance(file, bytes) else (file, Path(file).read_bytes())
        )
        try:
            pixels[row] = resize(decode(inspect(data)), height, width, filter)
        except BadImage as error:
            raise type(error)(f"{name}: {error}") from error
    return pixels


def read_for(architecture: Architecture, files: Sequence[File]) -> Pixels:
    """The files as one network takes them."""
    return read(files, architecture.height, architecture.width, architecture.filter)


def keepsake(picture: Image.Image) -> bytes:
    """The JPEG that a gallery stores: pixels alone, and at most `KEPT_SIDE` a side."""
    if max(picture.size) > KEPT_SIDE:
        shrink = KEPT_SIDE / max(picture.size)
        width, height = (max(1, round(side * shrink)) for side in picture.size)
        picture = Image.fromarray(resize(picture, height, width))
    file = io.BytesIO()
    # Pillow drops EXIF and XMP by itself, but would carry a comment over.
    picture.save(file, "JPEG", quality=95, subsampling=0, comment=b"")
    return file.getvalue()


def _turn(image: Image.Image) -> Image.Transpose | None:
    """Pillow's `exif_transpose` also writes the EXIF data back, and fails on any flaw in it."""
    try:
        return TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # A viewer shows such a picture as it lies.
        return None


def _eight_bit(image: Image.Image) -> Image.Image:
    """Scale deep gray down; Pillow's own conversion clips it."""
    levels = np.nan_to_num(np.asarray(image, dtype=np.float32))
    white = 65535
    if image.mode in ("I", "F"):  # These have no range of their own.
        white = next((top for top in (1, 255) if levels.max() < 1.5 * top), white)
    gray = np.rint(levels * (255 / white)).clip(0, 255).astype(np.uint8)
    if getattr(image, "tag_v2", {}).get(ExifTags.Base.PhotometricInterpretation) == 0:
        gray = 255 - gray  # In such a TIFF, zero is white.
    if "transparency" in image.info:
        gray[levels == image.info["transparency"]] = 255
    return Image.fromarray(gray)
