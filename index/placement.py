"""What this process has for holding and scanning indexes, besides its memory."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from .gpu import Gpu
from .milvus import Milvus

MOST_HELPERS = 7


def _helpers() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(min(max(1, (os.process_cpu_count() or 1) - 1), MOST_HELPERS), "index")


@dataclass(frozen=True)
class Placement:
    gpu: Gpu | None = None
    milvus: Milvus | None = None
    helpers: ThreadPoolExecutor = field(default_factory=_helpers)

    def share[Result](self, jobs: Sequence[Callable[[], Result]]) -> list[Result]:
        """Helpers start from the end, and this thread does what none of them has begun."""
        offered = [self.helpers.submit(job) for job in reversed(jobs[1:])][::-1]
        first = jobs[0]()
        pairs = zip(jobs[1:], offered, strict=True)
        return [first, *(job() if offer.cancel() else offer.result() for job, offer in pairs)]

    def close(self) -> None:
        self.helpers.shutdown()
        if self.milvus:
            self.milvus.close()
