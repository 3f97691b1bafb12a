"""The one thread that owns the device, and gathers waiting crops into batches."""

import logging
import threading
import time
from collections import deque
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from ..model.engines import Embeddings, Engine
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


class Worker:
    """The two lanes take turns, so neither starves the other."""

    def __init__(self, metrics: Metrics) -> None:
        self._metrics = metrics
        self._lanes: dict[Lane, deque[_Job]] = {"urgent": deque(), "bulk": deque()}
        self._turns = deque(self._lanes.values())
        self._changed = threading.Condition()
        self.alive = True
        self._thread = threading.Thread(target=self._run, name="worker", daemon=True)
        self._thread.start()

    def submit(self, engine: Engine, pixels: Pixels, lane: Lane) -> Future[Embeddings]:
        """Queue one crop, (height, width, 3). Cancelling the future drops it."""
        job = _Job(engine, pixels)
        with self._changed:
            if not self.alive:
                raise WorkerStopped
            self._lanes[lane].append(job)
            self._changed.notify()
        return job.result

    def close(self) -> None:
        self._stop()
        self._thread.join()

    def _run(self) -> None:
        batch: list[_Job] = []
        try:
            while batch := self._take():
                self._embed(batch)
        except Exception:
            # Every input has the same shape, so it is the device that failed, and not a crop.
            log.exception("the worker has stopped")
        finally:
            self._stop()
            waiting = [job for lane in self._turns for job in lane]
            for job in batch + [j for j in waiting if j.result.set_running_or_notify_cancel()]:
                if not job.result.done():
                    job.result.set_exception(WorkerStopped())

    def _take(self) -> list[_Job]:
        """Whatever waits in the next lane, up to a batch. Nothing, once the worker is stopped."""
        batch: list[_Job] = []
        with self._changed:
            while self.alive and not batch:
                if not any(self._turns):
                    self._changed.wait()
                    continue
                self._turns.rotate()
                lane = self._turns[0]
                while lane and len(batch) < lane[0].engine.batch:
                    if batch and lane[0].engine is not batch[0].engine:
                        break
                    if (job := lane.popleft()).result.set_running_or_notify_cancel():
                        batch.append(job)
        return batch

    def _embed(self, batch: list[_Job]) -> None:
        self._metrics.batch_size.observe(len(batch))
        for job in batch:
            self._metrics.stage("queue").observe(time.perf_counter() - job.since)
        with self._metrics.stage("inference").time():
            embeddings = batch[0].engine.embed(np.stack([job.pixels for job in batch]))
        for job, embedding in zip(batch, embeddings, strict=True):
            job.result.set_result(embedding)

    def _stop(self) -> None:
        with self._changed:
            self.alive = False
            self._changed.notify()
