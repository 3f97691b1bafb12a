"""The threads that feed the device, and gather waiting crops into batches."""

import logging
import threading
import time
from collections import deque
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Literal, get_args

import numpy as np

from ..model.engines import IN_FLIGHT, Embeddings, Engine
from ..model.images import Pixels
from .errors import WorkerStopped
from .metrics import Metrics

Lane = Literal["urgent", "bulk"]

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Job:
    engine: Engine
    pixels: Pixels
    result: Future[Embeddings] = field(default_factory=Future)
    since: float = field(default_factory=time.perf_counter)


@dataclass
class _Queue:
    changed: threading.Condition
    jobs: deque[_Job] = field(default_factory=deque)
    running: int = 0
    """How many of its batches are on the device."""

    def is_ready(self) -> bool:
        """Behind a running batch goes only a full one, since a short one can still grow."""
        return bool(self.jobs) and (not self.running or len(self.jobs) >= self.jobs[0].engine.batch)

    def pop_batch(self) -> list[_Job]:
        batch, engine = list[_Job](), self.jobs[0].engine
        while self.jobs and self.jobs[0].engine is engine and len(batch) < engine.batch:
            if (job := self.jobs.popleft()).result.set_running_or_notify_cancel():
                batch.append(job)
        return batch


class Worker:
    """Each lane has threads of its own, so neither waits here for the other."""

    def __init__(self, metrics: Metrics) -> None:
        self._metrics, self._lock = metrics, threading.Lock()
        self._queues = {lane: _Queue(threading.Condition(self._lock)) for lane in get_args(Lane)}
        self.alive = True
        self._threads = [
            threading.Thread(target=self._run, args=[queue], name=f"worker-{lane}", daemon=True)
            for lane, queue in self._queues.items()
            for _ in range(IN_FLIGHT)
        ]
        for thread in self._threads:
            thread.start()

    def submit(self, engine: Engine, pixels: Pixels, lane: Lane) -> Future[Embeddings]:
        """Queue one crop, (height, width, 3). Cancelling the future drops it."""
        job, queue = _Job(engine, pixels), self._queues[lane]
        with self._lock:
            if not self.alive:
                raise WorkerStopped
            queue.jobs.append(job)
            if queue.is_ready():
                queue.changed.notify()
        return job.result

    def close(self) -> None:
        self._stop()
        for thread in self._threads:
            thread.join()

    def _run(self, queue: _Queue) -> None:
        batch: list[_Job] = []
        try:
            while batch := self._take(queue):
                self._embed(batch)
                with self._lock:
                    queue.running -= 1
        except Exception:
            # Every input has the same shape, so it is the device that failed, and not a crop.
            log.exception("the worker has stopped")
        finally:
            self._stop()
            for job in batch:
                if not job.result.done():
                    job.result.set_exception(WorkerStopped())

    def _take(self, queue: _Queue) -> list[_Job]:
        """Whatever waits, up to a batch. Nothing, once the worker is stopped."""
        with self._lock:
            while self.alive:
                if not queue.is_ready():
                    queue.changed.wait()
                elif batch := queue.pop_batch():
                    queue.running += 1
                    if queue.is_ready():
                        queue.changed.notify()
                    return batch
        return []

    def _embed(self, batch: list[_Job]) -> None:
        start = time.perf_counter()
        embeddings = batch[0].engine.embed(np.stack([job.pixels for job in batch]))
        self._metrics.stage("inference").observe(time.perf_counter() - start)
        self._metrics.batch_size.observe(len(batch))
        for job, embedding in zip(batch, embeddings, strict=True):
            self._metrics.stage("queue").observe(start - job.since)
            job.result.set_result(embedding)

    def _stop(self) -> None:
        waiting = list[_Job]()
        with self._lock:
            self.alive = False
            for queue in self._queues.values():
                waiting += queue.jobs
                queue.jobs.clear()
                queue.changed.notify_all()
        for job in waiting:
            if job.result.set_running_or_notify_cancel():
                job.result.set_exception(WorkerStopped())
