"""The API's fields as keyword arguments, for editors and type checkers."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, TypedDict

from numpy.typing import ArrayLike
from pydantic_core import to_jsonable_python

from ...index.fusion.possibility import TNorm
from ...index.options import Method, Order
from ...index.records import GroupBy, Streams
from ..fields import Corners

Time = datetime | str | float


class Described(TypedDict, total=False):
    identity: str | int | None
    camera: str | int | None
    track: str | int | None
    captured_at: Time | None
    box: Corners | Mapping[str, float] | ArrayLike | None
    """x1, y1, x2, y2"""
    metadata: Mapping[str, Any] | None
    reference: str | None
    model: str | None


class Auditing(TypedDict, total=False):
    gallery: str
    key: str
    after: Time
    before: Time


class Filtering(TypedDict, total=False):
    only_camera: Sequence[str]
    exclude_camera: Sequence[str]
    after: Time | None
    before: Time | None


class Searching(Described, Filtering, total=False):
    top_k: int
    group_by: GroupBy
    min_similarity: float
    exclude_identity: Sequence[str]
    exclude_crop: Sequence[str]
    order: Order
    threshold: float | None
    fusion: Method
    t_norm: TNorm
    only_stream: Sequence[str]


class Erasing(Filtering, total=False):
    identity: str
    all: bool


class Amending(TypedDict, total=False):
    identity: str | None
    metadata: Mapping[str, Any] | None


class Configuring(TypedDict, total=False):
    false_match_rate: float
    track_seconds: float
    retention_seconds: float


class Creating(Configuring, total=False):
    streams: Streams
    keep_images: bool


def plain(fields: Mapping[str, object]) -> dict[str, Any]:
    """The fields as JSON holds them. A tracker's numbers are often NumPy's or torch's."""
    return dict(to_jsonable_python(fields, fallback=_listed))


def _listed(value: Any) -> object:
    if not hasattr(value, "tolist"):
        raise TypeError(f"JSON cannot hold a {type(value).__name__}; give text, numbers or lists")
    return value.tolist()
