"""What a foreign embedder takes. Its file does not say, so its owner has to."""

import math
import re
from dataclasses import dataclass
from typing import Literal

from ..architecture import FOREIGN, Architecture, Filter
from ..errors import BadRecipe

Triple = tuple[float, float, float]

SCALINGS = {
    "0-255": "0/1",
    "0-1": "0/255",
    "imagenet": "123.675,116.28,103.53/58.395,57.12,57.375",
}


@dataclass(frozen=True)
class Input:
    height: int
    width: int
    channels: Literal["rgb", "bgr"]
    mean: Triple
    """Taken from the red, green and blue levels of 0 to 255, whatever the order of channels."""
    deviation: Triple
    layout: Literal["nchw", "nhwc"] = "nchw"
    filter: Filter = "bilinear"

    @property
    def shape(self) -> list[int]:
        size = self.height, self.width
        return [1, 3, *size] if self.layout == "nchw" else [1, *size, 3]

    @property
    def scales_levels(self) -> bool:
        return (self.mean, self.deviation) != ((0, 0, 0), (1, 1, 1))

    def architecture(self, dimensions: int) -> Architecture:
        """A pyramid of one stripe, which is the whole embedding."""
        return Architecture(
            backbone=FOREIGN,
            height=self.height,
            width=self.width,
            filter=self.filter,
            mean=_triple([level / 255 for level in self.mean]),
            deviation=_triple([level / 255 for level in self.deviation]),
            scales=(1,),
            bin_dimensions=dimensions,
        )


def parse_size(text: str) -> tuple[int, int]:
    if not (size := re.fullmatch(r"([1-9]\d{0,3})[x×]([1-9]\d{0,3})", text)):
        raise BadRecipe(f"{text!r} is not a size; give the height and then the width, as 256x128")
    return int(size[1]), int(size[2])


def parse_scaling(text: str) -> tuple[Triple, Triple]:
    """The mean and the deviation, from a name or from MEAN/DEVIATION."""
    try:
        mean, deviation = (
            _triple([float(number) for number in numbers.split(",")])
            for numbers in SCALINGS.get(text, text).split("/")
        )
        # A smaller deviation is one for levels of 0 to 1, as training code states it.
        if all(map(math.isfinite, mean + deviation)) and min(deviation) >= 1:
            return mean, deviation
    except ValueError:
        pass
    raise BadRecipe(
        f"{text!r} is not a scaling; use {', '.join(SCALINGS)}, or MEAN/DEVIATION in levels of "
        "0 to 255, each one number or R,G,B; multiply those for 0 to 1 by 255"
    )


def _triple(numbers: list[float]) -> Triple:
    red, green, blue = numbers * 3 if len(numbers) == 1 else numbers
    return red, green, blue
