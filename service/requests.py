"""What callers send. Limits that are settings come in as pydantic's validation context."""

import json
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, ValidationInfo, WithJsonSchema, field_validator

from ..index import Filters, SearchOptions
from ..index.records import GALLERY_NAME, GroupBy
from .fields import Box, Metadata, Name, Names, Strict, Time

MAX_CAMERAS = 1000


def _within_top_k(count: int, info: ValidationInfo) -> int:
    if info.context and count > info.context.max_top_k:
        raise ValueError(f"the most is {info.context.max_top_k:,}")
    return count


Count = Annotated[int, Field(ge=1), AfterValidator(_within_top_k)]
ImageFile = Annotated[str | bytes, WithJsonSchema({"type": "string", "contentEncoding": "base64"})]


class Description(Strict):
    """What a caller knows of the crop that it sends."""

    identity: Name | None = None
    """Who it shows."""
    camera: Name | None = None
    """Which camera took it. To narrow a search, use `only_camera`."""
    track: Name | None = None
    """Crops that share a camera and a track show one person."""
    captured_at: Time | None = None
    """RFC 3339 with a zone, or Unix seconds."""
    metadata: Metadata | None = None
    """Any JSON object, which comes back with the crop."""
    box: Box | None = None
    """The person's place, if the image is a whole frame."""

    @field_validator("metadata")
    @classmethod
    def _fits(cls, metadata: dict[str, Any] | None, info: ValidationInfo) -> dict[str, Any] | None:
        text = json.dumps(metadata, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
        if info.context and len(text.encode()) > info.context.max_metadata_bytes:
            raise ValueError(
                f"a crop's metadata may take {info.context.max_metadata_bytes:,} bytes"
            )
        return metadata


class SentCrop(Description):
    image: ImageFile = Field(repr=False)
    """A JPEG, PNG, WebP, AVIF, BMP or TIFF file."""


class FilterFields(Strict):
    only_camera: Names = Field([], max_length=MAX_CAMERAS)
    """Keep the crops from these cameras."""
    exclude_camera: Names = Field([], max_length=MAX_CAMERAS)
    """Leave out the crops from these cameras."""
    after: Time | None = None
    """Keep the crops captured at or after this time."""
    before: Time | None = None
    """Keep the crops captured before this time."""

    @property
    def filters(self) -> Filters:
        return Filters(self.only_camera, self.exclude_camera, self.after, self.before)


class CropsRequest(Strict):
    crops: list[SentCrop] = Field(min_length=1, fail_fast=True)


class EmbeddingsRequest(CropsRequest):
    gallery: Annotated[str, Field(pattern=GALLERY_NAME)] | None = None
    """Use this gallery's model, and not the service's."""


class SearchRequest(CropsRequest, FilterFields):
    top_k: Count = 10
    """How many matches each query gets."""
    group_by: GroupBy = "identity"
    """Whether a match is an identity (else a track, else a crop), or always a crop."""
    min_similarity: float = Field(-1, ge=-1, le=1)
    """Leave out the matches below this."""
    fusion: Literal["none"] = "none"

    @property
    def options(self) -> SearchOptions:
        return SearchOptions(self.top_k, self.group_by, self.min_similarity, self.filters)


class EraseRequest(FilterFields):
    identity: Name | None = None
    """Erase this identity's crops, or those of them that pass the filters."""
    all: bool = False
    """Erase every crop. It takes no other field."""

    @field_validator("*")
    @classmethod
    def _says_something(cls, value: object) -> object:
        if value is None or value == []:
            raise ValueError("null or empty, it would widen the erasure; leave it out to mean that")
        return value


class NewGallery(Strict):
    name: str = Field(pattern=GALLERY_NAME)
    keep_images: bool = True
    """Store each crop's image beside its embedding."""


class Paging(Strict):
    limit: Count = 100
    cursor: str | None = None
    """The `next_cursor` of the page before."""


class IdentityListing(Paging):
    identity: Name | None = None
    """Keep the identity with this name."""


class CropListing(IdentityListing, FilterFields):
    pass
