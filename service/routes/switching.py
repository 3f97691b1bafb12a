"""Requests that a reindex overtakes."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any, TypeVar

from fastapi.concurrency import run_in_threadpool

from ...index.errors import ModelMismatch
from .dependencies import find_target

Answer = TypeVar("Answer")
Route = Callable[..., Awaitable[Answer]]


def across_models(route: Route[Answer]) -> Route[Answer]:
    """Embed the images again if the gallery changed its model while they were on their way."""

    @wraps(route)
    async def following(**given: Any) -> Answer:
        try:
            return await route(**given)
        except ModelMismatch:
            if any(crop.embedding or crop.model for crop in given["sent"].crops):
                raise  # Those were made for the model before.
        if target := given.get("target"):
            name = target.gallery.name
            given["target"] = await run_in_threadpool(find_target, name, given["runtime"])
        return await route(**given)

    return following
