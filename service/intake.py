"""Bounds on requests' bodies: the size of each, the time it takes, and the size of all together."""

import asyncio

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .errors import Overloaded, RequestTooLarge, UploadTooSlow
from .settings import Settings

SMALL_BODY = 2**20
# Room for this many bodies of the largest size, or of the default one if that is more.
LARGEST_BODIES = 2


class Intake:
    """A body counts from its first byte until its answer is sent, since it is held that long."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._limit, self._seconds = settings.max_request_bytes, settings.max_upload_seconds
        self._room = LARGEST_BODIES * max(self._limit, Settings.max_request_bytes)
        self._held = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._check_size(int(Headers(scope=scope).get("content-length", 0)))
        deadline: float | None = asyncio.get_running_loop().time() + self._seconds
        size = 0

        async def receive_within_bounds() -> Message:
            nonlocal size, deadline
            try:
                async with asyncio.timeout_at(deadline):
                    message = await receive()
            except TimeoutError:
                raise UploadTooSlow(f"the body took more than {self._seconds} s") from None
            if not message.get("more_body"):
                deadline = None
            if arrived := len(message.get("body", b"")):
                size += arrived
                self._held += arrived
                self._check_size(size)
                # Small bodies have a reserve, so that large ones cannot shut them out.
                if self._held > self._room * (1.25 if size <= SMALL_BODY else 1):
                    raise Overloaded("too many large requests are in progress; try again")
            return message

        try:
            await self._app(scope, receive_within_bounds, send)
        finally:
            self._held -= size

    def _check_size(self, size: int) -> None:
        if size > self._limit:
            raise RequestTooLarge(f"a request may take {self._limit:,} bytes; send fewer crops")
