"""What goes into a gallery and what comes out."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Literal, Protocol

import numpy as np
from numpy.typing import NDArray

from .errors import InvalidInput

Vectors = NDArray[np.floating[Any]]
Integers = NDArray[np.int64]
Mask = NDArray[np.bool_]
GroupBy = Literal["identity", "crop"]
Streams = Literal["stripes", "parts"]

GALLERY_NAME = r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$"
MAX_LABEL = 200
DEFAULT_RATE = 0.01
RATE_RANGE = (1e-6, 0.5)
LONGEST_TRACK_SECONDS = 7 * 86400
LONGEST_RETENTION_SECONDS = 36525 * 86400
# Controls, surrogates and line breaks. `str.isprintable` would refuse some scripts' joiners too.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028\u2029]")


class ModelCopy(Protocol):
    """A model as a gallery knows it: an id, and bytes to keep."""

    @property
    def id(self) -> str: ...

    @property
    def dimensions(self) -> int: ...

    @property
    def scales(self) -> Sequence[int]:
        """How many bins each level of its pyramid has."""

    @property
    def strangers(self) -> tuple[float, float]:
        """The similarities that one pair of strangers in 100, and one in 10,000, exceed."""

    def pack(self) -> bytes: ...


def label(text: str) -> str:
    """The name of an identity, camera or track, in the form in which names are compared."""
    if len(text) <= 4 * MAX_LABEL:
        text = unicodedata.normalize("NFC", text)
    if not 1 <= len(text) <= MAX_LABEL:
        raise InvalidInput(f"a name must have 1 to {MAX_LABEL} characters")
    if _UNPRINTABLE.search(text):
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


def normalize(record: object, check: Callable[[Any], Any], *names: str) -> None:
    for name in names:
        if (value := getattr(record, name)) is not None:
            object.__setattr__(record, name, check(value))


def labels(texts: Sequence[str]) -> tuple[str, ...]:
    return tuple(map(label, [texts] if isinstance(texts, str) else texts))


@dataclass(frozen=True)
class NewCrop:
    identity: str | None = None
    camera: str | None = None
    track: str | None = None
    captured_at: datetime | None = None
    metadata: Mapping[str, Any] = field(default_factory=dict)
    image: bytes | None = field(default=None, repr=False)
    reference: str | None = None
    """The caller's own id for it. A gallery enrolls a crop with a given reference only once."""

    def __post_init__(self) -> None:
        normalize(self, label, "identity", "camera", "track", "reference")
        normalize(self, moment, "captured_at")


@dataclass(frozen=True)
class Query:
    """One or more crops of one person."""

    embeddings: Vectors
    cameras: Sequence[str | None] = ()
    """One for each crop, or none. An adapted gallery corrects for them."""
    stored: Sequence[str] = ()
    """The ids of those of the crops that the gallery holds."""

    def __post_init__(self) -> None:
        normalize(self, lambda names: [name and label(name) for name in names], "cameras")


@dataclass(frozen=True)
class Preferences:
    """A gallery's settings that may change. None leaves one as it is, or at its default."""

    false_match_rate: float | None = None
    """The share of strangers that may be called a match."""
    track_seconds: float | None = None
    """How long after its last crop a track keeps its identity."""
    retention_seconds: float | None = None
    """How long after its capture, or else its enrollment, a crop is erased. 0 is never."""

    def __post_init__(self) -> None:
        bounds = {
            "false_match_rate": RATE_RANGE,
            "track_seconds": (0, LONGEST_TRACK_SECONDS),
            "retention_seconds": (0, LONGEST_RETENTION_SECONDS),
        }
        for name, value in self.given().items():
            if not bounds[name][0] <= value <= bounds[name][1]:
                raise InvalidInput("{} must lie between {:g} and {:g}".format(name, *bounds[name]))

    def given(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value is not None}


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
        normalize(self, labels, "only_camera", "exclude_camera")
        normalize(self, moment, "after", "before")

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
    reference: str | None
    for_matching: bool
    """False for a sighting that `identify` found redundant, or took for a stray frame."""


@dataclass(frozen=True)
class Identity:
    id: str
    name: str
    crops: int


@dataclass(frozen=True)
class Summary:
    name: str
    model: str
    streams: Streams
    keep_images: bool
    false_match_rate: float
    track_seconds: float
    adapted: bool
    crops: int
    identities: int
    retention_seconds: float = 0


@dataclass(frozen=True)
class Receipt:
    """How much an erasure removed."""

    crops: int
    """With their metadata."""
    identities: int
    images: int = 0
    embeddings: int = 0
    """With their parts. During a reindex, a crop may have two."""
    short_vectors: int = 0
    confusions: int = 0
    """Entries of fusion's tables."""


@dataclass(frozen=True)
class Entry:
    """One line of the audit log."""

    key: str
    action: str
    gallery: str | None = None
    subject: str | None = None
    """The id of the crop, identity or key that it was about."""
    status: int | None = None
    request_id: str | None = field(default=None, compare=False)
    erased: int | None = None
    """How many crops it erased."""
    times: int = field(default=1, compare=False)
    """Like reads within a second share the entry of the first."""
    at: datetime = field(default_factory=lambda: datetime.now(UTC), compare=False)


@dataclass(frozen=True)
class Page[Item]:
    items: list[Item]
    total: int
    next_cursor: str | None
