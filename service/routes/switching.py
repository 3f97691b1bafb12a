"""Requests that a reindex overtakes."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any

from ...index import GalleryError
from ...index.errors import ModelMismatch
from ...model.errors import BadImage
from ..requests import SearchRequest
from .dependencies import Target, find_target

type Route[Answer] = Callable[..., Awaitable[Answer]]


def across_models[Answer](route: Route[Answer]) -> Route[Answer]:
    """Embed the images again if the gallery changed its model while they were on their way."""

    @wraps(route)
    async def following(**given: Any) -> Answer:
        async def look_again() -> Target:
            return await find_target(given["target"].gallery.name, given["runtime"])

        if (guess := given.get("target")) and guess.remembered:
            if not _shows_a_wrong_guess(given["sent"]):
                given["target"] = await look_again()
            else:
                try:
                    return await route(**given)
                except GalleryError, BadImage:
                    given["target"] = await look_again()
                    if given["target"].served is guess.served:
                        raise
        try:
            return await route(**given)
        except ModelMismatch:
            if any(crop.embedding is not None or crop.model for crop in given["sent"].crops):
                raise  # Those were made for the model before.
        if "target" in given:
            given["target"] = await look_again()
        return await route(**given)

    return following


def _shows_a_wrong_guess(sent: SearchRequest) -> bool:
    """The fault of a lone crop fails its request, and only fusion depends on the body parser."""
    return len(sent.crops) == 1 and sent.fusion == "none"
