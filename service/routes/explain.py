"""Asking why two crops look alike."""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.concurrency import run_in_threadpool

from ...index import Gallery
from ...index.errors import NotFound
from ...model.errors import BadImage
from ...model.explanation import Floats
from .. import openapi
from ..errors import InvalidRequest
from ..explanations import ExplainRequest, Explanation
from ..mappers import Mappers
from ..requests import SentCrop
from .dependencies import GALLERY, RuntimeDep, TargetDep, form
from .queries import query_of, resolve, sound, stacked
from .switching import across_models

router = APIRouter(prefix=GALLERY, tags=["Search"])


async def _mappers(request: Request, runtime: RuntimeDep) -> Mappers:
    if not hasattr(request.app.state, "mappers"):
        request.app.state.mappers = Mappers(runtime)
    mappers: Mappers = request.app.state.mappers
    return mappers


@router.post("/explain", openapi_extra=openapi.body(ExplainRequest))
@across_models
async def explain(
    request: Request,
    target: TargetDep,
    sent: Annotated[ExplainRequest, form(ExplainRequest)],
    runtime: RuntimeDep,
    mappers: Annotated[Mappers, Depends(_mappers)],
) -> Explanation:
    """The similarity of two crops by bin of the pyramid, and by cell for each that has an image."""
    gallery, served = target.gallery, target.served
    if len(sent.crops) != 2:
        raise InvalidRequest(f"explain takes two crops, not {len(sent.crops)}")
    crops = sound(await resolve(request, runtime, sent.placed, served, gallery, "search"))
    embeddings = stacked(crops)[:, 0]
    heat: list[Floats | None] = [None, None]
    if not served.architecture.foreign and (
        pictured := await run_in_threadpool(_with_images, gallery, sent.placed)
    ):
        mapper = await run_in_threadpool(mappers.get, served.id)
        mapped = await runtime.pipeline.embed(
            request, pictured, replace(served, engine=mapper), "search"
        )
        for place, views in mapped.items():
            if isinstance(views, BadImage):
                raise views
            other = embeddings[1 - place]
            heat[place] = await run_in_threadpool(mapper.pyramid.heat, views.embedding, other)

    def adapted_similarity() -> float | None:
        if not gallery.adaptation():
            return None
        return gallery.verify(query_of(crops[:1]), query_of(crops[1:]), model=served.id).similarity

    return Explanation.of(served, embeddings, heat, await run_in_threadpool(adapted_similarity))


def _with_images(gallery: Gallery, crops: dict[int, SentCrop]) -> dict[int, SentCrop]:
    """Those of the crops that came with an image, or have one in the gallery."""
    pictured = {place: crop for place, crop in crops.items() if crop.image is not None}
    for place, crop in crops.items():
        if crop.crop_id:
            with suppress(NotFound):
                pictured[place] = crop.model_copy(update={"image": gallery.image(crop.crop_id)})
    return pictured
