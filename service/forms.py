"""Reading a request into its schema. JSON, multipart, a raw image and the query all end alike."""

import difflib
import re
from typing import Any

from fastapi import Request
from fastapi.concurrency import run_in_threadpool
from pydantic import ValidationError

from ..index.precedence import patiently
from . import bodies
from .bodies import Pairs
from .decoding import run_on
from .errors import InvalidRequest, MalformedBody, TooManyCrops
from .fields import Strict
from .intake import SMALL_BODY
from .requests import SOURCES, CropsRequest, Description, SentCrop
from .runtime import Runtime
from .settings import Settings

REPEATABLE = re.compile(r"(only|exclude)_\w+|\w+_id")
MAX_FIELDS = 100
SMALL_TEXT = 2**17
"""It holds one embedding, and takes too little time to be worth a thread."""
# White space, and the bytes of byte-order marks and of UTF-16.
BLANKS = b" \t\r\n\0\xef\xbb\xbf\xff\xfe"


async def read[Schema: Strict](request: Request, schema: type[Schema], runtime: Runtime) -> Schema:
    settings = runtime.settings
    media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    pairs = bodies.from_query(request.scope["query_string"])
    if media_type == "multipart/form-data":
        return _build(schema, pairs + await bodies.from_multipart(request, settings), settings)
    body = await _body(request)
    # curl labels whatever it sends as a form, and no image file starts with a brace.
    is_json = media_type == "application/json" or body[:64].lstrip(BLANKS).startswith(b"{")
    if not is_json and issubclass(schema, CropsRequest):
        elsewhere = not body and any(name in SOURCES for name, _ in pairs)
        return _build(schema, pairs if elsewhere else [*pairs, ("image", body)], settings)

    def parse() -> Schema:
        more = bodies.from_json(body, settings) if is_json and body else bodies.from_query(body)
        return _build(schema, pairs + more, settings)

    if len(body) <= SMALL_TEXT:
        return parse()
    if len(body) <= SMALL_BODY:  # It must not queue behind the large ones.
        return await run_on(runtime.searchers, parse)
    return await run_on(runtime.parser, patiently()(parse))


async def _body(request: Request) -> bytes:
    chunks = [chunk async for chunk in request.stream()]
    if sum(map(len, chunks)) <= SMALL_BODY:
        return b"".join(chunks)
    return await run_in_threadpool(b"".join, chunks)  # It lets go of the interpreter meanwhile.


def _build[Schema: Strict](schema: type[Schema], pairs: Pairs, settings: Settings) -> Schema:
    given = bodies.collect(pairs)
    if len(given) > MAX_FIELDS:
        raise MalformedBody("the request has too many fields")
    if not issubclass(schema, CropsRequest):
        return _validate(schema, given, settings)
    boxes = given.pop("box", [])
    common = {name: given.pop(name) for name in Description.model_fields if name in given}
    given["crops"] = [_crops(given, len(boxes) or 1, settings)]
    sent = _validate(schema, given, settings)
    # What applies to every crop is checked once, however many they are.
    shared = _given(_validate(Description, common, settings)) if common else {}
    boxed = [shared | _given(_validate(Description, {"box": [b]}, settings)) for b in boxes]
    crops = [_completed(crop, fields) for crop in sent.crops for fields in boxed or [shared]]
    for place, crop in enumerate(crops):
        sources = [name for name in SOURCES if getattr(crop, name) is not None]
        if len(sources) != 1 or sources[0] not in schema.sources:
            raise InvalidRequest(f"crop {place}: here it needs one of: {', '.join(schema.sources)}")
        if crop.box and crop.image is None:
            raise InvalidRequest(f"crop {place}: a box needs an image")
    return sent.model_copy(update={"crops": crops})


def _given(description: Description) -> dict[str, Any]:
    return {name: getattr(description, name) for name in description.model_fields_set}


def _completed(crop: SentCrop, common: dict[str, Any]) -> SentCrop:
    lacking = {name: value for name, value in common.items() if name not in crop.model_fields_set}
    return crop.model_copy(update=lacking) if lacking else crop


def _crops(given: dict[str, list[Any]], boxes: int, settings: Settings) -> Any:
    """Take the crops out of `given`, whether they came one by one or as `crops`, and count them."""
    if len(ids := given.get("crop_id", [])) == 1 and isinstance(ids[0], list):
        given["crop_id"] = ids[0]
    loose = [{name: value} for name in SOURCES for value in given.pop(name, [])]
    if bool(loose) == ("crops" in given):
        raise InvalidRequest(
            "send crops in one of three ways: as multipart parts named `image`, as the body, "
            'or as JSON such as {"crops": [{"image": BASE64}]}'
        )
    crops = loose or _value("crops", given.pop("crops"))
    if not isinstance(crops, list):
        return crops  # Validation says what is wrong with it.
    if len(crops) > 1 and boxes > 1:
        raise InvalidRequest("several boxes need a single image; for more, use the JSON form")
    if len(crops) * boxes > settings.max_crops:
        raise TooManyCrops(settings.max_crops)
    if any(isinstance(crop, dict) and len(crop) > MAX_FIELDS for crop in crops):
        raise MalformedBody("a crop has too many fields")
    return crops


def _validate[Schema: Strict](
    schema: type[Schema], given: dict[str, list[Any]], settings: Settings
) -> Schema:
    fields = {name: _value(name, values) for name, values in given.items()}
    try:
        return schema.model_validate(fields, context=settings)
    except ValidationError as error:
        raise InvalidRequest(_explain(error, schema)) from None


def _value(name: str, values: list[Any]) -> Any:
    if len(values) == 1:
        return values[0]
    if REPEATABLE.fullmatch(name):
        return values
    advice = "; to give each crop its own, use the JSON form" * (name in Description.model_fields)
    raise InvalidRequest(f"{name[:40]}: this field is given more than once{advice}")


def _explain(error: ValidationError, schema: type[Strict]) -> str:
    """The first fault and its place. pydantic's own text would echo the input."""
    # A misspelling is the likeliest cause of any other fault.
    faults = error.errors(include_url=False, include_input=False)
    fault = min(faults, key=lambda fault: fault["type"] != "extra_forbidden")
    place = [str(step)[:40] for step in fault["loc"]]
    reason = fault["msg"].removeprefix("Value error, ")
    if fault["type"] == "extra_forbidden":
        takes_crops = issubclass(schema, CropsRequest)
        known = {*schema.model_fields, *(SentCrop.model_fields if takes_crops else ())}
        close = difflib.get_close_matches(place[-1], known - {place[-1]}, n=1)
        reason = "there is no such field" + "".join(f"; did you mean {name}?" for name in close)
    if len(place) > 1 and place[0] == "crops":
        return ": ".join([f"crop {place[1]}", *place[2:], reason])
    return ": ".join([*place, reason])
