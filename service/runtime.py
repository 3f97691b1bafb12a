"""The parts of a running service, built once and passed down."""

import logging
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import timedelta
from functools import partial

from ..index import Galleries, Gallery
from ..index.errors import NotFound
from ..model.engines import find_gpu
from . import demo
from .decoding import Decoder
from .mappers import Mappers
from .metrics import Metrics
from .models import Models, Served
from .pipeline import Pipeline
from .settings import DEFAULT_GALLERY, Settings
from .worker import Worker

WRITERS = 8
SEARCHERS_OF_MILVUS = 12
"""These mostly wait."""

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Runtime:
    settings: Settings
    models: Models
    galleries: Galleries
    metrics: Metrics
    parser: Executor
    searchers: Executor
    writers: Executor
    reviewer: Executor
    worker: Worker
    pipeline: Pipeline
    mappers: Mappers
    warm: threading.Event = field(default_factory=threading.Event)
    """Set once every gallery's index and model are in memory."""

    def model_of(self, gallery: Gallery) -> Served:
        return self.models.get(*gallery.model_ids(), self.galleries.model_archive)


@contextmanager
def open_runtime(settings: Settings, models: Models) -> Iterator[Runtime]:
    with ExitStack() as parts:
        gpu = find_gpu(settings.device)
        galleries = Galleries(
            settings.database(), gpu, migrate=settings.migrate, index_url=settings.index()
        )
        parts.enter_context(galleries)
        galleries.rounds.add(partial(galleries.audit.forget, timedelta(days=settings.audit_days)))
        galleries.open(DEFAULT_GALLERY, models.configured)
        metrics = Metrics()
        parser = parts.enter_context(ThreadPoolExecutor(1, "parser"))
        # A search is mostly Python, so more threads would spend their time passing its lock.
        count = SEARCHERS_OF_MILVUS if settings.index() else max(2, models.threads // 4)
        searchers = parts.enter_context(ThreadPoolExecutor(count, "searcher"))
        # Writers wait for locks, and must not take the threads that reads and probes run on.
        writers = parts.enter_context(ThreadPoolExecutor(WRITERS, "writer"))
        # Nor must a page of duplicates, which is a search for each of its identities.
        reviewer = parts.enter_context(ThreadPoolExecutor(1, "reviewer"))
        decoder = parts.enter_context(closing(Decoder(models.threads, settings.max_pixels)))
        worker = parts.enter_context(closing(Worker(metrics)))
        pipeline = Pipeline(decoder, worker, metrics, settings.queue_size)
        mappers = Mappers(models, galleries.model_archive)
        runtime = Runtime(
            settings,
            models,
            galleries,
            metrics,
            parser,
            searchers,
            writers,
            reviewer,
            worker,
            pipeline,
            mappers,
        )
        if settings.demo:
            demo.fill(galleries[DEFAULT_GALLERY], models.default)
        # A large gallery takes a while to load, and /health must answer meanwhile.
        threading.Thread(target=_warm_up, args=[runtime], name="warm-up", daemon=True).start()
        yield runtime


def _warm_up(runtime: Runtime) -> None:
    try:
        runtime.galleries.expire()
        for name in runtime.galleries.names():
            with suppress(NotFound):
                gallery = runtime.galleries[name]
                if (served := runtime.model_of(gallery)).id != runtime.models.default.id:
                    log.warning("gallery %s stays on the model that built it, %s", name, served.id)
                gallery.load()
    except Exception:
        log.exception("could not load every gallery; its first search will try again")
    runtime.warm.set()
