"""From the crops of a request to a gallery's queries, whichever way each crop was given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from fastapi import Request
from fastapi.concurrency import run_in_threadpool
from numpy.typing import NDArray

from ...index import Gallery, GalleryError, NewCrop, Query, streams
from ...index.errors import InvalidInput, ModelMismatch
from ...index.precedence import give_way, patiently
from ...index.records import Vectors
from ...model.errors import BadImage
from ..models import Served
from ..pipeline import Embedded, Purpose
from ..requests import SentCrop
from ..runtime import Runtime

DESCRIBED = ("identity", "camera", "track", "captured_at", "metadata", "reference")
FEW_VECTORS = 4

Fault = BadImage | GalleryError


@dataclass(frozen=True)
class Resolved:
    sent: SentCrop
    streams: Vectors
    """(streams, dimensions)"""
    camera: str | None
    keepsake: bytes | None = None

    @property
    def new(self) -> NewCrop:
        described = {name: value for name in DESCRIBED if (value := getattr(self.sent, name))}
        return NewCrop(**described, image=self.keepsake)


async def resolve(
    request: Request,
    runtime: Runtime,
    crops: Mapping[int, SentCrop],
    served: Served,
    gallery: Gallery | None,
    purpose: Purpose,
) -> list[Resolved | Fault]:
    """The embedding or fault of the crop at each place. An enrollment raises the fault instead."""
    for crop in crops.values():
        if crop.model and crop.model.rpartition("@")[2] != served.id.rpartition("@")[2]:
            raise ModelMismatch(f"these embeddings must come from {served.id}")

    given = {place: crop for place, crop in crops.items() if crop.image is None}
    # Checking a few vectors takes less time than waking a thread does.
    is_quick = len(given) <= FEW_VECTORS and not any(crop.crop_id for crop in given.values())

    def without_images() -> dict[int, Resolved | Fault]:
        found = {}
        with patiently(purpose == "enroll" and not is_quick):
            for place, crop in given.items():
                give_way()
                found[place] = _given(place, crop, served, gallery)
        return found

    outcomes = without_images() if is_quick else await run_in_threadpool(without_images)
    if purpose == "enroll":
        sound(list(outcomes.values()))
    for place, each in (await runtime.pipeline.embed(request, crops, served, purpose)).items():
        crop = crops[place]
        outcomes[place] = (
            Resolved(crop, _padded(each.embedding, served), crop.camera, each.keepsake)
            if isinstance(each, Embedded)
            else each
        )
    return [outcomes[place] for place in crops]


def sound(outcomes: Sequence[Resolved | Fault]) -> list[Resolved]:
    """The same crops, or the first fault among them."""
    for outcome in outcomes:
        if not isinstance(outcome, Resolved):
            raise outcome
    return [outcome for outcome in outcomes if isinstance(outcome, Resolved)]


def stacked(crops: Sequence[Resolved]) -> Vectors:
    return np.stack([crop.streams for crop in crops])


def query_of(frames: Sequence[Resolved]) -> Query:
    stored = [frame.sent.crop_id for frame in frames if frame.sent.crop_id]
    return Query(stacked(frames), [frame.camera for frame in frames], stored)


def _given(place: int, crop: SentCrop, served: Served, gallery: Gallery | None) -> Resolved | Fault:
    try:
        if crop.embedding is not None:
            return Resolved(crop, _checked(crop.embedding, served), crop.camera)
        if gallery is None or crop.crop_id is None:
            raise InvalidInput("a crop_id needs the `gallery` that holds it")
        stored = gallery.stored_query([crop.crop_id])
        return Resolved(crop, stored.embeddings[0], stored.cameras[0])
    except GalleryError as error:
        return type(error)(f"crop {place}: {error}")


def _checked(embedding: NDArray[np.float64], served: Served) -> Vectors:
    if len(embedding) != (length := served.architecture.dimensions):
        raise InvalidInput(f"the embedding has {len(embedding):,} numbers, and not {length:,}")
    return _padded(embedding, served)


def _padded(embedding: Vectors, served: Served) -> Vectors:
    count = len(streams.PARTS) if served.parts else 1
    return np.asarray(streams.checked(embedding[None], count, served.architecture.dimensions)[0])
