"""Offer the service five times the searches that it can answer, with bad uploads mixed in.

    python -m benchmarks.overload --seconds 600

Searches arrive at random times, whether or not the earlier ones have been answered.
"""

import argparse
import asyncio
import random
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass

from hpm_reid.model.figures import draw
from hpm_reid.service.settings import Settings

from .load import call, send
from .processes import HPM_REID, Server, running

G = "/v1/galleries/default"
FACTOR = 5
WINDOWS = 10
PATIENCE_SECONDS = 30
"""An answer that takes longer is of no use."""
SLOW_BYTES, TRICKLE_BYTES = 2**19, 2**10


@dataclass(frozen=True)
class Outcome:
    kind: str
    status: int
    """0 if there was no answer."""
    seconds: float
    ended: float


class Flood:
    def __init__(self, server: Server) -> None:
        self._server, self._files = server, [draw(person, 1) for person in range(32)]
        self.outcomes: list[Outcome] = []
        self.memory: list[tuple[float, float]] = []

    async def run(self, searches: float, seconds: float) -> None:
        """`searches` is how many arrive in a second."""
        end, tasks = time.perf_counter() + seconds, set[asyncio.Future[None]]()

        async def arrive(rate: float, job: Callable[[], Awaitable[None]]) -> None:
            due = time.perf_counter()
            while (due := due + random.expovariate(rate)) < end:
                await asyncio.sleep(due - time.perf_counter())
                tasks.add(task := asyncio.ensure_future(job()))
                task.add_done_callback(tasks.discard)

        rates = {self._search: searches, self._oversized: 0.5, self._slow: 1, self._probe: 2}
        await asyncio.gather(*(arrive(rate, job) for job, rate in rates.items()))
        for task in list(tasks):
            task.cancel()

    async def _search(self) -> None:
        file = random.choice(self._files)

        async def upload(stream: asyncio.StreamWriter) -> None:
            stream.write(file)

        await self._send("search", f"POST {G}/search", f"Content-Length: {len(file)}", upload)

    async def _oversized(self) -> None:
        """Half say how large they are, and half come in chunks until they are refused."""
        chunked, block = random.random() < 0.5, bytes(2**20)

        async def upload(stream: asyncio.StreamWriter) -> None:
            while True:
                stream.write(b"%x\r\n%b\r\n" % (len(block), block) if chunked else block)
                await stream.drain()
                await asyncio.sleep(0.01)

        length = f"Content-Length: {2 * Settings.max_request_bytes}"
        header = "Transfer-Encoding: chunked" if chunked else length
        await self._send("oversized", f"POST {G}/crops", header, upload)

    async def _slow(self) -> None:
        async def upload(stream: asyncio.StreamWriter) -> None:
            while True:
                stream.write(bytes(TRICKLE_BYTES))
                await asyncio.sleep(1)

        await self._send("slow", f"POST {G}/crops", f"Content-Length: {SLOW_BYTES}", upload)

    async def _probe(self) -> None:
        self.memory.append((time.perf_counter(), self._server.mebibytes()))
        await self._send("health", "GET /health", "Content-Length: 0", lambda _: asyncio.sleep(0))

    async def _send(
        self,
        kind: str,
        target: str,
        header: str,
        upload: Callable[[asyncio.StreamWriter], Awaitable[None]],
    ) -> None:
        start, status = time.perf_counter(), 0
        with suppress(OSError, IndexError):
            answer, stream = await asyncio.open_connection("127.0.0.1", self._server.port)
            with closing(stream):
                stream.write(f"{target} HTTP/1.1\r\nHost: localhost\r\n{header}\r\n\r\n".encode())
                uploading = asyncio.ensure_future(upload(stream))
                try:
                    status = int((await answer.readline()).split()[1])
                finally:
                    uploading.cancel()
        now = time.perf_counter()
        self.outcomes.append(Outcome(kind, status, now - start, now))


def peak(server: Server, seconds: float) -> float:
    """The most searches a second, of several numbers of clients that wait for their answers."""
    search = call("POST", f"{G}/search", content=draw(0, 1), headers={"Host": "localhost"})
    rates = [16 / send(server.port, [search] * 16, clients=8).seconds]
    for clients in (8, 32):
        count = max(2 * clients, round(rates[0] * seconds / 2))
        rates.append(count / send(server.port, [search] * count, clients).seconds)
    return max(rates[1:])


def report(flood: Flood, start: float, seconds: float, best: float) -> None:
    print("| Until, s | Useful/s | Of peak | Answer, median ms | 503s/s | 503, median and worst ms"
          " | /health, worst ms | Memory, median and most MiB |\n" + "|---" * 8 + "|")  # fmt: skip
    width = seconds / WINDOWS
    for number in range(WINDOWS):
        low, high = start + number * width, start + (number + 1) * width
        took = defaultdict[tuple[str, int], list[float]](list)
        for each in flood.outcomes:
            if low <= each.ended < high and each.seconds <= PATIENCE_SECONDS:
                took[each.kind, each.status].append(1000 * each.seconds)
        served, refused = took["search", 200], took["search", 503]
        memory = [size for when, size in flood.memory if low <= when < high]
        print(
            f"| {high - start:.0f} | {len(served) / width:.1f} | {len(served) / width / best:.0%} "
            f"| {_spread(served)[0]} | {len(refused) / width:.1f} | {', '.join(_spread(refused))} "
            f"| {_spread(took['health', 200])[1]} | {', '.join(_spread(memory))} |"
        )
    print("\n| Request | Status | Count |\n|---|---|---|")
    endings = [(each.kind, each.status) for each in flood.outcomes]
    for kind, status in sorted(set(endings)):
        print(f"| {kind} | {status or 'none'} | {endings.count((kind, status)):,} |")


def _spread(values: Sequence[float]) -> tuple[str, str]:
    return (f"{statistics.median(values):.0f}", f"{max(values):.0f}") if values else ("-", "-")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=600)
    seconds = parser.parse_args().seconds
    with (
        tempfile.TemporaryDirectory() as folder,
        running([HPM_REID, "serve", "--demo", "--data-dir", folder]) as server,
    ):
        best = peak(server, seconds / WINDOWS)
        print(f"Peak: {best:.1f} searches a second. Offered: {FACTOR * best:.1f}.\n")
        flood, start = Flood(server), time.perf_counter()
        asyncio.run(flood.run(FACTOR * best, seconds))
    report(flood, start, seconds, best)


if __name__ == "__main__":
    main()
