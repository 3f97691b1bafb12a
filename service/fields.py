"""The types of requests' fields, each as JSON gives it and as a form or a query spells it."""

import json
import re
from contextlib import suppress
from datetime import UTC, datetime
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    FailFast,
    FiniteFloat,
    PlainValidator,
    StrictFloat,
    TypeAdapter,
    ValidationInfo,
)

from ..index.records import label, moment

MAX_DEPTH = 32
# Python alone would read 09.30 as a fraction of a second past nine, and 09-15 as nine at UTC-15.
ISO = re.compile(r"\d{4}-?\d\d-?\d\d([T _]\d\d:?\d\d(:?\d\d([.,]\d+)?)? ?(Z|[-+][\d:]+)?)?")
DIGITS_OF_A_DATE = re.compile(r"(19|20)\d\d[01]\d[0-3]\d(\d{4})?")
CORNERS = ("x1", "y1", "x2", "y2")

_NUMBERS = TypeAdapter[list[float]](Annotated[list[StrictFloat], FailFast()])


class Strict(BaseModel):
    """A misspelled option is refused, not ignored."""

    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)


class Corners(Strict):
    """A rectangle in pixels of the upright image. It is clipped to the image."""

    x1: FiniteFloat
    y1: FiniteFloat
    x2: FiniteFloat
    y2: FiniteFloat


def _name(value: object) -> object:
    return str(value) if type(value) is int else value  # Trackers number their tracks.


def _time(value: object) -> object:
    if not isinstance(value, str | int | float):
        return value
    text = str(value).strip().upper()
    if DIGITS_OF_A_DATE.fullmatch(text):
        raise ValueError("this could be a date or Unix seconds; write it as 2027-01-31T00:00:00Z")
    if re.fullmatch(r"-?\d+(\.\d+)?(E[-+]?\d+)?", text):
        try:
            return datetime.fromtimestamp(float(text), UTC)
        except ValueError, OverflowError, OSError:
            raise ValueError("the time is out of range; Unix time counts seconds") from None
    # In a query, the plus sign of an offset arrives as a space.
    if ISO.fullmatch(text := re.sub(r"(:\d\d(?:\.\d+)?) (\d\d:?\d\d)$", r"\1+\2", text)):
        with suppress(ValueError):
            return datetime.fromisoformat(text)
    raise ValueError("a time is RFC 3339, such as 2027-01-31T09:30:00Z, or Unix seconds")


def _from_json(value: object, info: ValidationInfo) -> object:
    if not isinstance(value, str):
        return value
    # Spaces and escapes can make a text longer than the metadata that it spells, but not by more.
    if info.context and len(value) > max(2**16, 8 * info.context.max_metadata_bytes):
        raise ValueError(f"this is far more than {info.context.max_metadata_bytes:,} bytes")
    try:
        return json.loads(value)
    except ValueError, RecursionError:
        raise ValueError("this must be a JSON object") from None


def _corners(value: object, info: ValidationInfo) -> object:
    if isinstance(value, str):
        is_json = value.lstrip().startswith(("{", "["))
        value = _from_json(value, info) if is_json else value.split(",", len(CORNERS))
    if isinstance(value, list | dict) and len(value) != len(CORNERS):
        raise ValueError("a box has four numbers: x1, y1, x2, y2")
    return dict(zip(CORNERS, value, strict=True)) if isinstance(value, list) else value


def _shallow(metadata: dict[str, Any]) -> dict[str, Any]:
    """What is stored must come back, and encoders give up on deep nesting."""
    level: list[Any] = [metadata]
    for _ in range(MAX_DEPTH):
        members = (item.values() if isinstance(item, dict) else item for item in level)
        level = [item for items in members for item in items if isinstance(item, dict | list)]
        if not level:
            return metadata
    raise ValueError(f"metadata may nest {MAX_DEPTH} levels deep")


def vector_from_json(text: bytes) -> NDArray[np.float64]:
    return _array(_NUMBERS.validate_json(text))


def _vector(value: object) -> NDArray[np.float64]:
    if isinstance(value, np.ndarray):
        return value
    try:
        listed = json.loads(value) if isinstance(value, str) else value
    except ValueError, RecursionError:
        raise ValueError("this must be a JSON list of numbers") from None
    return _array(_NUMBERS.validate_python(listed))


def _array(numbers: list[float]) -> NDArray[np.float64]:
    return np.fromiter(numbers, np.float64, len(numbers))


def _listed(value: object) -> object:
    return value if isinstance(value, list) else [value]


Name = Annotated[str, BeforeValidator(_name), AfterValidator(label)]
Names = Annotated[list[Name], FailFast(), BeforeValidator(_listed)]
Vector = Annotated[NDArray[np.float64], PlainValidator(_vector, json_schema_input_type=list[float])]
Time = Annotated[datetime, BeforeValidator(_time), AfterValidator(moment)]
Box = Annotated[Corners, BeforeValidator(_corners)]
Metadata = Annotated[dict[str, Any], BeforeValidator(_from_json), AfterValidator(_shallow)]
