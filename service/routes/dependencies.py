"""What routes ask for."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.concurrency import run_in_threadpool

from ...index import Gallery
from .. import access, forms, tickets
from ..calls import Call, call_of
from ..fields import Strict
from ..models import Served
from ..runtime import Runtime

GALLERY = access.G


async def _runtime(request: Request) -> Runtime:
    runtime: Runtime = request.app.state.runtime
    return runtime


async def _call(request: Request) -> Call:
    call = call_of(request.scope)
    assert call is not None
    return call


RuntimeDep = Annotated[Runtime, Depends(_runtime)]
CallDep = Annotated[Call, Depends(_call)]


def _gallery(gallery: str, runtime: RuntimeDep) -> Gallery:
    return runtime.galleries[gallery]


@dataclass(frozen=True)
class Target:
    """A gallery, and the model that embeds crops for it."""

    gallery: Gallery
    served: Served


def find_target(gallery: str, runtime: RuntimeDep) -> Target:
    found = runtime.galleries[gallery]
    return Target(found, runtime.model_of(found))


GalleryDep = Annotated[Gallery, Depends(_gallery)]
TargetDep = Annotated[Target, Depends(find_target)]


def form(schema: type[Strict]) -> Any:
    """A dependency that reads the body and the query into `schema`, and answers a retried write."""

    async def read(request: Request, runtime: RuntimeDep, call: CallDep) -> Strict:
        def recall() -> None:
            call.ticket = tickets.ticket_for(request, call.key, sent)
            runtime.galleries.replays.check(call.ticket)

        sent = await forms.read(request, schema, runtime.settings, runtime.parser)
        if call.rule.gallery == "field" and (gallery := getattr(sent, "gallery", None)):
            call.enter(gallery)
        if call.rule.writes and tickets.HEADER in request.headers:
            await run_in_threadpool(recall)
        return sent

    return Depends(read)


# Ignored, a field such as `?identity=…` would make a deletion look narrower than it is.
NO_FIELDS = [form(Strict)]
