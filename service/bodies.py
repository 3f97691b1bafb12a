"""From the bytes of a request to its fields, whichever form they came in."""

import json
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Any
from urllib.parse import parse_qsl

from fastapi import Request
from starlette.formparsers import MultiPartException, MultiPartParser

from . import vectors
from .errors import InvalidRequest, MalformedBody, RequestTooLarge, TooManyCrops
from .requests import LONGEST_EMBEDDING, MAX_LISTED
from .settings import Settings

Pairs = list[tuple[str, Any]]


class _Multipart(MultiPartParser):
    spool_max_size = 0  # Never: a frame must not reach the disk.
    whole = False

    def on_part_end(self) -> None:
        self._current_part.data.decode()  # Starlette would take any other encoding for Latin-1.
        super().on_part_end()

    def on_end(self) -> None:
        self.whole = True


def from_query(query: bytes) -> Pairs:
    try:
        return parse_qsl(
            query.decode(), keep_blank_values=True, errors="strict", max_num_fields=5 * MAX_LISTED
        )
    except ValueError:
        raise MalformedBody("the fields are not URL-encoded UTF-8, or are too many") from None


async def from_multipart(request: Request, settings: Settings) -> Pairs:
    """An `image` comes as bytes, and any other part as text."""
    parser = _Multipart(
        request.headers,
        request.stream(),
        max_files=settings.max_crops + 16,
        max_fields=settings.max_crops + 5 * MAX_LISTED,
        max_part_size=settings.max_request_bytes,
    )
    try:
        form = await parser.parse()
    except UnicodeDecodeError:
        raise MalformedBody("a part is neither a file with a file name nor UTF-8 text") from None
    except MultiPartException as error:
        if error.message.startswith("Too many files"):
            raise TooManyCrops(settings.max_crops) from None
        raise MalformedBody(f"the multipart body is malformed: {error.message}") from None
    try:
        if not parser.whole:
            raise MalformedBody("the multipart body is truncated: it lacks the last boundary")
        parts = [(n, p if isinstance(p, str) else p.file.read()) for n, p in form.multi_items()]
    finally:
        await form.close()
    return [(name, _part(name, content)) for name, content in parts]


def from_json(body: bytes, settings: Settings) -> Pairs:
    parse = partial(_document, settings=settings)
    with suppress(MalformedBody):  # Its message must count places in the body as it came.
        if document := vectors.parse_around(body, parse, settings.max_crops):
            return list(document.items())
    return list(parse(body).items())


def collect(pairs: Iterable[tuple[str, Any]]) -> dict[str, list[Any]]:
    fields: dict[str, list[Any]] = {}
    for name, value in pairs:
        fields.setdefault(name, []).append(value)
    return fields


def _document(body: bytes, settings: Settings) -> dict[str, Any]:
    # Parsed, a body of brackets and commas takes twenty times its size. No valid one has so many.
    each = settings.max_metadata_bytes // 2 + 64 + LONGEST_EMBEDDING
    most = settings.max_crops * each + 5 * MAX_LISTED
    if len(body) > most and sum(map(body.count, (b",", b"[", b"{"))) > most:
        raise RequestTooLarge(f"the JSON holds more than {most:,} values")
    try:
        document = json.loads(body, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise MalformedBody(f"the body is not JSON: {error}") from None
    except ValueError, RecursionError:
        raise MalformedBody("the body is not JSON in UTF-8, or nests too deep") from None
    if not isinstance(document, dict):
        raise MalformedBody('the JSON must be an object, such as {"crops": [{"image": …}]}')
    return document


def _without_repeats(pairs: Pairs) -> dict[str, Any]:
    """Left to the parser, the last of two keys would silently win."""
    if len(members := dict(pairs)) < len(pairs):
        raise MalformedBody("a JSON object repeats a key; give several values as a list")
    return members


def _part(name: str, content: str | bytes) -> str | bytes:
    if name == "image":
        if isinstance(content, str):
            raise InvalidRequest("image: this part is text, not a file; in curl, use image=@FILE")
        return content
    try:
        return content if isinstance(content, str) else content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InvalidRequest(
            f"{name[:40]}: this part is not text; an image goes in a part named `image`"
        ) from None
