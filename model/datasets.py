"""Labeled crops on disk: Market-style names, or one folder per identity."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from .errors import BadDataset

SUFFIXES = frozenset({".avif", ".bmp", ".jpeg", ".jpg", ".png", ".tif", ".tiff", ".webp"})
HIDDEN = (".", "__MACOSX")
MARKET_NAME = re.compile(r"(?P<identity>-1|\d+)_c(?P<camera>\d+)")
MARKET_JUNK, MARKET_DISTRACTOR = "-1", "0000"
SPLIT_NAME = re.compile(r"(bounding_box_)?(train|test|val)|query|gallery", re.IGNORECASE)


@dataclass(frozen=True)
class LabeledCrop:
    path: Path
    identity: str | None
    """None for a distractor, which is nobody."""
    camera: str | None
    content: bytes | None = field(default=None, repr=False)
    """The image of a crop that is not on disk, whose path is then only a name."""

    @property
    def file(self) -> bytes | Path:
        return self.path if self.content is None else self.content


def image_files(folder: Path) -> list[Path]:
    """Every image in and below a folder, in a fixed order."""
    if not folder.is_dir():
        raise BadDataset(f"{folder} is not a folder")
    paths = sorted(path for path in _files(folder) if path.suffix.lower() in SUFFIXES)
    if not paths:
        raise BadDataset(f"{folder} holds no images")
    return paths


def scan(folder: Path) -> list[LabeledCrop]:
    """The crops in a folder, in a fixed order, without Market's junk."""
    for inner in (*folder.glob("*/query"), *folder.glob("*/bounding_box_train")):
        raise BadDataset(f"{inner.parent} is a data set, not an identity; give that folder")
    crops = [crop for path in image_files(folder) if (crop := label(path, folder))]
    if not crops:
        raise BadDataset(f"{folder} holds only junk, whose identity is {MARKET_JUNK}")
    # One such name may well be a person's.
    splits = sorted(filter(SPLIT_NAME.fullmatch, {crop.identity or "" for crop in crops}))
    if len(splits) > 1:
        raise BadDataset(
            f"in {folder}, {' and '.join(splits)} are parts of a data set, not identities; "
            "give one of them, or name a test set's two folders query and gallery"
        )
    return crops


def training_split(folder: Path) -> list[LabeledCrop]:
    """The crops to train on. In a Market-style set that is never the query or gallery folder."""
    splits = [path for name in ("bounding_box_train", "train") if (path := folder / name).is_dir()]
    if not splits and (folder / "query").is_dir():
        raise BadDataset(f"{folder} has a query folder, but no bounding_box_train or train folder")
    return [crop for crop in scan(splits[0] if splits else folder) if crop.identity is not None]


def evaluation_split(folder: Path) -> tuple[list[LabeledCrop], list[LabeledCrop]]:
    """The queries and the gallery.

    A folder that is not split in two serves as both: each crop is then a query for the others.
    """
    if not (folder / "query").is_dir():
        crops = scan(folder)
        return crops, crops
    splits = [path for name in ("gallery", "bounding_box_test") if (path := folder / name).is_dir()]
    if not splits:
        raise BadDataset(f"{folder} has a query folder, but no gallery or bounding_box_test folder")
    return scan(folder / "query"), scan(splits[0])


def label(path: Path, folder: Path) -> LabeledCrop | None:
    market = MARKET_NAME.match(path.name)
    camera = str(int(market["camera"])) if market else None
    if path.parent != folder:
        identity = path.relative_to(folder).parts[0]
        return None if market and identity == MARKET_JUNK else LabeledCrop(path, identity, camera)
    if not market:
        raise BadDataset(
            f"cannot tell who {path} shows; put it in a folder named for its identity, "
            "or name it like 0002_c1s1_000451_03.jpg"
        )
    identity = market["identity"]
    if identity == MARKET_JUNK:
        return None
    return LabeledCrop(path, None if identity == MARKET_DISTRACTOR else identity, camera)


def _files(folder: Path) -> Iterator[Path]:
    """Links are followed, but no folder is entered twice, since they may go in a circle."""
    entered = set[Path]()
    for place, inner, names in os.walk(folder, followlinks=True):
        if (real := Path(place).resolve()) in entered:
            inner.clear()
            continue
        entered.add(real)
        inner[:] = sorted(name for name in inner if not name.startswith(HIDDEN))
        yield from (Path(place, name) for name in names if not name.startswith(HIDDEN))
