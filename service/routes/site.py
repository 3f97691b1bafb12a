"""What a gallery learns of its site."""

from fastapi import APIRouter

from ...index import AdaptationReport, Curve
from ...index.errors import NotFound
from .commits import CommitDep
from .dependencies import GALLERY, NO_FIELDS, GalleryDep

router = APIRouter(prefix=GALLERY, tags=["Site"], dependencies=NO_FIELDS)


@router.get("/calibration")
def read_calibration(gallery: GalleryDep) -> Curve:
    """The curve of false matches against misses."""
    return gallery.calibration()


@router.post("/adapt")
def adapt(gallery: GalleryDep, commit: CommitDep) -> AdaptationReport:
    """Learn the cameras from the gallery's crops, and keep the change unless it hurts."""
    return gallery.adapt(commit.here)


@router.get("/adapt")
def read_adaptation(gallery: GalleryDep) -> AdaptationReport:
    """The report of the adaptation in use."""
    if report := gallery.adaptation():
        return report
    raise NotFound(f"gallery {gallery.name!r} is not adapted")


@router.delete("/adapt", status_code=204)
def undo_adaptation(gallery: GalleryDep, commit: CommitDep) -> None:
    """Compare embeddings as the model gives them again."""
    gallery.undo_adaptation(commit.here)
