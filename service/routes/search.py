"""Ranking a gallery for new crops."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated

import numpy as np
from fastapi import APIRouter, Request, Response

from ...index.scoring import pool
from ...model.errors import BadImage
from .. import openapi
from ..decoding import run_on
from ..pipeline import Embedded
from ..problems import problem
from ..requests import SearchRequest, SentCrop
from ..responses import Failure, Ranking, SearchResponse
from .dependencies import GALLERY, RuntimeDep, TargetDep, form
from .results import respond

# An answer with more matches than this is sent as it is made.
HELD_MATCHES = 2560

router = APIRouter(prefix=GALLERY, tags=["Search"])


@router.post("/search", response_model=SearchResponse, openapi_extra=openapi.body(SearchRequest))
async def search(
    request: Request,
    target: TargetDep,
    sent: Annotated[SearchRequest, form(SearchRequest)],
    runtime: RuntimeDep,
) -> Response:
    """Rank the gallery's identities for each crop, or for each track."""
    outcomes = await runtime.pipeline.embed(request, sent.crops, target.served)
    queries, options, model = _queries(sent.crops), sent.options, target.served.id

    def answer(places: list[int]) -> Ranking | Failure:
        own = [outcomes[place] for place in places]
        if fault := next((each for each in own if isinstance(each, BadImage)), None):
            if len(queries) == 1:
                raise fault
            return Failure(crops=places, error=problem(fault))
        query = pool(np.stack([each.embedding for each in own if isinstance(each, Embedded)]))
        with runtime.metrics.stage("search").time():
            [matches] = target.gallery.search(query[None], options, model=model)
        return Ranking(crops=places, matches=matches)

    # A job for each query, so that a request with many lets others in between.
    results = (await run_on(runtime.searchers, partial(answer, places)) for places in queries)
    stream = (len(queries) - 1) * options.top_k > HELD_MATCHES
    return await respond(model, results, stream=stream)


def _queries(crops: Sequence[SentCrop]) -> list[list[int]]:
    """The places of each query's crops. A track stands where its first crop does."""
    queries: dict[object, list[int]] = {}
    for place, crop in enumerate(crops):
        queries.setdefault((crop.camera, crop.track) if crop.track else place, []).append(place)
    return list(queries.values())
