"""Metrics that show a camera going bad."""

import threading

from prometheus_client import CollectorRegistry, Counter, Histogram

from ..index import Ranking
from .responses import Result

MOST_CAMERAS = 1024
"""Callers name the cameras, and each takes memory here. Any beyond these count as one."""
OVERFLOW = "(other)"


class Drift:
    def __init__(self, registry: CollectorRegistry) -> None:
        self._verdicts = Counter(
            "hpm_verdicts", "Queries answered.", ["gallery", "camera", "verdict"], registry=registry
        )
        self._best = Histogram(
            "hpm_best_similarity",
            "The similarity of each query's best match.",
            ["gallery", "camera"],
            buckets=[tenth / 10 for tenth in range(1, 10)],
            registry=registry,
        )
        self._cameras: set[tuple[str, str]] = set()
        self._lock = threading.Lock()

    def observe(self, gallery: str, camera: str | None, ranking: Ranking | Result) -> None:
        labels = gallery, camera or ""
        with self._lock:
            if len(self._cameras) < MOST_CAMERAS:
                self._cameras.add(labels)
            if labels not in self._cameras:
                labels = gallery, OVERFLOW
        self._verdicts.labels(*labels, ranking.verdict).inc()
        if ranking.best_similarity is not None:
            self._best.labels(*labels).observe(ranking.best_similarity)

    def forget(self, gallery: str) -> None:
        with self._lock:
            self._cameras = {labels for labels in self._cameras if labels[0] != gallery}
        for metric in (self._verdicts, self._best):
            metric.remove_by_labels({"gallery": gallery})
