"""What Prometheus may know. Of all that a crop brings, only its camera is ever a label."""

import time
from collections.abc import Sequence
from http import HTTPMethod

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..index import Summary
from .drift import Drift

SECONDS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Counter(
            "hpm_requests", "Requests answered.", ["method", "route", "status"], registry=registry
        )
        self.request_seconds = Histogram(
            "hpm_request_seconds",
            "Time from a request's headers to the end of its answer.",
            ["method", "route"],
            buckets=SECONDS,
            registry=registry,
        )
        stages = Histogram(
            "hpm_stage_seconds",
            "Time in each stage.",
            ["stage"],
            buckets=SECONDS,
            registry=registry,
        )
        self.stage = stages.labels
        self.batch_size = Histogram(
            "hpm_batch_size",
            "Crops in each of the worker's batches.",
            buckets=[2**power for power in range(8)],
            registry=registry,
        )
        self.queue_depth = Gauge(
            "hpm_queue_depth", "Crops of the requests being embedded.", ["lane"], registry=registry
        )
        self.drift = Drift(registry)
        self._sizes = {
            kind: Gauge(
                f"hpm_gallery_{kind}", f"A gallery's {kind}.", ["gallery"], registry=registry
            )
            for kind in ("crops", "identities")
        }

    def render(self, galleries: Sequence[Summary]) -> bytes:
        for kind, gauge in self._sizes.items():
            gauge.clear()
            for gallery in galleries:
                gauge.labels(gallery.name).set(getattr(gallery, kind))
        return generate_latest(self._registry)


class Observer:
    """Counts and times each request, by its route's template and never by its path."""

    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app, self._metrics = app, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        start, status = time.perf_counter(), 500

        async def note_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, note_status)
        finally:
            method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"
            route = getattr(scope.get("route"), "path", "none")
            self._metrics.requests.labels(method, route, int(status)).inc()
            self._metrics.request_seconds.labels(method, route).observe(time.perf_counter() - start)
