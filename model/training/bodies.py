"""People with labeled pixels, from the two public sets that train the body parser."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import scipy.io
from numpy.typing import NDArray
from PIL import Image

from ..architecture import REGIONS
from ..errors import BadDataset
from ..images import Pixels

# A pixel's label has one bit for each region that it may belong to.
BACKGROUND, REST, MIDDLE, LOWER = (1 << region for region in range(len(REGIONS)))
PERSON = REST | MIDDLE | LOWER

CLOTHES = {
    BACKGROUND: "null",
    REST: "accessories bag earrings glasses hair hat purse sunglasses wallet",
    MIDDLE: "blazer blouse bra bracelet cape cardigan gloves hoodie intimate jacket jumper "
    "necklace ring scarf shirt sweater sweatshirt t-shirt tie top vest watch",
    LOWER: "boots clogs flats heels jeans leggings loafers panties pants pumps sandals shoes "
    "shorts skirt sneakers socks stockings tights wedges",
}
# Skin, dresses, coats and suits are divided at these shares of a person's height.
NECK, HIPS = 0.17, 0.54

HEIGHT, WIDTH = 192, 96
MARGIN = 1.3
"""A sample is this many times as tall as its person, which leaves room to move the crop."""

Labels = NDArray[np.uint8]
Body = tuple[Pixels, Labels]


def clothing_co_parsing(folder: Path) -> Iterator[Body]:
    """Fashion photos with a label for each garment (Yang et al., 2014)."""
    annotations = _found(folder, "annotations/pixel-level/*.mat")
    names = [name[0] for name in scipy.io.loadmat(folder / "label_list.mat")["label_list"][0]]
    bits = {name: bit for bit, group in CLOTHES.items() for name in group.split()}
    table = np.array([bits.get(name, 0) for name in names], np.uint8)
    for path in annotations:
        garments = scipy.io.loadmat(path)["groundtruth"]
        rows = np.flatnonzero(garments.any(1))
        if not len(rows):  # The published set has photos with nothing labeled.
            continue
        depth = (np.arange(len(garments))[:, None] - rows[0]) / len(rows)
        head = (garments == names.index("skin")) & (depth < NECK)
        by_depth = np.where(head, REST, np.where(depth < HIPS, MIDDLE, LOWER))
        labels = np.where(table[garments], table[garments], by_depth).astype(np.uint8)
        yield _cut(folder / "photos" / f"{path.stem}.jpg", labels, garments > 0)


def penn_fudan(folder: Path) -> Iterator[Body]:
    """Street scenes with a mask for each person, and no parts (Wang et al., 2007)."""
    for path in _found(folder, "**/PedMasks/*_mask.png"):
        people = np.asarray(Image.open(path))
        photo = path.parents[1] / "PNGImages" / path.name.replace("_mask", "")
        for person in np.unique(people)[1:]:
            labels = np.where(people == person, PERSON, BACKGROUND).astype(np.uint8)
            yield _cut(photo, labels, people == person)


def _found(folder: Path, pattern: str) -> list[Path]:
    if not (paths := sorted(folder.glob(pattern))):
        raise BadDataset(f"{folder} holds no {pattern}")
    return paths


def _cut(photo: Path, labels: Labels, person: NDArray[np.bool_]) -> Body:
    rows, columns = np.nonzero(person)
    x, y = np.median(columns), (rows.min() + rows.max()) / 2
    reach = MARGIN * np.ptp(rows) / 2
    left, top, right, bottom = map(round, (x - reach / 2, y - reach, x + reach / 2, y + reach))
    pixels = np.asarray(Image.open(photo).convert("RGB"))
    pad = ((round(reach),) * 2,) * 2
    window = np.s_[top + pad[0][0] : bottom + pad[0][0], left + pad[0][0] : right + pad[0][0]]
    picture = Image.fromarray(np.pad(pixels, (*pad, (0, 0)), "edge")[window])
    regions = Image.fromarray(np.pad(labels, pad, constant_values=BACKGROUND)[window])
    return (
        np.asarray(picture.resize((WIDTH, HEIGHT), Image.Resampling.BICUBIC)),
        np.asarray(regions.resize((WIDTH, HEIGHT), Image.Resampling.NEAREST)),
    )
