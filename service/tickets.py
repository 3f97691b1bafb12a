"""From an `Idempotency-Key` and the request that it came with to the digests that are stored."""

import hashlib
import hmac
import re
from functools import cache

from fastapi import Request

from ..index.keys import Key
from ..index.replays import Ticket
from .errors import InvalidRequest
from .fields import Strict
from .requests import CropsRequest

HEADER = "Idempotency-Key"
FORM = r"^[ -~]{1,255}$"


def ticket_for(request: Request, key: Key, sent: Strict) -> Ticket:
    """The request counts as it was understood, since a retry may have another multipart boundary.

    Its digest is keyed by the header, which is not stored, so it cannot confirm a guessed name.
    """
    name, *more = request.headers.getlist(HEADER)
    if more or not re.fullmatch(FORM, name):
        raise InvalidRequest(f"give one {HEADER} of 1 to 255 ASCII characters, such as a UUID")
    bulky = {"crops": {"__all__": {"image", "embedding"}}}
    fields = sent.model_dump_json(exclude_unset=True, exclude=bulky)
    asked = hmac.new(name.encode(), f"{request.method} {request.url.path} ".encode(), "sha256")
    asked.update(fields.encode())
    digest = cache(_digest)  # Many boxes may share one frame.
    for crop in sent.crops if isinstance(sent, CropsRequest) else ():
        vector = b"" if crop.embedding is None else crop.embedding.tobytes()
        asked.update(f"{digest(crop.image or b'')}{_digest(vector)}".encode())
    return Ticket(_digest(f"{key.id} {name}"), asked.hexdigest())


def _digest(content: str | bytes) -> str:
    raw = content.encode(errors="replace") if isinstance(content, str) else content
    return hashlib.sha256(raw).hexdigest()
