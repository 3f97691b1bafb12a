"""What routes ask for."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Request

from ...index import Gallery
from .. import forms
from ..fields import Strict
from ..models import Served
from ..runtime import Runtime

GALLERY = "/v1/galleries/{gallery}"


async def _runtime(request: Request) -> Runtime:
    runtime: Runtime = request.app.state.runtime
    return runtime


RuntimeDep = Annotated[Runtime, Depends(_runtime)]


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
    """A dependency that reads the body and the query into `schema`."""

    async def read(request: Request, runtime: RuntimeDep) -> Strict:
        return await forms.read(request, schema, runtime.settings, runtime.parser)

    return Depends(read)


# Ignored, a field such as `?identity=…` would make a deletion look narrower than it is.
NO_FIELDS = [form(Strict)]
