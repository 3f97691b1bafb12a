"""What Prometheus may know. Of all that a crop brings, only its camera is ever a label."""

from collections.abc import Sequence
from functools import cache
from http import HTTPMethod

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from starlette.types import Scope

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
        self.stage = cache(stages.labels)
        self.batch_size = Histogram(
            "hpm_batch_size",
            "Crops in each of the worker's batches.",
            buckets=[2**power for power in range(8)],
            registry=registry,
        )
        self.queue_depth = Gauge(
            "hpm_queue_depth", "Crops of the requests being embedded.", ["lane"], registry=registry
        )
        self.database_up = Gauge(
            "hpm_database_up", "Whether the database can be read and written.", registry=registry
        )
        self.failing_duties = Gauge(
            "hpm_failing_duties",
            "Background duties that fail, such as retention and writing the audit log.",
            registry=registry,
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


def labels_of(scope: Scope) -> tuple[str, str]:
    """A request's method, and its route's template."""
    method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"
    return method, getattr(scope.get("route"), "path", "none")
