"""Making, reading, changing and deleting galleries."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter

from ...index import Receipt, Summary
from ...model import Model
from ...model.parts import PARSER
from .. import openapi
from ..requests import GalleryChange, NewGallery
from ..responses import GalleryPage
from .commits import CommitDep
from .dependencies import NO_FIELDS, CallDep, GalleryDep, RuntimeDep, form

router = APIRouter(prefix="/v1/galleries", tags=["Galleries"])


@router.post("", status_code=201, openapi_extra=openapi.body(NewGallery))
def create_gallery(
    runtime: RuntimeDep, asked: Annotated[NewGallery, form(NewGallery)], commit: CommitDep
) -> Summary:
    """Make an empty gallery for the service's model."""
    commit.call.enter(asked.name)
    create = partial(
        runtime.galleries.create,
        asked.name,
        runtime.models.configured,
        parser=Model.load(PARSER, task="parse") if asked.streams == "parts" else None,
        keep_images=asked.keep_images,
        preferences=asked.preferences,
    )
    return commit.here(lambda: create().summary())


@router.get("", dependencies=NO_FIELDS)
def list_galleries(runtime: RuntimeDep, call: CallDep) -> GalleryPage:
    """The galleries that the key is for."""
    summaries = [each for each in runtime.galleries.summaries() if call.key.opens(each.name)]
    return GalleryPage(galleries=summaries, total=len(summaries))


@router.get("/{gallery}", dependencies=NO_FIELDS)
def read_gallery(gallery: GalleryDep) -> Summary:
    return gallery.summary()


@router.patch("/{gallery}", openapi_extra=openapi.body(GalleryChange))
async def change_gallery(
    gallery: GalleryDep, asked: Annotated[GalleryChange, form(GalleryChange)], commit: CommitDep
) -> Summary:
    """Change those of the gallery's settings that are given."""
    return await commit(lambda: gallery.configure(asked.preferences))


@router.delete("/{gallery}", dependencies=NO_FIELDS)
async def delete_gallery(gallery: GalleryDep, runtime: RuntimeDep, commit: CommitDep) -> Receipt:
    """Erase a gallery with all that it holds."""
    receipt = await commit(lambda: runtime.galleries.delete(gallery.name))
    runtime.models.last_seen.pop(gallery.name, None)
    runtime.metrics.drift.forget(gallery.name)
    return receipt
