"""What the service adds to its engine, and what bulk work does to a search."""

import shutil
import statistics
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import cycle, islice, takewhile

import numpy as np

from . import tables
from .conditions import GALLERY, Conditions
from .load import Call, Caller, send, sustain
from .processes import Server
from .routes import tidy
from .samples import Form, Samples

SEARCH = f"{GALLERY}/search"
ROUNDS = 3
LOADS = ((1, 1), (1, 16), (16, 2))
"""Crops a request, and clients."""
BULK: dict[Form, int] = {"crops": 64, "vectors": 256}
BULK_CLIENTS = 2
LONGER = 5
"""A 99th percentile gets this many times a cell's seconds."""


def report(run: Conditions) -> None:
    samples = Samples(run.people)
    with run.serving(shutil.copytree(run.data, run.scratch / "targets")) as server:
        send(server.port, samples.calls(SEARCH, "crops", 4)[:2], 1)
        server.await_rest(changed=True)
        _rates(run, server, samples)
        _lone_search(run, server, samples)
        _beside_bulk(run, server, samples)


def _rates(run: Conditions, server: Server, samples: Samples) -> None:
    note = (
        "Crops for each second of processor time, in all of a process's threads, which leaves out "
        f"the clients. The server and the bare engine take turns for {ROUNDS} rounds, and medians "
        "count. On a GPU, only the shares by the clock mean anything."
    )
    columns = ("Crops a request", "Clients", "Server", "Bare engine", "Share", "Share by the clock")
    tables.begin("Search against the bare engine", note, *columns)
    engine = run.embedder.engine
    pixels = run.embedder.read(samples.files[: 8 * engine.batch])
    engine.embed(pixels)

    def bare() -> tuple[float, float]:
        start, used, crops = time.perf_counter(), time.process_time(), 0
        while (spent := time.perf_counter() - start) < run.seconds or not crops:
            crops += len(engine.embed(pixels))
        return crops / (time.process_time() - used), crops / spent

    for crops, clients in LOADS:
        calls, rounds = samples.calls(SEARCH, "crops", crops), []
        for _ in range(ROUNDS):
            theirs, by_clock = bare()
            count = max(clients, round(run.seconds * by_clock / crops))
            used = server.processor_seconds()
            seconds = send(server.port, list(islice(cycle(calls), count)), clients).seconds
            ours = count * crops / (server.processor_seconds() - used)
            rounds.append((ours, theirs, ours / theirs, count * crops / seconds / by_clock))
        ours, theirs, *shares = np.median(rounds, axis=0)
        tables.row(crops, clients, ours, theirs, *(f"{share:.0%}" for share in shares))


def _lone_search(run: Conditions, server: Server, samples: Samples) -> None:
    note = (
        "Milliseconds. The server times each request's inference and search of the gallery. "
        f"Decoding is timed here, on the same file. {tables.FEW_NOTE}"
    )
    tables.begin("A lone search", note, "Part", "Median")

    def stages() -> list[float]:
        return server.metrics(
            *(f'hpm_stage_seconds_sum{{stage="{stage}"}}' for stage in ("inference", "search"))
        )

    rows, before = [], stages()
    end = time.perf_counter() + LONGER * run.seconds
    with Caller(server.port) as caller:
        for search, file in cycle(
            zip(samples.calls(SEARCH, "crops", 1), samples.files, strict=True)
        ):
            whole = caller.ask(search)[1]
            start = time.perf_counter()
            run.embedder.read([file])
            decoding = time.perf_counter() - start
            inference, gallery = np.subtract(after := stages(), before)
            added, before = whole - decoding - inference, after
            rows.append((whole, decoding, inference, added, gallery, added - gallery))
            if start > end:
                break
    parts = (
        "over HTTP",
        "decoding",
        "inference",
        "beyond those two",
        "of which the gallery's search",
        "and all else",
    )
    for part, seconds in zip(parts, zip(*rows, strict=True), strict=True):
        tables.row(part, tables.percentile(seconds, 50))


def _beside_bulk(run: Conditions, server: Server, samples: Samples) -> None:
    note = (
        f"One client searches, and rests for as long as an idle search takes. {BULK_CLIENTS} "
        f"others enroll into the same gallery without a pause. {tables.FEW_NOTE}"
    )
    columns = ("Search by", "Beside", "Median, ms", "99th, ms", "Times idle", "Enrolled/s")
    tables.begin("Search beside a bulk enrollment", note, *columns)
    for form in BULK:
        searches, seconds = samples.calls(SEARCH, form, 1), LONGER * run.seconds
        rest = statistics.median(send(server.port, searches[:5], 1).latencies)
        idle = _search(server, searches, seconds, rest)
        tables.row(form, "nothing", *(tables.percentile(idle, p) for p in (50, 99)), None, None)
        for bulk, crops in BULK.items():
            with _enrolling(server, samples.calls(f"{GALLERY}/crops", bulk, crops)) as rate:
                busy = _search(server, searches, seconds, rest)
            ratio = np.percentile(busy, 99) / np.percentile(idle, 99)
            latencies = (tables.percentile(busy, p) for p in (50, 99))
            tables.row(form, f"{crops} {bulk} a request", *latencies, ratio, crops * rate[0])
            tidy(server)


def _search(server: Server, searches: Sequence[Call], seconds: float, rest: float) -> list[float]:
    latencies, end, calls = list[float](), time.perf_counter() + seconds, cycle(searches)
    with Caller(server.port) as caller:
        while time.perf_counter() < end or not latencies:
            time.sleep(rest)
            latencies.append(caller.ask(next(calls))[1])
    return latencies


@contextmanager
def _enrolling(server: Server, calls: Sequence[Call]) -> Iterator[list[float]]:
    """Afterwards, the list holds the requests answered a second."""
    done, rate = threading.Event(), list[float]()
    endless = takewhile(lambda _: not done.is_set(), cycle(calls))
    with ThreadPoolExecutor(1) as thread:
        load = thread.submit(sustain, server.port, endless, BULK_CLIENTS, None)
        try:
            yield rate
        finally:
            done.set()
    rate.append(len(load.result().latencies) / load.result().seconds)
