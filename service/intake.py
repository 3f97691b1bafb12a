"""Bounds on requests: how many are at work, and their bodies' sizes and times of arrival."""

import asyncio
from collections import Counter
from contextlib import ExitStack

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..index.precedence import urgently
from .access import Scopes
from .calls import call_of
from .errors import Overloaded, RequestTooLarge, UploadTooSlow
from .settings import Settings

SMALL_BODY = 2**20
# Room for this many bodies of the largest size, or of the default one if that is more.
LARGEST_BODIES = 2


class Places:
    """The requests at work: those whose body is whole, so that slow uploads take nobody's place.

    Each scope has its own, so a flood of enrollments shuts out neither searches nor erasure.
    """

    def __init__(self, each: int) -> None:
        self._each, self.taken = each, Counter[Scopes]()

    def check(self, kind: Scopes) -> None:
        if kind and self.taken[kind] >= self._each:
            raise Overloaded("too many requests are in progress; try again")


class Intake:
    """A body counts from its first byte until its answer is sent, since it is held that long."""

    def __init__(self, app: ASGIApp, settings: Settings, places: Places) -> None:
        self._app, self._places = app, places
        self._limit, self._seconds = settings.max_request_bytes, settings.max_upload_seconds
        self._room = LARGEST_BODIES * max(self._limit, Settings.max_request_bytes)
        self._held = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._check_size(int(Headers(scope=scope).get("content-length", 0)))
        kind = call.rule.scopes if (call := call_of(scope)) else ()
        reads = call and not call.rule.writes  # A write may be waiting for the work that pauses.
        deadline: float | None = asyncio.get_running_loop().time() + self._seconds
        size, first = 0, ExitStack()

        async def receive_within_bounds() -> Message:
            nonlocal size, deadline
            try:
                async with asyncio.timeout_at(deadline):
                    message = await receive()
            except TimeoutError:
                raise UploadTooSlow(f"the body took more than {self._seconds} s") from None
            arrived = len(message.get("body", b""))
            if deadline is not None and not message.get("more_body"):
                self._places.check(kind)
                self._places.taken[kind] += 1
                deadline = None
                if reads and "search" in kind and size + arrived <= SMALL_BODY:
                    first.enter_context(urgently())
            if arrived:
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
            self._places.taken[kind] -= deadline is None
            first.close()

    def _check_size(self, size: int) -> None:
        if size > self._limit:
            raise RequestTooLarge(f"a request may take {self._limit:,} bytes; send fewer crops")
