"""Asking who someone is."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from ...index import Query, tracks, verdicts
from ...index.records import DEFAULT_RATE
from .. import openapi
from ..decoding import run_on
from ..errors import InvalidRequest
from ..pipeline import Purpose
from ..problems import problem
from ..requests import IdentifyRequest, SearchRequest, VerifyRequest
from ..responses import (
    HELD_MATCHES,
    Failure,
    Identification,
    IdentifyResponse,
    Result,
    SearchResponse,
    Verification,
)
from .commits import CommitDep
from .dependencies import GALLERY, LikelyTargetDep, RuntimeDep, TargetDep, find_target, form
from .queries import Fault, Resolved, query_of, resolve, sound, stacked
from .results import respond
from .switching import across_models

router = APIRouter(tags=["Search"])


@router.post(
    f"{GALLERY}/search", response_model=SearchResponse, openapi_extra=openapi.body(SearchRequest)
)
@across_models
async def search(
    request: Request,
    target: LikelyTargetDep,
    sent: Annotated[SearchRequest, form(SearchRequest)],
    runtime: RuntimeDep,
) -> Response:
    """Rank the gallery's identities for each crop, or for each track, and give a verdict."""
    gallery, options, model = target.gallery, sent.options, target.served.id
    purpose: Purpose = "search" if options.fusion == "none" else "fuse"
    outcomes = await resolve(request, runtime, sent.placed, target.served, gallery, purpose)
    queries = _queries(sent, outcomes)

    def answer(places: list[int], frames: list[Resolved] | Failure) -> Result | Failure:
        if isinstance(frames, Failure):
            return frames
        with runtime.metrics.stage("search").time():
            [ranking] = gallery.search([query_of(frames)], options, model=model)
        runtime.metrics.drift.observe(gallery.name, frames[0].camera, ranking)
        return Result(crops=places, **vars(ranking))

    # A job for each query, so that a request with many lets others in between.
    results = (await run_on(runtime.searchers, partial(answer, *query)) for query in queries)
    return await respond(model, results, stream=(len(queries) - 1) * options.top_k > HELD_MATCHES)


@router.post(f"{GALLERY}/identify", openapi_extra=openapi.body(IdentifyRequest))
@across_models
async def identify(
    request: Request,
    target: TargetDep,
    sent: Annotated[IdentifyRequest, form(IdentifyRequest)],
    runtime: RuntimeDep,
    commit: CommitDep,
) -> IdentifyResponse:
    """Search, make an identity for each stranger, and record the sightings: all in one step."""
    gallery, options, model = target.gallery, sent.options, target.served.id
    if (len(tracks.split(sent.crops)) - 1) * options.top_k > HELD_MATCHES:
        raise InvalidRequest(f"one identify may return about {HELD_MATCHES:,} matches; lower top_k")
    outcomes = await resolve(request, runtime, sent.placed, target.served, gallery, "identify")
    queries = _queries(sent, outcomes)
    crops = [frame for _, frames in queries if isinstance(frames, list) for frame in frames]

    def record() -> IdentifyResponse:
        new = [crop.new for crop in crops]
        sightings = gallery.identify(stacked(crops), new, options, model=model) if crops else []
        results = [
            frames
            if isinstance(frames, Failure)
            else Identification(crops=places, **vars(sightings.pop(0)))
            for places, frames in queries
        ]
        return IdentifyResponse(model=model, results=results)

    with runtime.metrics.stage("identify").time():
        await run_in_threadpool(gallery.load)  # So that a slow catch-up holds no lock.
        answer = await commit(record)
    for result in answer.results:
        if isinstance(result, Identification):
            runtime.metrics.drift.observe(gallery.name, result.recorded[0].camera, result)
    return answer


@router.post("/v1/verify", openapi_extra=openapi.body(VerifyRequest))
@across_models
async def verify(
    request: Request, sent: Annotated[VerifyRequest, form(VerifyRequest)], runtime: RuntimeDep
) -> Verification:
    """Whether two crops, or two tracks, show one person."""
    if len(places := tracks.split(sent.crops)) != 2:
        raise InvalidRequest(
            f"verify takes two crops or two tracks, not {len(places)}; "
            "crops that share a camera and a track count as one"
        )
    served, gallery = runtime.models.default, None
    if sent.gallery:
        target = await find_target(sent.gallery, runtime)
        served, gallery = target.served, target.gallery
    crops = sound(await resolve(request, runtime, sent.placed, served, gallery, "search"))
    first, second = (query_of([crops[place] for place in own]) for own in places)

    def compare(first: Query, second: Query) -> Verification:
        if gallery:
            found = gallery.verify(first, second, sent.threshold, model=served.id)
        else:
            these, those = (tracks.direction(query.embeddings[:, 0]) for query in (first, second))
            strangers = runtime.models.configured.strangers
            found = verdicts.compare(these, those, strangers, DEFAULT_RATE, sent.threshold)
        return Verification(model=served.id, same=found.verdict == "match", **vars(found))

    return await run_in_threadpool(compare, first, second)


def _queries(
    sent: SearchRequest, outcomes: list[Resolved | Fault]
) -> list[tuple[list[int], list[Resolved] | Failure]]:
    """The places of each query, and its frames or why it failed. A lone one fails the request."""
    everyones = tracks.split(sent.crops)
    queries: list[tuple[list[int], list[Resolved] | Failure]] = []
    for places in everyones:
        own = [outcomes[place] for place in places]
        fault = next((each for each in own if not isinstance(each, Resolved)), None)
        failed = fault and len(everyones) > 1 and Failure(crops=places, error=problem(fault))
        queries.append((places, failed or sound(own)))
    return queries
