"""The one place where an exception becomes an HTTP status and a problem document."""

import logging
from http import HTTPStatus

from fastapi import Request, Response
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..index import GalleryError
from ..index.database import OUTAGES
from ..model import ModelError
from .errors import ServiceError
from .responses import Problem

MEDIA_TYPE = "application/problem+json"
STATUSES = {
    "malformed_body": 400,
    "unauthorized": 401,
    "forbidden": 403,
    "foreign_origin": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "upload_too_slow": 408,
    "already_exists": 409,
    "model_mismatch": 409,
    "too_few_people": 409,
    "answer_erased": 410,
    "image_too_large": 413,
    "request_too_large": 413,
    "too_many_crops": 413,
    "unsupported_image": 415,
    "bad_box": 422,
    "bad_image": 422,
    "idempotency_key_reused": 422,
    "invalid_request": 422,
    "internal_error": 500,
    "busy": 503,
    "database_unavailable": 503,
    "index_unavailable": 503,
    "not_ready": 503,
    "overloaded": 503,
    "worker_stopped": 503,
}
HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}
# No standard status says that the caller left. This is nginx's, and only the metrics see it.
CALLER_LEFT = 499

log = logging.getLogger(__name__)


def problem(error: Exception) -> Problem:
    if isinstance(error, ServiceError | GalleryError | ModelError) and error.code in STATUSES:
        return _problem(error.code, str(error))
    # Any other message might quote a name, so it goes neither to the caller nor to the log.
    log.error("a request failed", exc_info=error)
    if isinstance(error, OUTAGES):
        return _problem("database_unavailable", "the database failed or is full; try again")
    return _problem("internal_error", "the service failed; its log says where")


async def unroutable(_: Request, error: Exception) -> Response:
    """Answer for the router, which has found no such path or method."""
    assert isinstance(error, HTTPException)
    code = "method_not_allowed" if error.status_code == 405 else "not_found"
    response = _respond(_problem(code, "no route has this method and path; /docs lists them"))
    response.headers.update(error.headers or {})
    return response


class Problems:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = False

        async def note_start(message: Message) -> None:
            nonlocal started
            started = True
            await send(message)

        try:
            await self._app(scope, receive, note_start)
        except Exception as error:
            if started:
                raise  # The server then drops the connection, so half an answer is seen as such.
            left = isinstance(error, ClientDisconnect)
            response = Response(status_code=CALLER_LEFT) if left else _respond(problem(error))
            await response(scope, receive, send)


def _problem(code: str, detail: str) -> Problem:
    status = HTTPStatus(STATUSES[code])
    # A detail may quote a field's name, which JSON allows to be half a character.
    detail = detail.encode(errors="replace").decode()
    return Problem(title=status.phrase, status=status, code=code, detail=detail)


def _respond(found: Problem) -> Response:
    return Response(found.model_dump_json(), found.status, HEADERS.get(found.status), MEDIA_TYPE)
