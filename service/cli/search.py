"""`hpm-reid search`."""

import sys
from pathlib import Path
from typing import Annotated, Any

from typer import Exit

from ..errors import BadSettings
from ..settings import DEFAULT_GALLERY
from . import options
from .options import option

Names = list[str] | None

# Fewer are answered before a bar would be worth reading.
MANY_CROPS = 64


def search(
    paths: options.Paths,
    camera: options.Camera = None,
    track: options.Track = None,
    box: options.Box = None,
    top_k: Annotated[int, option("Ranking", "Matches for each query.", min=1)] = 10,
    group_by: Annotated[str, option("Ranking", "identity or crop.")] = "identity",
    order: Annotated[str, option("Ranking", "similarity or time.")] = "similarity",
    fusion: Annotated[str, option("Ranking", "none, ranked or confusion.")] = "none",
    threshold: Annotated[
        float | None, option("Ranking", "The similarity that makes a match.", min=-1, max=1)
    ] = None,
    min_similarity: Annotated[
        float, option("Filters", "Leave out the matches below this.", min=-1, max=1)
    ] = -1,
    only_camera: Annotated[Names, option("Filters", "Keep this camera. Repeatable.")] = None,
    exclude_camera: Annotated[Names, option("Filters", "Leave it out. Repeatable.")] = None,
    exclude_identity: Annotated[Names, option("Filters", "Leave it out. Repeatable.")] = None,
    after: Annotated[str | None, option("Filters", "Keep crops from this time on.")] = None,
    before: Annotated[str | None, option("Filters", "Keep crops before this time.")] = None,
    as_json: Annotated[bool, option("Output", "Print JSON.", "--json")] = False,
    as_csv: Annotated[bool, option("Output", "Print CSV.", "--csv")] = False,
    sheet: Annotated[
        Path | None, option("Output", "Also draw a contact sheet, as this PNG or JPEG file.")
    ] = None,
    timezone: options.Timezone = None,
    date_format: options.DateFormat = None,
    url: options.Url = None,
    gallery: options.Gallery = DEFAULT_GALLERY,
    api_key_file: options.KeyFile = None,
) -> None:
    """Ask a running service who each crop or track shows."""
    from ..client import Failure, InputCrop
    from . import reports, sources
    from .clock import Clock
    from .connect import connect
    from .progress import progress

    if as_json and as_csv:
        raise BadSettings("give --json or --csv, not both")
    if sheet and sheet.suffix.lower() not in (".png", ".jpg", ".jpeg"):
        raise BadSettings("the name of --sheet must end in .png or .jpg")

    clock = Clock(timezone, date_format)
    found = sources.gather(paths, clock, labeled=False)
    entries = sources.overruled(found, camera=camera, track=track, box=box)
    asked: dict[str, Any] = {
        "top_k": top_k,
        "group_by": group_by,
        "order": order,
        "fusion": fusion,
        "threshold": threshold,
        "min_similarity": min_similarity,
        "only_camera": only_camera or [],
        "exclude_camera": exclude_camera or [],
        "exclude_identity": exclude_identity or [],
        "after": after and clock.read(after),
        "before": before and clock.read(before),
    }
    crops = (InputCrop(entry.path).described(entry.description) for entry in entries)
    with connect(url, gallery, api_key_file) as client:
        results, done = [], 0
        with progress(quiet=len(entries) < MANY_CROPS) as show:
            for result in client.searching(crops, **asked):
                results.append(result)
                show("crops", done := done + len(result.crops), len(entries))
        results.sort(key=lambda result: result.crops)
        # A pipe may default to an encoding that cannot hold every name.
        sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
        report = reports.as_json if as_json else reports.as_csv if as_csv else reports.as_table
        report(entries, results)
        for failure in (failures := [each for each in results if isinstance(each, Failure)]):
            reports.culprit(entries, failure).complain(failure.error.detail)
        if sheet:
            from .sheet import draw

            draw(client, entries, results, sheet)
    if failures:
        raise Exit(options.INCOMPLETE)
