"""A gallery of drawn figures, to try the service without anyone's picture."""

import logging
from datetime import UTC, datetime, timedelta

from ..index import Gallery, NewCrop
from ..model import figures, images
from .models import Served

FIGURES = range(1, 13)
CAMERAS = ("door", "aisle", "till")

log = logging.getLogger(__name__)


def fill(gallery: Gallery, served: Served) -> None:
    """Each figure passes the three cameras in turn. Call it before the worker has work."""
    if gallery.summary().crops:
        log.info("gallery %s already holds crops, so the demo adds none", gallery.name)
        return
    opening = datetime.now(UTC).replace(microsecond=0) - timedelta(hours=2)
    shots = [(figure, shot) for figure in FIGURES for shot in range(len(CAMERAS))]
    files = [figures.draw(figure, shot) for figure, shot in shots]
    crops = [
        NewCrop(
            identity=f"figure-{figure}",
            camera=CAMERAS[shot],
            captured_at=opening + timedelta(minutes=7 * figure + 4 * shot),
            image=file,
        )
        for (figure, shot), file in zip(shots, files, strict=True)
    ]
    pixels = images.read_for(served.architecture, files)
    gallery.enroll(served.engine.embed(pixels), crops, model=served.id)
