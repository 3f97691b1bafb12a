"""Any number of crops, as requests of a size that the service takes. A track is never split."""

import base64
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from http import HTTPStatus
from typing import Any

import numpy as np
from PIL import Image

from ...index import tracks
from ..responses import Failure
from . import pictures
from .errors import ClientError
from .inputs import InputCrop

CROPS = 64
BYTES = 16 * 2**20
# While one request is stored or read, the others keep the engine busy.
IN_FLIGHT = 4
# How the service names the crop at fault.
BLAME = re.compile(r"^crop (\d+): ")

Sent = list[dict[str, Any]]
Group = Mapping[int, InputCrop]
"""Crops that must travel together, by their places in the call."""


@dataclass(frozen=True)
class Packed:
    """A group as JSON holds it."""

    places: list[int]
    crops: Sent


@dataclass(frozen=True)
class Answered[Reply]:
    groups: Sequence[Packed]
    reply: Reply

    @property
    def places(self) -> list[int]:
        return _places(self.groups)


def singly(crops: Iterable[InputCrop]) -> Iterator[Group]:
    return ({place: crop} for place, crop in enumerate(crops))


def by_track(crops: Iterable[InputCrop]) -> Iterable[Group]:
    listed = [_frozen(crop) for crop in crops]
    queries = tracks.split([crop.description for crop in listed])
    return ({place: listed[place] for place in places} for places in queries)


def dispatch[Reply](
    groups: Iterable[Group],
    send: Callable[[Sent], Reply],
    size: int = CROPS,
    in_flight: int = IN_FLIGHT,
) -> Iterator[Answered[Reply] | Failure]:
    """The answer to each request, and a failure for each group that had to be left out."""
    pending: deque[Future[list[Answered[Reply] | Failure]]] = deque()
    with ThreadPoolExecutor(in_flight, "client") as threads:
        for batch in _batches(pack(groups), size):
            if isinstance(batch, Failure):
                yield batch
                continue
            if len(pending) == in_flight:
                yield from pending.popleft().result()
            pending.append(threads.submit(_deliver, batch, send))
        while pending:
            yield from pending.popleft().result()


def pack(groups: Iterable[Group]) -> Iterator[Packed | Failure]:
    decode: Any = lru_cache(1)(pictures.decode)  # The boxes of a frame tend to follow each other.

    def as_json(place: int, crop: InputCrop) -> dict[str, Any]:
        said = crop.description
        if crop.image is None:
            sources = {"embedding": crop.embedding, "crop_id": crop.crop_id}
            return said.model_dump(exclude_none=True) | sources
        try:
            image = base64.b64encode(pictures.encode(crop.image, said.box, decode)).decode()
        except ClientError as error:
            raise ClientError(error.code, f"crop {place}: {error}") from error
        return said.model_dump(exclude_none=True, exclude={"box"}) | {"image": image}

    for group in groups:
        try:
            yield Packed(list(group), [as_json(*each) for each in group.items()])
        except ClientError as error:
            yield Failure(crops=list(group), error=error.problem)


def renumbered(error: ClientError, places: Sequence[int]) -> ClientError:
    """The service counts the crops of a request, and the caller those of the call."""
    detail = BLAME.sub(lambda blame: f"crop {places[int(blame[1])]}: ", error.detail)
    return ClientError(error.code, detail, error.status)


def _frozen(crop: InputCrop) -> InputCrop:
    """Its pixels as they are now, since a video's reader may put each frame in the same place."""
    if isinstance(crop.image, np.ndarray | Image.Image):
        with suppress(ClientError):  # `pack` reports it.
            file = pictures.encode(crop.image, crop.description.box)
            return InputCrop(file).described(crop.description.model_copy(update={"box": None}))
    return crop


def _batches(groups: Iterable[Packed | Failure], size: int) -> Iterator[list[Packed] | Failure]:
    batch, count, weight = list[Packed](), 0, 0
    for group in groups:
        if isinstance(group, Failure):
            yield group
            continue
        own = sum(len(crop.get("image", "")) for crop in group.crops)
        if batch and (count + len(group.crops) > size or weight + own > BYTES):
            yield batch
            batch, count, weight = [], 0, 0
        batch.append(group)
        count, weight = count + len(group.crops), weight + own
    if batch:
        yield batch


def _deliver[Reply](
    batch: list[Packed], send: Callable[[Sent], Reply]
) -> list[Answered[Reply] | Failure]:
    """A refused request did nothing, so it goes again: in halves, or without the crop at fault."""
    if not batch:
        return []
    try:
        return [Answered(batch, send([crop for group in batch for crop in group.crops]))]
    except ClientError as error:
        if blame := BLAME.match(error.detail):
            faulty = [group for group in batch for _ in group.places][int(blame[1])]
        elif error.status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
            faulty = batch[0]
        else:
            raise
        problem = renumbered(error, _places(batch)).problem
    if not blame and (half := len(batch) // 2):
        return _deliver(batch[:half], send) + _deliver(batch[half:], send)
    others = [group for group in batch if group is not faulty]
    return [Failure(crops=faulty.places, error=problem), *_deliver(others, send)]


def _places(batch: Sequence[Packed]) -> list[int]:
    return [place for group in batch for place in group.places]
