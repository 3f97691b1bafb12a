"""The way of a request's crops: admitted, decoded, and embedded by the worker."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from typing import Literal

from fastapi import Request
from starlette.requests import ClientDisconnect

from ..index.precedence import FEW_CROPS
from ..model.engines import IN_FLIGHT, Embeddings
from ..model.errors import BadImage
from ..model.images import Box
from .decoding import Decoded, Decoder
from .errors import Overloaded
from .metrics import Metrics
from .models import Served
from .requests import SentCrop
from .worker import Lane, Worker

Purpose = Literal["search", "fuse", "identify", "enroll"]
"""A plain search needs no parts, and only the last two keep the image."""


@dataclass(frozen=True)
class Embedded:
    embedding: Embeddings
    keepsake: bytes | None


Outcome = Embedded | BadImage


class Pipeline:
    """Only the event loop may call it."""

    def __init__(self, decoder: Decoder, worker: Worker, metrics: Metrics, queue_size: int) -> None:
        self._decoder, self._worker, self._metrics = decoder, worker, metrics
        self._queue_size = queue_size
        self._admitted: Counter[Lane] = Counter()

    async def embed(
        self,
        request: Request,
        crops: Mapping[int, SentCrop],
        served: Served,
        purpose: Purpose,
    ) -> dict[int, Outcome]:
        """The embedding or fault of each crop that has an image. An enrollment raises the fault."""
        enrolling, keep = purpose == "enroll", purpose in ("enroll", "identify")
        engine = served.engine if purpose == "search" else served.parts or served.engine
        lane: Lane = "bulk" if enrolling or len(crops) > FEW_CROPS else "urgent"
        places: dict[str | bytes, list[int]] = {}  # A frame with several boxes is decoded once.
        for place, crop in crops.items():
            if crop.image is not None:
                places.setdefault(crop.image, []).append(place)
        if not places:
            return {}
        files, outcomes, turn = iter(places.items()), dict[int, Outcome](), asyncio.Lock()
        # One batch is decoded while the device has the others. More would hold up the lane.
        share = (IN_FLIGHT + 1) * engine.batch

        async def submit(some: list[tuple[int, Decoded]]) -> None:
            futures = [self._worker.submit(engine, crop.pixels, lane) for _, crop in some]
            embeddings = await _all([asyncio.wrap_future(future) for future in futures])
            for (place, crop), embedding in zip(some, embeddings, strict=True):
                outcomes[place] = Embedded(embedding, crop.keepsake)

        async def work() -> None:
            for file, own in files:
                boxes = [Box(**dict(box)) if (box := crops[p].box) else None for p in own]
                with self._metrics.stage("decode").time():
                    decoded = await self._decoder.decode(
                        file, boxes, served.architecture, keep=keep, turn=turn
                    )
                for place, result in zip(own, decoded, strict=True):
                    if isinstance(result, BadImage):
                        outcomes[place] = fault = type(result)(f"crop {place}: {result}")
                        if enrolling:
                            raise fault
                good = [(p, d) for p, d in zip(own, decoded, strict=True) if isinstance(d, Decoded)]
                for start in range(0, len(good), share):
                    await submit(good[start : start + share])

        with self._admit(len(crops), lane):
            workers = min(len(places), share)
            async with _while_caller_waits(request):
                await (
                    work()
                    if workers == 1
                    else _all([asyncio.create_task(work()) for _ in range(workers)])
                )
        return outcomes

    @contextmanager
    def _admit(self, crops: int, lane: Lane) -> Iterator[None]:
        if self._admitted[lane] and self._admitted[lane] + crops > self._queue_size:
            raise Overloaded("the queue is full; try again")
        depth = self._metrics.queue_depth.labels(lane)
        self._admitted[lane] += crops
        depth.inc(crops)
        try:
            yield
        finally:
            self._admitted[lane] -= crops
            depth.dec(crops)


async def _all[Result](futures: Sequence[asyncio.Future[Result]]) -> list[Result]:
    """Their results. If one fails or this is cancelled, the rest are cancelled."""
    if len(futures) == 1:  # Gathering takes further turns of the event loop.
        return [await futures[0]]
    try:
        return await asyncio.gather(*futures)
    finally:
        for future in futures:
            future.cancel()


@asynccontextmanager
async def _while_caller_waits(request: Request) -> AsyncIterator[None]:
    async def watch() -> None:
        # The body has been read, so the next message can only say that the caller has left.
        await request.receive()
        patience.reschedule(0)

    try:
        async with asyncio.timeout(None) as patience:
            watcher = asyncio.create_task(watch())
            try:
                yield
            finally:
                watcher.cancel()
    except TimeoutError:
        if patience.expired():
            raise ClientDisconnect from None
        raise
