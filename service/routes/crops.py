"""Enrolling, reading and erasing crops."""

from typing import Annotated

import numpy as np
from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from ...index import Crop, NewCrop, Receipt
from .. import openapi
from ..pipeline import Embedded
from ..requests import CropListing, CropsRequest, EraseRequest
from ..responses import CropPage, Embedding, Enrollment
from .dependencies import GALLERY, NO_FIELDS, GalleryDep, RuntimeDep, TargetDep, form

router = APIRouter(prefix=GALLERY, tags=["Crops"])


@router.post("/crops", status_code=201, openapi_extra=openapi.body(CropsRequest))
async def enroll(
    request: Request,
    target: TargetDep,
    sent: Annotated[CropsRequest, form(CropsRequest)],
    runtime: RuntimeDep,
) -> Enrollment:
    """Store crops, with or without an identity: all of them, or none."""
    outcomes = await runtime.pipeline.embed(request, sent.crops, target.served, enrolling=True)
    embedded = [outcome for outcome in outcomes if isinstance(outcome, Embedded)]
    new = [
        NewCrop(c.identity, c.camera, c.track, c.captured_at, c.metadata or {}, each.keepsake)
        for c, each in zip(sent.crops, embedded, strict=True)
    ]
    embeddings, model = np.stack([each.embedding for each in embedded]), target.served.id
    with runtime.metrics.stage("store").time():
        stored = await run_in_threadpool(target.gallery.enroll, embeddings, new, model=model)
    return Enrollment(model=model, crops=stored)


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


@router.delete("/crops/{crop_id}", dependencies=NO_FIELDS)
def erase_crop(gallery: GalleryDep, crop_id: str) -> Receipt:
    """Erase a crop. An identity goes with its last one."""
    return gallery.erase_crop(crop_id)


@router.post("/erase", openapi_extra=openapi.body(EraseRequest))
def erase(gallery: GalleryDep, asked: Annotated[EraseRequest, form(EraseRequest)]) -> Receipt:
    """Erase crops by identity, by filters, by both, or all. The gallery itself stays."""
    return gallery.erase(asked.identity, asked.filters, all=asked.all)
