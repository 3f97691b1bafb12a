"""A folder of frames, and the MOTChallenge track file that says who stands where in them."""

import csv
import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from ...model.datasets import image_files
from ...model.errors import BadDataset
from ..client.inputs import describe
from .entries import Entry, blaming, read_text

LAYOUT = "frame,id,left,top,width,height"
NO_TRACK = -1
GROUND_TRUTH_COLUMNS = 9
PEDESTRIANS = (1, -1)


@dataclass(frozen=True, order=True)
class Detection:
    frame: int
    track: int
    box: tuple[float, float, float, float]


def read(
    folder: Path, file: Path, every: int, first: int | None, timing: tuple[datetime, float] | None
) -> list[Entry]:
    """The crops, frame by frame. `timing` is the time of frame 1, and the frames in a second."""
    paths, detections = _numbered(folder), sorted(_detections(file))
    if not detections:
        raise BadDataset(f"{file} lists no boxes of people")
    if first is None and 0 in paths and detections[0].frame > 0:
        raise BadDataset(
            f"frame 1 may be {paths[0]} or the next file; pass --first-frame 0 or --first-frame 1"
        )
    entries, seen = [], Counter[int]()
    for each in detections:
        seen[each.track] += 1
        if (seen[each.track] - 1) % every:
            continue
        number = each.frame + (0 if first is None else first - 1)
        if number not in paths:
            raise BadDataset(
                f"{folder} has no file numbered {number}, for frame {each.frame} of {file}; "
                "check the folder and --first-frame"
            )
        fields = {
            "track": None if each.track == NO_TRACK else each.track,
            "box": each.box,
            "metadata": {"frame": each.frame},
            "captured_at": timing and timing[0] + timedelta(seconds=(each.frame - 1) / timing[1]),
        }
        entries.append(Entry(paths[number], paths[number].name, describe(fields)))
    return entries


def _numbered(folder: Path) -> dict[int, Path]:
    """Each frame, by the last number in its name."""
    paths: dict[int, Path] = {}
    for path in image_files(folder):
        for number in re.findall(r"\d+", path.stem)[-1:]:
            if (other := paths.setdefault(int(number), path)) != path:
                raise BadDataset(f"{other} and {path} have one number; give one camera's frames")
    return paths


def _detections(file: Path) -> Iterator[Detection]:
    for line, text in enumerate(read_text(file).split("\n"), 1):
        if text := text.rstrip(",; \t"):
            with blaming(file, line):
                frame, track, left, top, width, height, *rest = numbers = _numbers(text)
            # Ground truth marks what to ignore with a confidence of 0, and then gives a class.
            is_other = len(numbers) == GROUND_TRUTH_COLUMNS and rest[1] not in PEDESTRIANS
            if rest[:1] != [0] and not is_other:
                yield Detection(int(frame), int(track), (left, top, left + width, top + height))


def _numbers(text: str) -> list[float]:
    delimiter = next((mark for mark in ";\t," if mark in text), " ")
    # Between any other delimiters, a comma can only be a decimal mark.
    text = text.strip() if delimiter == "," else text.strip().replace(",", ".")
    try:
        [cells] = csv.reader([text], delimiter=delimiter, skipinitialspace=True)
        numbers = [float(cell) for cell in cells]
    except ValueError, csv.Error:
        numbers = []
    if len(numbers) < 6 or not all(map(math.isfinite, numbers)) or numbers[0] % 1 or numbers[1] % 1:
        raise ValueError(f"a row is numbers that start with {LAYOUT}, and there is no header")
    return numbers
