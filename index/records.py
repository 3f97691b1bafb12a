"""What goes into a gallery and what comes out."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Generic, Literal, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from .errors import InvalidInput

Vectors = NDArray[np.floating[Any]]
Integers = NDArray[np.int64]
GroupBy = Literal["identity", "crop"]
Item = TypeVar("Item")

GALLERY_NAME = r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$"
MAX_LABEL = 200


class ModelCopy(Protocol):
    """A model as a gallery knows it: an id, and bytes to keep."""

    @property
    def id(self) -> str: ...

    @property
    def dimensions(self) -> int: ...

    def pack(self) -> bytes: ...


def label(text: str) -> str:
    """The name of an identity, camera or track, in the form in which names are compared."""
    if len(text) <= 4 * MAX_LABEL:
        text = unicodedata.normalize("NFC", text)
    if not 1 <= len(text) <= MAX_LABEL:
        raise InvalidInput(f"a name must have 1 to {MAX_LABEL} characters")
    # `str.isprintable` would also refuse the joiners and spaces that some scripts need.
    if any(unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") for character in text):
        raise InvalidInput("a name must be printable, with no line break or control character")
    return text


def gallery_name(text: str) -> str:
    if not re.fullmatch(GALLERY_NAME, text):
        raise InvalidInput(
            "a gallery's name has 1 to 64 letters, digits, dots, dashes and underscores, "
            "and starts with a letter or digit"
        )
    return text


def moment(time: datetime) -> datetime:
    if time.utcoffset() is None:
        raise InvalidInput("the time has no zone; add Z for UTC, or an offset such as +01:00")
    if not 1 < time.year < 9999:  # At either end, a change of zone could leave the calendar.
        raise InvalidInput("the time is out of range")
    return time


def _normalize(record: object, check: Callable[[Any], Any], *names: str) -> None:
    for name in names:
        if (value := getattr(record, name)) is not None:
            object.__setattr__(record, name, check(value))


def _labels(texts: Sequence[str]) -> tuple[str, ...]:
    return tuple(map(label, [texts] if isinstance(texts, str) else texts))


@dataclass(frozen=True)
class NewCrop:
    identity: str | None = None
    camera: str | None = None
    track: str | None = None
    captured_at: datetime | None = None
    metadata: Mapping[str, Any] = field(default_factory=dict)
    image: bytes | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        _normalize(self, label, "identity", "camera", "track")
        _normalize(self, moment, "captured_at")


@dataclass(frozen=True)
class Filters:
    """A crop without a time fails both time filters; one without a camera is on no camera."""

    only_camera: Sequence[str] = ()
    exclude_camera: Sequence[str] = ()
    after: datetime | None = None
    """Inclusive."""
    before: datetime | None = None
    """Exclusive."""

    def __post_init__(self) -> None:
        _normalize(self, _labels, "only_camera", "exclude_camera")
        _normalize(self, moment, "after", "before")

    def __bool__(self) -> bool:
        return bool(self.only_camera or self.exclude_camera or self.after or self.before)


EVERYTHING = Filters()


@dataclass(frozen=True)
class Crop:
    id: str
    identity: str | None
    identity_id: str | None
    camera: str | None
    track: str | None
    captured_at: datetime | None
    enrolled_at: datetime
    metadata: dict[str, Any]


@dataclass(frozen=True)
class Identity:
    id: str
    name: str
    crops: int


@dataclass(frozen=True)
class Match:
    identity: str | None
    similarity: float
    crop: Crop
    """The closest of its crops that pass the filters."""


@dataclass(frozen=True)
class Summary:
    name: str
    model: str
    keep_images: bool
    crops: int
    identities: int


@dataclass(frozen=True)
class Receipt:
    """How much an erasure removed."""

    crops: int
    identities: int


@dataclass(frozen=True)
class Page(Generic[Item]):
    items: list[Item]
    total: int
    next_cursor: str | None
