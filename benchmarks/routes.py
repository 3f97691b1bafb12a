"""Every route of a server that holds Market's gallery, at each size and number of clients."""

import shutil
from collections.abc import Iterable, Sequence
from itertools import cycle, product

from hpm_reid.service.access import G

from . import records, tables
from .conditions import GALLERY, Conditions
from .load import Call, call, send, sustain
from .processes import Server
from .samples import CAMERA, FORMS, Form, Samples

CLIENTS = (1, 16, 64)
CROPS = (1, 16, 256)
PICTURES: tuple[Form, ...] = ("crops", "frames")
ANY: tuple[Form, ...] = (*PICTURES, "vectors")
WITH_CROPS = {
    "/v1/verify": ANY,
    f"{G}/explain": ANY,
    "/v1/embeddings": PICTURES,
    f"{G}/search": ANY,
    f"{G}/identify": ANY,
    f"{G}/crops": ANY,
}
PAIRS = ("/v1/verify", f"{G}/explain")
EMBEDDED = "hpm_batch_size_sum"
QUICKER = 4
"""A route without crops gets its samples in this much less time."""
GRACE = 40
"""How many times a cell's seconds its open requests may go on for."""
COLUMNS = ("Clients", "Answers/s", "Median, ms", "99th, ms", "503s", "Cut off", "Peak, MiB")


def report(run: Conditions, sizes: Sequence[int] = CROPS, crowds: Sequence[int] = CLIENTS) -> None:
    samples = Samples(run.people)
    with run.serving(shutil.copytree(run.data, run.scratch / "routes")) as server:
        _with_crops(run, server, samples, sizes, crowds)
        note = (
            f"Clients send for {run.seconds / QUICKER:g} s, or until what they change is used up."
        )
        tables.begin("Other routes", note, "Route", *COLUMNS)
        _adapting(server)
        for route, supply in records.supplies(server, samples):
            for clients in crowds:
                cells, _ = _measure(
                    server, supply(), clients, run.seconds / QUICKER, GRACE * run.seconds
                )
                tables.row(_title(route), *cells)
                tidy(server)


def tidy(server: Server) -> None:
    """Let the server finish, and take out what a measurement has added to its gallery."""
    server.await_rest()
    erased = server.http.post(f"{GALLERY}/erase", json={"only_camera": CAMERA})
    if erased.raise_for_status().json()["crops"]:
        server.await_rest(changed=True)


def _with_crops(
    run: Conditions, server: Server, samples: Samples, sizes: Sequence[int], crowds: Sequence[int]
) -> None:
    note = (
        f"The gallery holds {len(run.people.gallery):,} crops. {FORMS} A request for more repeats "
        f"them. Clients send for {run.seconds:g} s, and wait as they are told after a 503. Unless "
        f"a client is alone, its request is cut off if it is still open {GRACE * run.seconds:g} s "
        "later. Those are in no percentile, which is then too low, but the crops embedded for "
        f"them do count. {tables.FEW_NOTE}"
    )
    tables.begin(
        "Routes that take crops", note, "Route", "Sent as", "Crops", *COLUMNS, "Embedded/s"
    )
    for path, forms in WITH_CROPS.items():
        for form, crops in product(forms, [2] if path in PAIRS else sizes):
            calls = samples.calls(path.replace(G, GALLERY), form, crops)
            if path in PAIRS:  # The engines for batches and heat maps are compiled late.
                send(server.port, calls[:1], 1)
            for clients in crowds:
                cells, embedded = _measure(
                    server, cycle(calls), clients, run.seconds, GRACE * run.seconds
                )
                # A heat map passes through the worker as well.
                counted = form != "vectors" and not path.endswith("explain")
                tables.row(
                    _title(f"POST {path}"), form, crops, *cells, embedded if counted else None
                )
                tidy(server)


def _adapting(server: Server) -> None:
    """Once each, since a gallery does one such job at a time."""
    for method in ("POST", "GET", "DELETE"):
        if method == "GET" and not server.http.get(f"{GALLERY}/adapt").is_success:
            return  # It would have hurt, and was not kept.
        cells, _ = _measure(server, [call(method, f"{GALLERY}/adapt")], 1, 0, 0)
        tables.row(_title(f"{method} {G}/adapt"), *cells)
    server.await_rest(changed=True)


def _measure(
    server: Server, calls: Iterable[Call], clients: int, seconds: float, grace: float
) -> tuple[list[object], float]:
    """The cells of `COLUMNS`, and the crops embedded a second."""
    [before] = server.metrics(EMBEDDED)
    server.forget_peak()
    load = sustain(server.port, calls, clients, seconds, grace)
    embedded = server.metrics(EMBEDDED)[0] - before
    cells = [clients, len(load.latencies) / load.seconds]
    latencies = [tables.percentile(load.latencies, which) for which in (50, 99)]
    peak = round(server.peak_mebibytes())
    return [*cells, *latencies, load.refused, load.cut_off, peak], embedded / load.seconds


def _title(route: str) -> str:
    return f"`{route.replace(G, 'G')}`"
