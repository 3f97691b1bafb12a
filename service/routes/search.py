"""Ranking a gallery for new crops."""

from collections.abc import Iterator, Sequence
from typing import Annotated

import numpy as np
from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse

from ...index.scoring import pool
from ...model.errors import BadImage
from .. import openapi
from ..pipeline import Embedded
from ..problems import problem
from ..requests import SearchRequest, SentCrop
from ..responses import Failure, Ranking, SearchResponse, encode_results
from .dependencies import GALLERY, RuntimeDep, TargetDep, form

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

    def results() -> Iterator[Ranking | Failure]:
        for places in queries:
            own = [outcomes[place] for place in places]
            if fault := next((each for each in own if isinstance(each, BadImage)), None):
                if len(queries) == 1:
                    raise fault
                yield Failure(crops=places, error=problem(fault))
                continue
            query = pool(np.stack([each.embedding for each in own if isinstance(each, Embedded)]))
            with runtime.metrics.stage("search").time():
                [matches] = target.gallery.search(query[None], options, model=model)
            yield Ranking(crops=places, matches=matches)

    pieces = encode_results(model, results())
    if (len(queries) - 1) * options.top_k > HELD_MATCHES:
        return StreamingResponse(pieces, media_type="application/json")
    return Response(await run_in_threadpool(b"".join, pieces), media_type="application/json")


def _queries(crops: Sequence[SentCrop]) -> list[list[int]]:
    """The places of each query's crops. A track stands where its first crop does."""
    queries: dict[object, list[int]] = {}
    for place, crop in enumerate(crops):
        queries.setdefault((crop.camera, crop.track) if crop.track else place, []).append(place)
    return list(queries.values())
