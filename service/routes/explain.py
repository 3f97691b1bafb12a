"""Asking why two crops look alike."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool

from ...index import Gallery
from ...index.errors import NotFound
from ...model.errors import BadImage
from ...model.explanation import Floats, by_bin, by_scale
from .. import openapi
from ..errors import InvalidRequest
from ..models import Served
from ..requests import ExplainRequest, SentCrop
from ..responses import Explanation, Scale
from .dependencies import GALLERY, RuntimeDep, TargetDep, form
from .queries import query_of, resolve, sound, stacked
from .switching import across_models

router = APIRouter(prefix=GALLERY, tags=["Search"])


@router.post("/explain", openapi_extra=openapi.body(ExplainRequest))
@across_models
async def explain(
    request: Request,
    target: TargetDep,
    sent: Annotated[ExplainRequest, form(ExplainRequest)],
    runtime: RuntimeDep,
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
        mapper = await run_in_threadpool(runtime.mappers.get, served.id)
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

    return _explanation(served, embeddings, heat, await run_in_threadpool(adapted_similarity))


def _with_images(gallery: Gallery, crops: dict[int, SentCrop]) -> dict[int, SentCrop]:
    """Those of the crops that came with an image, or have one in the gallery."""
    pictured = {place: crop for place, crop in crops.items() if crop.image is not None}
    for place, crop in crops.items():
        if crop.crop_id:
            with suppress(NotFound):
                pictured[place] = crop.model_copy(update={"image": gallery.image(crop.crop_id)})
    return pictured


def _explanation(
    served: Served,
    embeddings: Floats,
    heat: Sequence[Floats | None],
    adapted_similarity: float | None,
) -> Explanation:
    """For (2, dimensions), and each crop's (scales, rows, columns)."""
    scales = served.architecture.scales
    cosines, shares = by_bin(embeddings[0], embeddings[1], sum(scales))
    levels = zip(by_scale(cosines, scales), by_scale(shares, scales), strict=True)
    return Explanation(
        model=served.id,
        similarity=_rounded(shares.sum().clip(-1, 1)),
        adapted_similarity=adapted_similarity,
        scales=[
            Scale(
                bins=len(own),
                similarities=_rounded(own.clip(-1, 1)),
                shares=_rounded(added),
                maps=[None if maps is None else _rounded(maps[level]) for maps in heat],
            )
            for level, (own, added) in enumerate(levels)
        ],
    )


def _rounded(values: Floats) -> Any:
    return values.astype(float).round(7).tolist()
