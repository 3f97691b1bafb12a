"""Who may call. It is decided here, before a byte of the body is read."""

import hmac
import re

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .errors import ForeignOrigin, Unauthorized
from .settings import is_loopback

PUBLIC = re.compile(r"/(|health|ready|docs|openapi\.json|(static|console)/[\w.-]+)")
HOST = re.compile(r"\[(?P<ipv6>[^\]]+)\](:\d+)?|(?P<name>[^:]+)(:\d+)?")

BROWSER_RULES = [
    (b"cache-control", b"no-store"),
    (b"x-content-type-options", b"nosniff"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (
        b"content-security-policy",
        b"default-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; frame-ancestors 'none'",
    ),
]


class Guard:
    def __init__(self, app: ASGIApp, key: str | None) -> None:
        self._app, self._key = app, key

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_rules(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *BROWSER_RULES]
            await send(message)

        headers, public = Headers(scope=scope), bool(PUBLIC.fullmatch(scope["path"]))
        if self._key is None:
            _refuse_web_pages(headers, public)
        elif not public:
            _check_key(headers, self._key)
        await self._app(scope, receive, send_with_rules)


def _check_key(headers: Headers, key: str) -> None:
    scheme, _, given = headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        raise Unauthorized("send the key in a header, as `Authorization: Bearer KEY`")
    if not hmac.compare_digest(given.strip().encode(), key.encode()):
        raise Unauthorized("the key is wrong")


def _refuse_web_pages(headers: Headers, public: bool) -> None:
    """With no key, all that keeps a page in the user's browser out is what the browser says."""
    host = headers.get("host", "")
    # A foreign name that resolves to loopback would make that page's origin ours.
    parts = HOST.fullmatch(host)
    if not parts or not is_loopback(parts["ipv6"] or parts["name"]):
        raise ForeignOrigin("with no key, the Host must be localhost; set HPM_API_KEY for others")
    # An image or a script tag sends no Origin, but does say where it stands.
    embedded = not public and headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
    if embedded or headers.get("origin", f"http://{host}") != f"http://{host}":
        raise ForeignOrigin("with no key, the service refuses requests from other web pages")
