"""The probes and the metrics."""

from functools import cache
from importlib.metadata import version

from fastapi import APIRouter, Response
from fastapi.concurrency import run_in_threadpool
from prometheus_client import CONTENT_TYPE_LATEST

from ..errors import NotReady, WorkerStopped
from ..responses import Status
from .dependencies import RuntimeDep

router = APIRouter(tags=["Operations"])


@cache
def release() -> str:
    return version("hpm-reid")


@router.get("/health")
async def health(runtime: RuntimeDep) -> Status:
    """Fails only if the process needs a restart."""
    if not runtime.worker.alive:
        raise WorkerStopped
    served = runtime.models.default
    return Status(
        status="ok",
        version=release(),
        model=served.id,
        engine=served.engine.name,
        index=runtime.galleries.index_device,
    )


@router.get("/ready")
async def ready(runtime: RuntimeDep) -> Status:
    """Fails until the galleries are loaded, and while the database is down or full."""
    if not runtime.warm.is_set():
        raise NotReady("the galleries are loading")
    if not await run_in_threadpool(runtime.galleries.reachable):
        raise NotReady("the database is down or full")
    return await health(runtime)


@router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
async def metrics(runtime: RuntimeDep) -> Response:
    """Prometheus's text format."""
    # An outage is when the other metrics matter most.
    galleries = runtime.galleries
    up = await run_in_threadpool(galleries.reachable)
    sizes = await run_in_threadpool(galleries.summaries) if up else []
    runtime.metrics.database_up.set(up)
    runtime.metrics.failing_duties.set(galleries.rounds.failing)
    return Response(runtime.metrics.render(sizes), media_type=CONTENT_TYPE_LATEST)
