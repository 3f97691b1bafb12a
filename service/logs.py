"""The log: one JSON object a line, with the id of the request that it is about."""

import json
import logging
import re
import time
import traceback
import uuid
import warnings
from contextvars import ContextVar
from datetime import UTC, datetime

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .metrics import Metrics, labels_of

# A proxy's id is kept if it is hexadecimal. Any other text might be a name.
GIVEN_ID = re.compile(r"[0-9A-Fa-f-]{16,64}")
ROUTINE = ("/health", "/ready", "/metrics")

request_id = ContextVar[str | None]("request_id", default=None)
log = logging.getLogger(__name__)


class Observer:
    """Gives each request an id, and counts, times and logs it by its route, never by its path."""

    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app, self._metrics = app, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        start, status = time.perf_counter(), 500
        given = Headers(scope=scope).get("x-request-id", "")
        request_id.set(own := given if GIVEN_ID.fullmatch(given) else uuid.uuid4().hex)

        async def send_with_id(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = int(message["status"])
                message["headers"] = [*message["headers"], (b"x-request-id", own.encode())]
            await send(message)

        try:
            await self._app(scope, receive, send_with_id)
        finally:
            seconds, (method, route) = time.perf_counter() - start, labels_of(scope)
            self._metrics.requests.labels(method, route, status).inc()
            self._metrics.request_seconds.labels(method, route).observe(seconds)
            if status != 200 or route not in ROUTINE:
                facts = {"method": method, "route": route, "status": status}
                key = scope["call"].key.id if "call" in scope else None
                facts |= {"seconds": round(seconds, 4), "key": key}
                log.info("answered", extra={"facts": facts})


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            "request_id": request_id.get(),
            **getattr(record, "facts", {}),
        }
        kind, _, stack = record.exc_info or (None, None, None)
        if kind:  # Without its message, which might quote a name.
            line["exception"] = f"{kind.__module__}.{kind.__qualname__}"
            line["traceback"] = "".join(traceback.format_tb(stack))
        return json.dumps({name: value for name, value in line.items() if value is not None})


def set_up() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Json())
    logging.basicConfig(handlers=[handler])
    logging.captureWarnings(True)
    logging.getLogger("hpm_reid").setLevel(logging.INFO)
    # These quote bytes of a bad upload, whose sender is told of it anyway.
    warnings.filterwarnings("ignore", module="PIL")
    for name in ("PIL", "python_multipart"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
