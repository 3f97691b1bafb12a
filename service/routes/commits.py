"""How a route writes: in one transaction with its audit entry and the answer for a retry."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Any

from fastapi import Depends, Request, Response
from fastapi.responses import JSONResponse

from ...index.replays import Replay
from ..calls import Call
from ..decoding import run_on
from ..requests import CropsRequest
from ..runtime import Runtime
from .dependencies import guarded_call, runtime_of


@dataclass(frozen=True)
class Commit:
    request: Request
    call: Call
    runtime: Runtime

    async def __call__[Answer](self, job: Callable[[], Answer]) -> Answer:
        """Run a job that returns the route's whole answer."""
        return await run_on(self.runtime.writers, partial(self.here, job))

    def here[Answer](self, job: Callable[[], Answer]) -> Answer:
        """The same, on the caller's own thread."""
        entry = self.call.entry(_success(self.request))
        answer = self.runtime.galleries.commit(job, entry, self.call.ticket)
        self.call.audited = True
        return answer


async def _commit(request: Request) -> Commit:
    return Commit(request, guarded_call(request), runtime_of(request))


CommitDep = Annotated[Commit, Depends(_commit)]


async def replayed(request: Request, replay: Exception) -> Response:
    assert isinstance(replay, Replay)
    call = request.scope["call"]
    call.rule = replace(call.rule, action=f"replay_{call.rule.action}")
    status, headers = _success(request), {"Idempotent-Replayed": "true"}
    if replay.answer is None:
        return Response(None, status, headers)
    return JSONResponse(_shown(replay.answer, call), status, headers)


def _shown(answer: Any, call: Call) -> Any:
    """A key that only enrolls must not learn what others have since said of its crops."""
    if not isinstance(call.sent, CropsRequest) or call.key.has("search") or call.key.has("review"):
        return answer
    told = [(crop.identity, crop.metadata or {}) for crop in call.sent.crops]
    unchanged = [crop for crop in answer["crops"] if (crop["identity"], crop["metadata"]) in told]
    return answer | {"crops": unchanged}


def _success(request: Request) -> int:
    return request.scope["route"].status_code or 200
