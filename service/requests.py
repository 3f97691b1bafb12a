"""What callers send. Limits that are settings come in as pydantic's validation context."""

import json
from dataclasses import fields
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, Field, ValidationInfo, WithJsonSchema, field_validator

from ..index import Filters, Preferences, SearchOptions
from ..index.fusion.possibility import TNorm
from ..index.options import Method, Order
from ..index.records import (
    GALLERY_NAME,
    LONGEST_RETENTION_SECONDS,
    LONGEST_TRACK_SECONDS,
    RATE_RANGE,
    GroupBy,
    Streams,
)
from .fields import Box, Metadata, Name, Names, Strict, Time, Vector

MAX_LISTED = 1000
LONGEST_EMBEDDING = 8192
SOURCES = ("image", "embedding", "crop_id")


def _within_top_k(count: int, info: ValidationInfo) -> int:
    if info.context and count > info.context.max_top_k:
        raise ValueError(f"the most is {info.context.max_top_k:,}")
    return count


Count = Annotated[int, Field(ge=1), AfterValidator(_within_top_k)]
Similarity = Annotated[float, Field(ge=-1, le=1)]
GalleryName = Annotated[str, Field(pattern=GALLERY_NAME)]
ImageFile = Annotated[str | bytes, WithJsonSchema({"type": "string", "contentEncoding": "base64"})]


