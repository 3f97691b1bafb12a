"""Lifting the embeddings out of a JSON body, of which they can be nearly all.

Python's parser takes five times as long over a number as pydantic's, which cannot refuse a repeated
key. Lifted one at a time, they also hold the interpreter's lock only briefly, and never lie about
as a million objects for its collector to walk.
"""

import re
import uuid
from collections.abc import Callable
from typing import Any

from pydantic import ValidationError

from ..index.precedence import give_way
from .fields import Vector, vector_from_json
from .requests import LONGEST_EMBEDDING

Document = dict[str, Any]

KEY = b'"embedding"'
OPENING = re.compile(rb"[ \t\r\n]*:[ \t\r\n]*(?=\[)")
LONGEST_TEXT = 64 * LONGEST_EMBEDDING


def parse_around(body: bytes, parse: Callable[[bytes], Document], most: int) -> Document | None:
    """What `parse` makes of the body, but with an array for each of at most `most` embeddings.

    None if it has none or anything is out of the ordinary, which `parse` alone then deals with.
    """
    mark, rest, vectors, done = uuid.uuid4().hex, list[bytes](), list[Vector](), 0
    while (key := body.find(KEY, done)) >= 0:
        if not (opening := OPENING.match(body, key + len(KEY))) or len(vectors) == most:
            return None
        give_way()
        start = opening.end()
        rest += [body[done:start], f'"{mark}"'.encode()]
        done = body.find(b"]", start, start + LONGEST_TEXT) + 1
        try:
            vectors.append(vector_from_json(body[start:done]))
        except ValidationError:
            return None
        if len(vectors[-1]) > LONGEST_EMBEDDING:
            return None
    if not vectors:
        return None
    document = parse(b"".join([*rest, body[done:]]))
    crops = document["crops"] if isinstance(document.get("crops"), list) else [document]
    marked = [crop for crop in crops if isinstance(crop, dict) and crop.get("embedding") == mark]
    if len(marked) < len(vectors):  # One was in a crop's metadata, for instance.
        return None
    for crop, vector in zip(marked, vectors, strict=True):
        crop["embedding"] = vector
    return document
