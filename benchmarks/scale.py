"""Synthetic galleries of growing size: what each request and each background job costs."""

import statistics
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from shutil import rmtree

import numpy as np
from threadpoolctl import threadpool_limits

from hpm_reid.index import Filters, Galleries, Gallery, SearchOptions, study
from hpm_reid.index.database import Database
from hpm_reid.index.lease import Lease
from hpm_reid.index.placement import Placement
from hpm_reid.index.records import Mask, Vectors
from hpm_reid.index.view import View
from hpm_reid.model.engines import usable_cores
from hpm_reid.service.settings import DEFAULT_GALLERY

from . import tables
from .conditions import GALLERY, Conditions
from .load import Call, Caller, call, send
from .processes import Server
from .synthetic import CAMERAS, Synthetic, camera, moment

BATCH = 250
QUERIES = 200
REPEATS = 30
TOP = 10
SCANNED = 50_000
"""The exact scan is timed on so many crops, which no cache holds, and scaled up."""
PAUSE_SECONDS = 0.02

Figures = Iterator[tuple[str, str]]
Draw = Callable[[], Vectors]


def report(run: Conditions, sizes: Sequence[int], crops_each: Sequence[int]) -> None:
    """One gallery grows through all the sizes."""
    note = (
        "Medians. From Python, a search also has its speed over the exact scan's, and the share of "
        f"the exact top {TOP} identities that it returned for {QUERIES} queries."
    )
    for each in crops_each:
        source = Synthetic(run.people, run.model.scales, max(sizes), each)
        folder = run.scratch / f"{each}-each"
        columns = [dict(measure(run, source, folder, size)) for size in sorted(sizes)]
        rmtree(folder)
        heads = (f"{size:,} crops" for size in sorted(sizes))
        tables.begin(f"Synthetic galleries of {each} crops an identity", note, "Measure", *heads)
        for name in columns[0]:
            tables.row(name, *(column[name] for column in columns))


def measure(run: Conditions, source: Synthetic, folder: Path, size: int) -> Figures:
    # Each row draws its own queries, or it would find its crops cached by the row before.
    draw = partial(source.queries, QUERIES, size)
    with Galleries(folder) as galleries:
        gallery = galleries.open(DEFAULT_GALLERY, run.model)
        yield "enroll from Python, until settled", f"{grow(gallery, source, size):,.0f} crops/s"
        yield from searches(gallery, source, draw, size)
    yield "calibrate", f"{calibrating(folder):.1f} s"
    with run.serving(folder) as server:
        yield "start, until `/ready`", f"{server.start_seconds:.1f} s"
        server.await_rest(changed=True)
        yield from requests(server, draw)
        yield "memory, and its peak", _memory(server)
        yield from rebuilding(server, draw())
        yield "the same after the rebuild", _memory(server)
        if size < len(source.owners):
            server.http.delete(f"{GALLERY}/adapt", timeout=None).raise_for_status()


def grow(gallery: Gallery, source: Synthetic, size: int) -> float:
    held, start = gallery.summary().crops, time.perf_counter()
    for first in range(held, size, BATCH):
        rows = slice(first, min(first + BATCH, size))
        gallery.enroll(source.embeddings(rows), source.crops(rows), model=gallery.model_id())
    gallery.tend()
    return (size - held) / (time.perf_counter() - start)


