"""Give the tracks of two cameras their shared identities.

Start `hpm-reid serve`, then run `python examples/two_cameras.py [URL]`. The frames are drawn, and
`tracker` stands in for yours.
"""

import io
import sys
import uuid
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

import numpy as np
from PIL import Image

from hpm_reid.model import figures
from hpm_reid.service.client import Client, Failure, InputCrop

OPENING = datetime(2027, 1, 31, 9, 30, tzinfo=UTC)
# When, on which camera, and which figure each track shows. Each camera numbers its own tracks.
SCENES = [
    (OPENING, "door", {1: 1, 2: 2}),
    (OPENING + timedelta(minutes=2), "till", {1: 2, 2: 3}),
    (OPENING + timedelta(minutes=4), "till", {3: 1}),
]
FRAMES = 3

Boxes = dict[int, tuple[int, int, int, int]]


def tracker(people: dict[int, int], scene: int) -> Iterator[tuple[np.ndarray, Boxes]]:
    """Each frame in RGB, and the box of each track in it."""
    for step in range(FRAMES):
        frame, boxes = Image.new("RGB", (640, 360), "gray"), {}
        for track, person in people.items():
            left, top = 150 * track + 10 * step, 120
            figure = Image.open(io.BytesIO(figures.draw(person, FRAMES * scene + step)))
            frame.paste(figure, (left, top))
            boxes[track] = left, top, left + figure.width, top + figure.height
        yield np.asarray(frame), boxes


def follow(client: Client) -> dict[str, list[str]]:
    """The tracks of each identity, in order of time."""
    paths = defaultdict(list)
    for scene, (start, camera, people) in enumerate(SCENES):
        crops = [
            # For a frame from OpenCV, pass from_bgr(frame).
            InputCrop(frame, box=box, track=track, captured_at=start + timedelta(seconds=second))
            for second, (frame, boxes) in enumerate(tracker(people, scene))
            for track, box in boxes.items()
        ]
        for result in client.identify(crops, camera=camera):
            if isinstance(result, Failure):
                print(result.error.detail, file=sys.stderr)
            else:
                track = result.recorded[0].track
                paths[result.identity or "ambiguous"].append(f"{camera} track {track}")
    return paths


def main(url: str | None = None) -> None:
    with Client(url, gallery=f"example-{uuid.uuid4().hex[:8]}") as client:
        client.create_gallery()
        try:
            for identity, tracks in follow(client).items():
                print(f"{identity}: {', '.join(tracks)}")
        finally:
            client.delete_gallery()


if __name__ == "__main__":
    main(*sys.argv[1:])
