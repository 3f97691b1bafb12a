"""An evaluation in pictures: its CMC curves, and its worst failures."""

import itertools
import math
from collections.abc import Mapping, Sequence

from PIL import Image, ImageDraw

from . import images
from .datasets import LabeledCrop
from .evaluation import RIVALS, Accuracy, Failure

RANKS = 20
# Okabe and Ito's palette, which readers who are color-blind can tell apart.
COLORS = ("#000000", "#e69f00", "#56b4e9", "#009e73", "#0072b2", "#d55e00", "#cc79a7")
QUERY, WRONG, RIGHT = COLORS[0], COLORS[5], COLORS[3]

WORST, ACROSS = 16, 2
CROP_WIDTH, CROP_HEIGHT = 64, 128
CELL_WIDTH, CELL_HEIGHT = 76, 160


def curves(accuracies: Mapping[str, Accuracy]) -> Image.Image:
    """How many queries are answered within each rank, for each way of ranking."""
    chart = Image.new("RGB", (1600, 1080), "white")  # Twice the size, since Pillow's lines are raw.
    pen = ImageDraw.Draw(chart)
    floor = min(90, 10 * math.floor(min(found.rank(1) for found in accuracies.values()) / 10))

    def place(rank: int, percent: float) -> tuple[float, float]:
        return 130 + 1410 * (rank - 1) / (RANKS - 1), 50 + 910 * (100 - percent) / (100 - floor)

    def write(x: float, y: float, text: str, anchor: str, color: str = "black") -> None:
        pen.text((x, y), text, color, anchor=anchor, font_size=28)

    for percent in range(floor, 101, 10 if floor < 80 else 2):
        pen.line([place(1, percent), place(RANKS, percent)], "#dddddd", 2)
        write(110, place(1, percent)[1], f"{percent}%", "rm")
    for rank in (1, *range(5, RANKS + 1, 5)):
        write(place(rank, floor)[0], 980, str(rank), "mt")
    write(835, 1030, "rank", "mt")
    lines = zip(accuracies.items(), itertools.cycle(COLORS))
    # From the last to the first, which is then on top.
    for row, ((name, found), color) in reversed(list(enumerate(lines))):
        pen.line([place(k, found.rank(k)) for k in range(1, RANKS + 1)], color, 5, "curve")
        legend = f"{name} (mAP {found.mean_average_precision:.1f})"
        write(1520, 960 - 40 * (len(accuracies) - row), legend, "rm", color)
    return chart.reduce(2)


def failure_sheet(failures: Sequence[Failure]) -> Image.Image:
    """For each of the worst: the query, the wrong crops that lead, and the first right one."""
    worst, cells = failures[:WORST], RIVALS + 3
    size = ACROSS * cells * CELL_WIDTH, max(1, math.ceil(len(worst) / ACROSS)) * CELL_HEIGHT
    sheet = Image.new("RGB", size, "white")
    if not worst:
        ImageDraw.Draw(sheet).text((12, 12), "Every query's first answer was right.", "black")
    for number, failure in enumerate(worst):
        row, first = number // ACROSS, number % ACROSS * cells
        _paste(sheet, row, first, failure.query, "query", QUERY)
        for rank, rival in enumerate(failure.rivals, 1):
            _paste(sheet, row, first + rank, rival, f"#{rank}", WRONG)
        _paste(sheet, row, first + RIVALS + 1, failure.right, f"#{failure.place}", RIGHT)
    return sheet


def _paste(
    sheet: Image.Image, row: int, column: int, crop: LabeledCrop, title: str, color: str
) -> None:
    x, y = column * CELL_WIDTH + 6, row * CELL_HEIGHT + 6
    pen = ImageDraw.Draw(sheet)
    pen.rectangle((x - 3, y - 3, x + CROP_WIDTH + 2, y + CROP_HEIGHT + 2), color)
    sheet.paste(Image.fromarray(images.read([crop.file], CROP_HEIGHT, CROP_WIDTH)[0]), (x, y))
    pen.text((x - 3, y + CROP_HEIGHT + 5), f"{title}: {crop.identity or '-'}"[:14], color)
