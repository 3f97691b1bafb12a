"""`hpm-reid enroll`."""

from pathlib import Path
from typing import Annotated

from typer import Exit

from ..errors import BadSettings
from ..settings import DEFAULT_GALLERY
from . import options
from .options import option


def enroll(
    paths: options.Paths,
    identity: Annotated[str | None, option("Crops", "Who every crop shows.")] = None,
    unlabeled: Annotated[bool, option("Crops", "Give no crop an identity.", "--unlabeled")] = False,
    camera: options.Camera = None,
    track: options.Track = None,
    box: options.Box = None,
    tracks: Annotated[
        Path | None, option("Frames", "A MOTChallenge track file, for a folder of frames.")
    ] = None,
    every: Annotated[int, option("Frames", "Keep one in so many boxes of a track.", min=1)] = 1,
    first_frame: Annotated[
        int | None, option("Frames", "The number in the name of frame 1's file.", min=0)
    ] = None,
    start: Annotated[str | None, option("Frames", "The time of frame 1.")] = None,
    fps: Annotated[float | None, option("Frames", "Frames a second.", min=0.001)] = None,
    timezone: options.Timezone = None,
    date_format: options.DateFormat = None,
    url: options.Url = None,
    gallery: options.Gallery = DEFAULT_GALLERY,
    create: Annotated[
        bool, option("Service", "Make the gallery if it is missing.", "--create")
    ] = False,
    api_key_file: options.KeyFile = None,
) -> None:
    """Add crops to a running service's gallery. Run again, it adds nothing twice."""
    from . import frames, sources
    from .clock import Clock
    from .connect import connect
    from .upload import upload

    if identity is not None and unlabeled:
        raise BadSettings("give --identity or --unlabeled, not both")
    if tracks is None and (every != 1 or {first_frame, start, fps} != {None}):
        raise BadSettings("--every, --first-frame, --start and --fps need --tracks")
    if tracks and (len(paths) > 1 or camera is None):
        raise BadSettings("--tracks needs one folder of frames, and its --camera")
    if (start is None) != (fps is None):
        raise BadSettings("give --start and --fps together")

    clock = Clock(timezone, date_format)
    if tracks:
        timing = (clock.read(start), fps) if start and fps else None
        found = frames.read(paths[0], tracks, every, first_frame, timing)
    else:
        found = sources.gather(paths, clock, labeled=identity is None and not unlabeled)
    entries = sources.overruled(found, identity=identity, camera=camera, track=track, box=box)
    with connect(url, gallery, api_key_file) as client:
        if create:
            client.create_gallery(exist_ok=True)
        tally = upload(client, entries)
    print(tally)
    if tally.failed:
        raise Exit(options.INCOMPLETE)
