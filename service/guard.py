"""Who may call. It is decided here, before a byte of the body is read."""

import re
from http import HTTPStatus

from starlette.datastructures import Headers, QueryParams
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..index.audit import Audit
from .access import METRICS, rule_for
from .calls import Call, call_of
from .errors import Forbidden, ForeignOrigin
from .intake import Places
from .keyring import Keyring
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
    def __init__(self, app: ASGIApp, keyring: Keyring, audit: Audit, places: Places) -> None:
        self._app, self._keyring, self._audit, self._places = app, keyring, audit, places

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_rules(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *BROWSER_RULES]
                self._note(call_of(scope), message["status"])
            await send(message)

        headers, public = Headers(scope=scope), bool(PUBLIC.fullmatch(scope["path"]))
        try:
            if not public:
                await self._admit(scope, headers)
            if self._keyring.keyless:
                _refuse_web_pages(headers, public)
            await self._app(scope, receive, send_with_rules)
        except Forbidden:
            self._note(call_of(scope), HTTPStatus.FORBIDDEN)
            raise

    async def _admit(self, scope: Scope, headers: Headers) -> None:
        rule, named = rule_for(scope["method"], scope["path"])
        self._places.check(rule.scopes)  # First, so that a refusal costs no query.
        key = await self._keyring.find(headers, scraping=rule is METRICS)
        call = scope["call"] = Call(key, rule, named.get("id"), named.get("gallery"))
        rule.check_scopes(key)
        if rule.gallery == "path":
            call.enter(named.get("gallery"))
        elif rule.gallery == "field":  # One that comes in the body is checked with the body.
            for gallery in QueryParams(scope["query_string"]).getlist("gallery"):
                call.enter(gallery)

    def _note(self, call: Call | None, status: int) -> None:
        """A request that failed did nothing, and a scrape is nobody's doing."""
        if call and not call.audited:
            served = status < HTTPStatus.BAD_REQUEST and call.rule is not METRICS
            if served or status == HTTPStatus.FORBIDDEN:
                self._audit.note(call.entry(int(status)))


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
