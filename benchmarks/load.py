"""Many clients at once. They are light, since they share the cores with the server."""

import http.client
import json
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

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


def call(method: str, path: str, **options: Any) -> Call:
    """A request that is encoded ahead of time. The options are httpx's."""
    request = httpx.Request(method, path, **options)
    return Call(method, request.url.raw_path.decode(), dict(request.headers), request.read())


def send(port: int, calls: Sequence[Call], clients: int) -> Run:
    """Each client sends the next call as soon as it has its answer. Any error ends the run."""
    bodies, latencies, waiting = [b""] * len(calls), [0.0] * len(calls), enumerate(calls)

    def client(_: int) -> None:
        connection = http.client.HTTPConnection("127.0.0.1", port)
        for place, each in waiting:
            sent = time.perf_counter()
            connection.request(each.method, each.target, each.body, each.headers)
            response = connection.getresponse()
            bodies[place], latencies[place] = response.read(), time.perf_counter() - sent
            if response.status >= 300:
                raise RuntimeError(f"{each.target} answered {response.status}: {bodies[place]!r}")
        connection.close()

    start = time.perf_counter()
    with ThreadPoolExecutor(clients) as threads:
        list(threads.map(client, range(clients)))
    return Run(bodies, latencies, time.perf_counter() - start)
