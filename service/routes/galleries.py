"""Making, reading, changing and deleting galleries."""

from typing import Annotated

from fastapi import APIRouter

from ...index import Receipt, Summary
from ...model import Model
from ...model.parts import PARSER
from .. import openapi
from ..requests import GalleryChange, NewGallery
from ..responses import GalleryPage
from .dependencies import NO_FIELDS, GalleryDep, RuntimeDep, form

router = APIRouter(prefix="/v1/galleries", tags=["Galleries"])


@router.post("", status_code=201, openapi_extra=openapi.body(NewGallery))
def create_gallery(runtime: RuntimeDep, asked: Annotated[NewGallery, form(NewGallery)]) -> Summary:
    """Make an empty gallery for the service's model."""
    return runtime.galleries.create(
        asked.name,
        runtime.models.configured,
        parser=Model.load(PARSER, task="parse") if asked.streams == "parts" else None,
        keep_images=asked.keep_images,
        preferences=asked.preferences,
    ).summary()


@router.get("", dependencies=NO_FIELDS)
def list_galleries(runtime: RuntimeDep) -> GalleryPage:
    summaries = runtime.galleries.summaries()
    return GalleryPage(galleries=summaries, total=len(summaries))


@router.get("/{gallery}", dependencies=NO_FIELDS)
def read_gallery(gallery: GalleryDep) -> Summary:
    return gallery.summary()


@router.patch("/{gallery}", openapi_extra=openapi.body(GalleryChange))
def change_gallery(
    gallery: GalleryDep, asked: Annotated[GalleryChange, form(GalleryChange)]
) -> Summary:
    """Change those of the gallery's settings that are given."""
    return gallery.configure(asked.preferences)


@router.delete("/{gallery}", dependencies=NO_FIELDS)
def delete_gallery(gallery: GalleryDep, runtime: RuntimeDep) -> Receipt:
    """Erase a gallery with all that it holds."""
    receipt = runtime.galleries.delete(gallery.name)
    runtime.metrics.drift.forget(gallery.name)
    return receipt
