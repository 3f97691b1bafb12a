"""Many clients at once. They are light, since they share the cores with the server."""

import http.client
import json
import socket
import threading
import time
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from typing import Any, Self

import httpx


@dataclass(frozen=True)
class Call:
    method: str
    target: str
    headers: dict[str, str]
    body: bytes


@dataclass(frozen=True)
class Run:
    bodies: list[bytes]
    latencies: list[float]
    seconds: float

    def answers(self) -> list[Any]:
        return [json.loads(body) for body in self.bodies]


@dataclass(frozen=True)
class Load:
    latencies: list[float]
    """Those of the requests that succeeded."""
    refused: int
    cut_off: int
    seconds: float


class Refused(RuntimeError):
    def __init__(self, retry_seconds: int) -> None:
        super().__init__("the server answered 503")
        self.retry_seconds = retry_seconds


class Caller:
    """One connection."""

    def __init__(self, port: int) -> None:
        self._connection = http.client.HTTPConnection("127.0.0.1", port)
        self._connection.connect()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._connection.close()

    def ask(self, each: Call) -> tuple[bytes, float]:
        """The answer's body, and the seconds that it took."""
        sent = time.perf_counter()
        self._connection.request(each.method, each.target, each.body, each.headers)
        response = self._connection.getresponse()
        body, seconds = response.read(), time.perf_counter() - sent
        if response.status == 503:
            raise Refused(int(response.headers["Retry-After"]))
        if response.status >= 300:
            raise RuntimeError(f"{each.target} answered {response.status}: {body!r}")
        return body, seconds

    def hang_up(self) -> None:
        """From another thread."""
        with suppress(OSError):
            self._connection.sock.shutdown(socket.SHUT_RDWR)


def call(method: str, path: str, **options: Any) -> Call:
    """A request that is encoded ahead of time. The options are httpx's."""
    request = httpx.Request(method, path, **options)
    return Call(method, request.url.raw_path.decode(), dict(request.headers), request.read())


def send(port: int, calls: Sequence[Call], clients: int) -> Run:
    """Each client sends the next call as soon as it has its answer. Any error ends the run."""
    bodies, latencies, waiting = [b""] * len(calls), [0.0] * len(calls), enumerate(calls)

    def client(_: int) -> None:
        with Caller(port) as caller:
            for place, each in waiting:
                bodies[place], latencies[place] = caller.ask(each)

    start = time.perf_counter()
    with ThreadPoolExecutor(clients) as threads:
        list(threads.map(client, range(clients)))
    return Run(bodies, latencies, time.perf_counter() - start)


def sustain(
    port: int, calls: Iterable[Call], clients: int, seconds: float | None, grace: float = 0
) -> Load:
    """The same until the time is up, and past any 503.

    Open requests then have `grace` seconds more, but a lone client's is never cut off.
    """
    waiting, over = iter(calls), threading.Event()
    latencies, refused, cut_off = list[float](), list[Call](), list[Call]()

    def client(caller: Caller) -> None:
        for each in waiting:
            try:
                latencies.append(caller.ask(each)[1])
            except Refused as refusal:
                refused.append(each)
                over.wait(refusal.retry_seconds)
            except OSError, http.client.HTTPException:
                if not over.is_set():
                    raise
                cut_off.append(each)
            if over.is_set():
                return

    with ExitStack() as stack, ThreadPoolExecutor(clients) as threads:
        callers = [stack.enter_context(Caller(port)) for _ in range(clients)]
        start = time.perf_counter()
        running = [threads.submit(client, caller) for caller in callers]
        try:
            wait(running, seconds)
            over.set()
            wait(running, grace)
        finally:
            over.set()
            for caller in callers if clients > 1 else ():
                caller.hang_up()
        for each in running:
            each.result()
    return Load(latencies, len(refused), len(cut_off), time.perf_counter() - start)
