"""Vectors for crops, with nothing stored."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from ...model.errors import BadImage
from .. import openapi
from ..pipeline import Outcome
from ..problems import problem
from ..requests import EmbeddingsRequest
from ..responses import Embedding, EmbeddingsResponse, Failure
from .dependencies import RuntimeDep, find_target, form
from .results import respond

router = APIRouter(tags=["Search"])


@router.post(
    "/v1/embeddings",
    response_model=EmbeddingsResponse,
    openapi_extra=openapi.body(EmbeddingsRequest),
)
async def embed(
    request: Request,
    sent: Annotated[EmbeddingsRequest, form(EmbeddingsRequest)],
    runtime: RuntimeDep,
) -> Response:
    """Each crop's unit vector. The product of two is their similarity."""
    served = runtime.models.default
    if sent.gallery:
        served = (await find_target(sent.gallery, runtime)).served
    outcomes = await runtime.pipeline.embed(request, sent.placed, served, "search")
    if len(outcomes) == 1 and isinstance(outcomes[0], BadImage):
        raise outcomes[0]
    results = (await run_in_threadpool(_result, at, outcomes[at]) for at in sorted(outcomes))
    return await respond(served.id, results)


def _result(place: int, outcome: Outcome) -> Embedding | Failure:
    if isinstance(outcome, BadImage):
        return Failure(crops=[place], error=problem(outcome))
    return Embedding.of(outcome.embedding)
