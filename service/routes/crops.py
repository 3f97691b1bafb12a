"""Enrolling, reading, correcting and erasing crops."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from ...index import Crop, Receipt
from .. import openapi
from ..errors import InvalidRequest
from ..requests import CropChange, CropListing, CropsRequest, EraseRequest, Move
from ..responses import CropList, CropPage, Embedding, Enrollment
from .commits import CommitDep
from .dependencies import GALLERY, NO_FIELDS, GalleryDep, RuntimeDep, TargetDep, form
from .queries import resolve, sound, stacked
from .switching import across_models

router = APIRouter(prefix=GALLERY, tags=["Crops"])


@router.post("/crops", status_code=201, openapi_extra=openapi.body(CropsRequest))
@across_models
async def enroll(
    request: Request,
    target: TargetDep,
    sent: Annotated[CropsRequest, form(CropsRequest)],
    runtime: RuntimeDep,
    commit: CommitDep,
) -> Enrollment:
    """Store crops, with or without an identity: all of them, or none."""
    gallery, served = target.gallery, target.served
    references = [crop.reference for crop in sent.crops if crop.reference]
    if len(set(references)) < len(references):
        raise InvalidRequest(
            "reference: two crops have the same; give each its own, in the JSON form"
        )
    held = await run_in_threadpool(gallery.referenced, references) if references else {}
    # What is already there is not embedded again, so an interrupted upload resumes quickly.
    wanted = {place: crop for place, crop in enumerate(sent.crops) if crop.reference not in held}
    crops = sound(await resolve(request, runtime, wanted, served, None, "enroll"))

    def store() -> Enrollment:
        new = [crop.new for crop in crops]
        stored = gallery.admit(stacked(crops), new, model=served.id) if crops else []
        # Another request may have taken a reference meanwhile.
        outcomes = dict(zip(wanted, stored, strict=True))
        every = [outcomes.get(at) or (held[c.reference], False) for at, c in sent.placed.items()]
        added = sum(is_new for _, is_new in every)
        # Guessing references must not tell a key what it may not read.
        shown = [crop for crop, is_new in every if is_new or commit.call.key.has("review")]
        return Enrollment(model=served.id, crops=shown, added=added, skipped=len(every) - added)

    with runtime.metrics.stage("store").time():
        return await commit(store)


@router.get("/crops", openapi_extra=openapi.query(CropListing))
def list_crops(gallery: GalleryDep, asked: Annotated[CropListing, form(CropListing)]) -> CropPage:
    """Crops in order of capture, or of enrollment where that is unknown."""
    page = gallery.crops(asked.identity, asked.filters, limit=asked.limit, cursor=asked.cursor)
    return CropPage(crops=page.items, total=page.total, next_cursor=page.next_cursor)


@router.get("/crops/{crop_id}", dependencies=NO_FIELDS)
def read_crop(gallery: GalleryDep, crop_id: str) -> Crop:
    return gallery.crop(crop_id)


@router.get(
    "/crops/{crop_id}/image",
    dependencies=NO_FIELDS,
    response_class=Response,
    responses={200: {"content": {"image/jpeg": {}}}},
)
def read_image(gallery: GalleryDep, crop_id: str) -> Response:
    """The stored crop: a JPEG with no EXIF data."""
    return Response(gallery.image(crop_id), media_type="image/jpeg")


@router.get("/crops/{crop_id}/embedding", dependencies=NO_FIELDS)
def read_embedding(gallery: GalleryDep, crop_id: str) -> Embedding:
    """The stored embedding, which has three significant digits."""
    return Embedding.of(gallery.embedding(crop_id))


@router.patch("/crops/{crop_id}", openapi_extra=openapi.body(CropChange))
async def change_crop(
    gallery: GalleryDep,
    crop_id: str,
    asked: Annotated[CropChange, form(CropChange)],
    commit: CommitDep,
) -> Crop:
    """Give a crop another identity or none, or replace its metadata."""
    return await commit(lambda: gallery.amend([crop_id], **asked.model_dump(exclude_unset=True))[0])


@router.post("/move", openapi_extra=openapi.body(Move))
async def move_crops(
    gallery: GalleryDep, asked: Annotated[Move, form(Move)], commit: CommitDep
) -> CropList:
    """Give crops to another identity, or to none: all of them, or none."""
    return await commit(lambda: CropList(crops=gallery.move(asked.crop_id, asked.identity)))


@router.delete("/crops/{crop_id}", dependencies=NO_FIELDS)
async def erase_crop(gallery: GalleryDep, crop_id: str, commit: CommitDep) -> Receipt:
    """Erase a crop. An identity goes with its last one."""
    return await commit(lambda: gallery.erase_crop(crop_id))


@router.post("/erase", openapi_extra=openapi.body(EraseRequest))
async def erase(
    gallery: GalleryDep, asked: Annotated[EraseRequest, form(EraseRequest)], commit: CommitDep
) -> Receipt:
    """Erase crops by identity, by filters, by both, or all. The gallery itself stays."""
    return await commit(lambda: gallery.erase(asked.identity, asked.filters, all=asked.all))