def searches(gallery: Gallery, source: Synthetic, draw: Draw, size: int) -> Figures:
    """From Python, beside a float32 product with every full embedding on all the cores."""
    block = source.embeddings(slice(min(size, SCANNED)))
    with threadpool_limits(usable_cores(), "blas"):
        scan = _median(block.dot, draw()[:REPEATS]) * size / len(block)
    yield "exact float32 scan", f"{1000 * scan:.0f} ms"
    seen_by, tenth, model = source.cameras[:size], CAMERAS // 10, gallery.model_id()
    kept: dict[str, tuple[Filters, Mask]] = {
        "search": (Filters(), np.ones(size, bool)),
        "keeping 0.1%: one camera": (Filters([camera(0)]), seen_by == 0),
        f"keeping 10%: {tenth} cameras": (Filters([*map(camera, range(tenth))]), seen_by < tenth),
        "keeping 90%: by time": (Filters(after=moment(size // 10)), np.arange(size) >= size // 10),
    }
    for name, (filters, passing) in kept.items():
        options, found, times = SearchOptions(top_k=TOP, filters=filters), [], list[float]()
        for query in (queries := draw()):
            with _timed(times):
                [ranking] = gallery.search(query[None], options, model=model)
            found.append({match.identity for match in ranking.matches})
        exact = [source.exact_top(query, passing, TOP) for query in queries]
        shares = [len(own & set(best)) / len(best) for own, best in zip(found, exact, strict=True)]
        seconds = statistics.median(times)
        yield name, f"{1000 * seconds:.1f} ms, {scan / seconds:.0f}×, {np.mean(shares):.1%}"
        if not filters:
            again = _median(lambda query: gallery.search(query[None], model=model), queries)
            yield "again, from a warm cache", f"{1000 * again:.1f} ms, {scan / again:.0f}×"


def calibrating(folder: Path) -> float:
    with Database(folder) as database, database.read() as connection:
        view, start = View.load(connection, DEFAULT_GALLERY, Placement()), time.perf_counter()
        with Lease(database, DEFAULT_GALLERY, view, threading.Event()) as lease:
            study.conduct(lease, view, thorough=False)
        return time.perf_counter() - start


def requests(server: Server, draw: Draw) -> Figures:
    """Over HTTP, one at a time. What they add is erased again."""
    searched, fused, enrolled, identified = (draw()[:REPEATS] for _ in range(4))
    guests = [f"guest-{number}" for number in range(REPEATS)]
    calls = {
        "search": _posts("search", searched),
        "search, `ranked`": _posts("search", fused, fusion="ranked"),
        "enroll": [
            _posts("crops", query[None], {"identity": name})[0]
            for query, name in zip(enrolled, guests, strict=True)
        ],
        "erase an identity": [
            call("POST", f"{GALLERY}/erase", json={"identity": name}) for name in guests
        ],
        "identify": _posts("identify", identified, {"camera": "guests"}),
        "list crops": _gets("/crops", limit=10),
        "list a camera's crops": _gets("/crops", limit=10, only_camera=camera(1)),
        "list the later crops": _gets("/crops", limit=10, after=moment(1000).isoformat()),
        "list identities": _gets("/identities", limit=10),
        "list identities by a part of the name": _gets("/identities", limit=10, containing="-12"),
        "list duplicates of 10": _gets("/duplicates", limit=10),
        "the gallery's summary": _gets(""),
    }
    for name, own in calls.items():
        latency = statistics.median(send(server.port, own, clients=1).latencies)
        yield f"HTTP: {name}", f"{1000 * latency:.1f} ms"
    server.http.post(f"{GALLERY}/erase", json={"only_camera": ["guests"]}).raise_for_status()


def rebuilding(server: Server, queries: Vectors) -> Figures:
    """Adapting builds the whole index again, while one client searches by vector."""
    calls = _posts("search", queries)

    def tail(going_on: Callable[[int], bool]) -> float:
        latencies: list[float] = []
        with Caller(server.port) as caller:
            while not latencies or going_on(len(latencies)):
                time.sleep(PAUSE_SECONDS)
                latencies.append(caller.ask(calls[len(latencies) % len(calls)])[1])
        return 1000 * float(np.quantile(latencies, 0.99))

    times: list[float] = []
    with ThreadPoolExecutor(1) as thread, _timed(times):
        adapting = thread.submit(server.http.post, f"{GALLERY}/adapt", timeout=None)
        busy = tail(lambda _: not adapting.done())
    kept = adapting.result().raise_for_status().json()["kept"]
    server.await_rest(changed=True)
    idle = tail(lambda done: done < 2 * QUERIES)
    yield "adapt, which rebuilds the index", f"{times[0]:.0f} s" if kept else "not kept: no rebuild"
    yield "search's 99th percentile: idle, and meanwhile", f"{idle:.1f}, {busy:.1f} ms"


def _posts(route: str, vectors: Vectors, crop: Mapping[str, str] = {}, **fields: str) -> list[Call]:
    bodies = ({"crops": [{"embedding": each.tolist(), **crop}], **fields} for each in vectors)
    return [call("POST", f"{GALLERY}/{route}", json=body) for body in bodies]


def _gets(route: str, **fields: object) -> list[Call]:
    return [call("GET", f"{GALLERY}{route}", params=fields)] * REPEATS


def _memory(server: Server) -> str:
    return f"{server.mebibytes():,.0f}, {server.peak_mebibytes():,.0f} MiB"


def _median(job: Callable[[Vectors], object], inputs: Vectors) -> float:
    times: list[float] = []
    for each in inputs:
        with _timed(times):
            job(each)
    return statistics.median(times)


@contextmanager
def _timed(times: list[float]) -> Iterator[None]:
    start = time.perf_counter()
    yield
    times.append(time.perf_counter() - start)