class WithMetadata(Strict):
    metadata: Metadata | None = None
    """Any JSON object, which comes back with the crop."""

    @field_validator("metadata")
    @classmethod
    def _fits(cls, metadata: dict[str, Any] | None, info: ValidationInfo) -> dict[str, Any] | None:
        text = json.dumps(metadata, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
        if info.context and len(text.encode()) > info.context.max_metadata_bytes:
            raise ValueError(
                f"a crop's metadata may take {info.context.max_metadata_bytes:,} bytes"
            )
        return metadata


class Description(WithMetadata):
    """What a caller knows of the crop that it sends."""

    identity: Name | None = None
    """Who it shows."""
    camera: Name | None = None
    """Which camera took it. To narrow a search, use `only_camera`."""
    track: Name | None = None
    """Crops that share a camera and a track show one person."""
    captured_at: Time | None = None
    """RFC 3339 with a zone, or Unix seconds."""
    box: Box | None = None
    """The person's place, if the image is a whole frame."""
    reference: Name | None = None
    """Your own id for it. A gallery enrolls a crop with a given reference only once."""
    model: Name | None = None
    """The id of the model that made its `embedding`. Any but the gallery's is refused."""


class SentCrop(Description):
    """It has one of `image`, `embedding` and `crop_id`."""

    image: ImageFile | None = Field(None, repr=False)
    """A JPEG, PNG, WebP, AVIF, BMP or TIFF file."""
    embedding: Vector | None = Field(None, repr=False)
    crop_id: Name | None = None
    """A crop that the gallery holds, to search or verify by. A search leaves it out."""


class FilterFields(Strict):
    only_camera: Names = Field([], max_length=MAX_LISTED)
    """Keep the crops from these cameras."""
    exclude_camera: Names = Field([], max_length=MAX_LISTED)
    """Leave out the crops from these cameras."""
    after: Time | None = None
    """Keep the crops captured at or after this time."""
    before: Time | None = None
    """Keep the crops captured before this time."""

    @property
    def filters(self) -> Filters:
        return Filters(self.only_camera, self.exclude_camera, self.after, self.before)


class CropsRequest(Strict):
    sources: ClassVar[tuple[str, ...]] = ("image", "embedding")
    """The ways in which a crop may be given."""

    crops: list[SentCrop] = Field(min_length=1, fail_fast=True)

    @property
    def placed(self) -> dict[int, SentCrop]:
        return dict(enumerate(self.crops))


class EmbeddingsRequest(CropsRequest):
    sources = ("image",)

    gallery: GalleryName | None = None
    """Use this gallery's model, and not the service's."""


class ExplainRequest(CropsRequest):
    sources = SOURCES


class VerifyRequest(CropsRequest):
    sources = SOURCES

    gallery: GalleryName | None = None
    """Use this gallery's model, adaptation, calibration and `false_match_rate`."""
    threshold: Similarity | None = None
    """The similarity that makes a match."""


class SearchRequest(CropsRequest, FilterFields):
    sources: ClassVar[tuple[str, ...]] = SOURCES

    top_k: Count = 10
    """How many matches each query gets."""
    group_by: GroupBy = "identity"
    """Whether a match is an identity (else a track, else a crop), or always a crop."""
    min_similarity: Similarity = -1
    """Leave out the matches below this."""
    exclude_identity: Names = Field([], max_length=MAX_LISTED)
    """Leave out the identities with these names."""
    exclude_crop: Names = Field([], max_length=MAX_LISTED)
    """Leave out the crops with these ids."""
    order: Order = "similarity"
    """The order in which the best `top_k` come back."""
    threshold: Similarity | None = None
    """The similarity that makes a match, in place of the gallery's calibrated one."""
    fusion: Method = "none"
    """How the streams re-score the ranking."""
    t_norm: TNorm = "product"
    """How fusion combines the streams."""
    only_stream: Names = Field([], max_length=MAX_LISTED)
    """Fuse these streams alone."""

    @property
    def options(self) -> SearchOptions:
        return SearchOptions(
            **{each.name: getattr(self, each.name) for each in fields(SearchOptions)}
        )


class IdentifyRequest(SearchRequest):
    sources = CropsRequest.sources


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


class GalleryChange(Strict):
    false_match_rate: float | None = Field(None, ge=RATE_RANGE[0], le=RATE_RANGE[1])
    """The share of strangers that may be called a match. It starts at 0.01."""
    track_seconds: float | None = Field(None, ge=0, le=LONGEST_TRACK_SECONDS)
    """How long after its last crop a track keeps its identity. It starts at 300."""
    retention_seconds: float | None = Field(None, ge=0, le=LONGEST_RETENTION_SECONDS)
    """How long after its capture, or else its enrollment, a crop is erased. 0 is never."""

    @field_validator("retention_seconds")
    @classmethod
    def _is_a_number(cls, seconds: float | None) -> float:
        if seconds is None:
            raise ValueError("null would leave it as it is; give 0 to keep crops for good")
        return seconds

    @property
    def preferences(self) -> Preferences:
        return Preferences(**self.model_dump(include=set(GalleryChange.model_fields)))


class NewGallery(GalleryChange):
    name: GalleryName
    streams: Streams = "stripes"
    """What fusion weighs: bands of the embedding, or body parts at four times the inference."""
    keep_images: bool = True
    """Store each crop's image beside its embedding."""


class CropChange(WithMetadata):
    identity: Name | None = None
    """The name of its identity, which is made if it is new. Null takes the identity away."""


class Move(Strict):
    crop_id: Names = Field(min_length=1, max_length=MAX_LISTED)
    identity: Name | None
    """The name of their identity, which is made if it is new. Null takes the identity away."""


class Renaming(Strict):
    name: Name


class Merger(Strict):
    identity_id: Names = Field(min_length=1, max_length=MAX_LISTED)
    """The identities that are to go."""


class Paging(Strict):
    limit: Count = 100
    cursor: str | None = None
    """The `next_cursor` of the page before."""


class DuplicateListing(Paging):
    min_similarity: Similarity | None = None
    """The least for a pair, in place of what a tenth of strangers reach."""


class IdentityListing(Paging):
    identity: Name | None = None
    """Keep the identity with this name."""


class NameListing(IdentityListing):
    containing: Name | None = None
    """Keep the identities that have this text in their name."""


class CropListing(IdentityListing, FilterFields):
    pass


class AuditListing(Paging):
    gallery: GalleryName | None = None
    """Keep this gallery's entries."""
    key: Name | None = None
    """Keep the entries of the key with this id."""
    after: Time | None = None
    """Keep the entries from this time on."""
