import io
import struct

import numpy as np
import pytest
from PIL import ExifTags, Image

from hpm_reid.model import figures, images
from hpm_reid.model.errors import BadBox, BadImage, ImageTooLarge, UnsupportedImage
from hpm_reid.model.images import Box

PICTURE = Image.open(io.BytesIO(figures.draw(3))).convert("RGB")
GRAY = PICTURE.convert("L")
PALETTE = PICTURE.quantize(256)
DEEP = np.asarray(GRAY).astype(np.uint16) * 257
BLACK_IS_0, WHITE_IS_0 = (struct.pack("<HHII", 262, 3, 1, value) for value in (1, 0))
LOSSLESS = {"PNG": {}, "BMP": {}, "TIFF": {}, "WEBP": {"lossless": True}}
LOSSY = {"JPEG": {"quality": 95, "subsampling": 0}, "AVIF": {"quality": 95, "subsampling": "4:4:4"}}


def saved(picture, format, **options):
    file = io.BytesIO()
    picture.save(file, format, **(LOSSLESS | LOSSY).get(format, {}), **options)
    return file.getvalue()


def distance(file, plain):
    """The mean difference in levels between what a file decodes to and a plain picture."""
    decoded = images.decode(images.inspect(file))
    assert decoded.mode == "RGB"
    return np.abs(np.asarray(decoded, float) - np.asarray(plain.convert("RGB"))).mean()


def tolerance(format):
    return 2 if format in LOSSY else 0


@pytest.mark.parametrize("format", images.FORMATS)
@pytest.mark.parametrize("picture", [PICTURE, GRAY], ids=["color", "gray"])
def test_every_format_gives_the_picture(format, picture):
    assert distance(saved(picture, format), picture) <= tolerance(format)


@pytest.mark.parametrize(
    ("format", "variant", "plain"),
    [
        ("PNG", Image.fromarray(DEEP), GRAY),
        ("TIFF", Image.fromarray(DEEP), GRAY),
        ("TIFF", Image.fromarray(DEEP.astype(">u2")), GRAY),
        ("TIFF", Image.fromarray(DEEP.astype(np.float32) / 65535), GRAY),
        ("TIFF", GRAY.convert("F"), GRAY),
        ("TIFF", GRAY.convert("I"), GRAY),
        ("JPEG", PICTURE.convert("CMYK"), PICTURE),
        ("TIFF", PICTURE.convert("CMYK"), PICTURE),
        *[(format, PALETTE, PALETTE) for format in ("PNG", "BMP", "TIFF")],
        *[(format, PICTURE.convert("RGBA"), PICTURE) for format in images.FORMATS[1:]],
        ("PNG", GRAY.convert("LA"), GRAY),
    ],
)
def test_every_mode_gives_the_picture(format, variant, plain):
    assert distance(saved(variant, format), plain) <= tolerance(format)


def test_what_is_transparent_is_white_whatever_lies_under_it():
    layer, plain = PICTURE.convert("RGBA"), PICTURE.copy()
    layer.paste((255, 0, 0, 0), (0, 0, 20, 128))
    plain.paste("white", (0, 0, 20, 128))
    assert distance(saved(layer, "PNG"), plain) == 0


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF", "TIFF"])
@pytest.mark.parametrize(
    ("orientation", "turn"),
    [
        (2, "FLIP_LEFT_RIGHT"),
        (3, "ROTATE_180"),
        (4, "FLIP_TOP_BOTTOM"),
        (5, "TRANSPOSE"),
        (6, "ROTATE_90"),
        (7, "TRANSVERSE"),
        (8, "ROTATE_270"),
    ],
)
def test_exif_turns_the_picture_upright(format, orientation, turn):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    file = saved(PICTURE.transpose(Image.Transpose[turn]), format, exif=exif)
    assert distance(file, PICTURE) <= tolerance(format)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_unreadable_exif_does_not_spoil_a_picture(format):
    file = saved(PICTURE, format, exif=b"Exif\0\0garbagegarbage", dpi=(72, 72))
    assert distance(file, PICTURE) <= tolerance(format)


def test_deep_gray_keeps_its_polarity_and_its_transparency():
    assert (
        distance(saved(Image.fromarray(65535 - DEEP), "TIFF").replace(BLACK_IS_0, WHITE_IS_0), GRAY)
        == 0
    )
    black = Image.fromarray(0 * DEEP)
    assert distance(saved(black, "PNG", transparency=0), Image.new("L", black.size, 255)) == 0


def test_a_phones_two_picture_jpeg_gives_the_first():
    file = saved(PICTURE, "MPO", save_all=True, append_images=[GRAY], **LOSSY["JPEG"])
    assert distance(file, PICTURE) <= 2


@pytest.mark.parametrize("format", images.FORMATS)
def test_a_truncated_file_is_refused(format):
    file = saved(PICTURE, format)
    with pytest.raises(BadImage, match="truncated"):
        images.read([file[: len(file) * 2 // 3]], 8, 8)


@pytest.mark.parametrize("file", [b"hello", saved(PICTURE, "GIF"), saved(PICTURE, "EPS")])
def test_any_other_file_is_refused(file):
    with pytest.raises(UnsupportedImage, match="not a JPEG"):
        images.inspect(file)


def test_too_many_pixels_are_refused_from_the_header_alone():
    with pytest.raises(ImageTooLarge, match="8000 × 7000"):
        images.inspect(saved(Image.new("1", (8000, 7000)), "PNG")[:100])


def test_a_box_is_clipped_to_the_picture():
    assert images.cut(PICTURE, Box(-5, 10.5, 999, 20.2)).size == (64, 11)


@pytest.mark.parametrize(
    "box", [Box(64, 0, 90, 9), Box(9, 9, 3, 30), Box(3.5, 0, 3.2, 9), Box(0.1, 0.1, 0.6, 1.02)]
)
def test_a_box_that_is_outside_inverted_or_in_fractions_is_refused(box):
    with pytest.raises(BadBox):
        images.cut(PICTURE, box)


def test_a_keepsake_is_small_and_holds_only_pixels():
    exif = Image.Exif()
    exif[ExifTags.Base.Artist] = "secret"
    file = saved(PICTURE.resize((600, 1200)), "JPEG", exif=exif, comment="secret", xmp=b"secret")
    for box in (None, Box(0, 0, 50, 100)):
        kept = images.keepsake(images.cut(images.decode(images.inspect(file)), box))
        assert b"secret" not in kept
        assert images.inspect(kept).size == ((50, 100) if box else (256, 512))
