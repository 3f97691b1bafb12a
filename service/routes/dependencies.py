"""What routes ask for."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.concurrency import run_in_threadpool

from ...index import Gallery
from ...index.errors import NotFound
from .. import access, forms, tickets
from ..calls import Call, call_of
from ..fields import Strict
from ..models import Served
from ..runtime import Runtime

GALLERY = access.G


def runtime_of(request: Request) -> Runtime:
    runtime: Runtime = request.app.state.runtime
    return runtime


def guarded_call(request: Request) -> Call:
    call = call_of(request.scope)
    assert call is not None
    return call


# FastAPI spends time on each dependency, even a repeated one, and a thread on any that is not
# async. So these take the request alone, and never each other.
async def _runtime(request: Request) -> Runtime:
    return runtime_of(request)


async def _call(request: Request) -> Call:
    return guarded_call(request)


RuntimeDep = Annotated[Runtime, Depends(_runtime)]
CallDep = Annotated[Call, Depends(_call)]


def _gallery(gallery: str, request: Request) -> Gallery:
    return runtime_of(request).galleries[gallery]


@dataclass(frozen=True)
class Target:
    """A gallery, and the model that embeds crops for it."""

    gallery: Gallery
    served: Served
    remembered: bool = False
    """Whether that is only the model that it had when it was last asked."""


async def find_target(name: str, runtime: Runtime) -> Target:
    def find() -> Target:
        gallery = runtime.galleries[name]
        return Target(gallery, runtime.model_of(gallery))

    try:
        target = await run_in_threadpool(find)
    except NotFound:
        runtime.models.last_seen.pop(name, None)
        raise
    runtime.models.last_seen[name] = target.served
    return target


async def _target(gallery: str, request: Request) -> Target:
    return await find_target(gallery, runtime_of(request))


async def _likely_target(gallery: str, request: Request) -> Target:
    runtime = runtime_of(request)
    if served := runtime.models.last_seen.get(gallery):
        with suppress(NotFound):  # Looking again forgets it.
            return Target(runtime.galleries[gallery], served, remembered=True)
    return await find_target(gallery, runtime)


GalleryDep = Annotated[Gallery, Depends(_gallery)]
TargetDep = Annotated[Target, Depends(_target)]
LikelyTargetDep = Annotated[Target, Depends(_likely_target)]
"""It saves a search a query and a thread. `across_models` makes up for a wrong guess."""


def form(schema: type[Strict]) -> Any:
    """A dependency that reads the body and the query into `schema`, and answers a retried write."""

    async def read(request: Request) -> Strict:
        runtime, call = runtime_of(request), guarded_call(request)

        def recall() -> None:
            call.ticket, call.sent = tickets.ticket_for(request, call.key, sent), sent
            runtime.galleries.replays.check(call.ticket)

        sent = await forms.read(request, schema, runtime)
        if call.rule.gallery == "field" and (gallery := getattr(sent, "gallery", None)):
            call.enter(gallery)
        if call.rule.writes and tickets.HEADER in request.headers:
            await run_in_threadpool(recall)
        return sent

    return Depends(read)


# Ignored, a field such as `?identity=…` would make a deletion look narrower than it is.
NO_FIELDS = [form(Strict)]
