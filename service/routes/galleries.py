"""Making, reading and deleting galleries."""

from typing import Annotated

from fastapi import APIRouter

from ...index import Receipt, Summary
from .. import openapi
from ..requests import NewGallery
from ..responses import GalleryPage
from .dependencies import NO_FIELDS, GalleryDep, RuntimeDep, form

router = APIRouter(prefix="/v1/galleries", tags=["Galleries"])


@router.post("", status_code=201, openapi_extra=openapi.body(NewGallery))
def create_gallery(runtime: RuntimeDep, asked: Annotated[NewGallery, form(NewGallery)]) -> Summary:
    """Make an empty gallery for the service's model."""
    model = runtime.models.configured
    return runtime.galleries.create(asked.name, model, keep_images=asked.keep_images).summary()


@router.get("", dependencies=NO_FIELDS)
def list_galleries(runtime: RuntimeDep) -> GalleryPage:
    summaries = runtime.galleries.summaries()
    return GalleryPage(galleries=summaries, total=len(summaries))


@router.get("/{gallery}", dependencies=NO_FIELDS)
def read_gallery(gallery: GalleryDep) -> Summary:
    return gallery.summary()


@router.delete("/{gallery}", dependencies=NO_FIELDS)
def delete_gallery(gallery: GalleryDep, runtime: RuntimeDep) -> Receipt:
    """Erase a gallery with all that it holds."""
    return runtime.galleries.delete(gallery.name)
