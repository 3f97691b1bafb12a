"""The installed service on Market-1501, over HTTP, beside float32 and the plain baseline."""

import base64
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import typer
from scipy.sparse import csr_array

from hpm_reid.index.scoring import identity_similarity, similarities
from hpm_reid.model import Embedder, Model, datasets, images
from hpm_reid.model.datasets import LabeledCrop
from hpm_reid.model.engines import Embeddings
from hpm_reid.model.engines.eager import EagerEngine, load_network
from hpm_reid.model.evaluation import evaluate
from hpm_reid.model.folder import DEFAULT_MODEL
from hpm_reid.service.client import Client

from .load import Call, call, send
from .processes import HPM_REID, Server, running

GALLERY = "/v1/galleries/default"
BATCH = 64
CLIENTS = 16
ROUNDS = 3
RESTARTS = 3
ENGINE_CROPS = 512

Crops = Sequence[LabeledCrop]


def main(
    data: Path,
    model: str = DEFAULT_MODEL,
    device: str = "cpu",
    searches: Annotated[int, typer.Option(help="For each server, in each round.")] = 256,
    reference: Annotated[bool, typer.Option(help="Also measure accuracy in float32.")] = True,
) -> None:
    queries, gallery = datasets.evaluation_split(data)
    print("| Measure | Result |\n|---|---|")
    report("Queries, gallery crops", f"{len(queries):,}, {len(gallery):,}")
    with tempfile.TemporaryDirectory() as scratch:
        folder, arrays = Path(scratch, "data"), Path(scratch, "gallery.npz")
        serve = [HPM_REID, "serve", "--data-dir", folder, "--model", model, "--device", device]
        with running(serve) as ours:
            health = ours.http.get("/health").json()
            report("Model, engine", f"{health['model']}, {health['engine']}")
            report("First start", f"{ours.start_seconds:.1f} s")
            ids, stored = enroll(ours, gallery, engine_rate(model, device, gallery))
            served = embed(ours, queries)
            report_accuracy("served", queries, served, gallery, stored)
            check_search(ours, queries, served, gallery, stored, ids)
            names = [crop.identity or crop.path.name for crop in gallery]
            np.savez(arrays, embeddings=stored, identities=names)
            baseline = [sys.executable, "-m", "benchmarks.baseline", model, arrays]
            with running(baseline, ready="/openapi.json") as plain:
                race(ours, plain, queries, searches)
                peaks = (
                    f"{ours.peak_mebibytes():.0f} MiB; baseline {plain.peak_mebibytes():.0f} MiB"
                )
                report("Peak memory", peaks)
        starts = []
        for _ in range(RESTARTS):
            with running(serve) as again:
                starts.append(f"{again.start_seconds:.1f}")
        report("Later starts, with that gallery", f"{', '.join(starts)} s")
    if reference:
        asked, stored = (float32(Model.load(model), crops) for crops in (queries, gallery))
        report_accuracy("float32", queries, asked, gallery, stored)


def report(measure: str, result: str) -> None:
    print(f"| {measure} | {result} |", flush=True)


def report_accuracy(
    name: str, queries: Crops, asked: Embeddings, gallery: Crops, stored: Embeddings
) -> None:
    figures = evaluate(queries, asked, gallery, stored, similarities).summary()
    report(f"{' / '.join(figures)}, {name}", " / ".join(f"{x:.2f}" for x in figures.values()))


def batches(crops: Crops) -> Iterator[Crops]:
    return (crops[start : start + BATCH] for start in range(0, len(crops), BATCH))


def as_json(crop: LabeledCrop) -> dict[str, Any]:
    return {"image": base64.b64encode(crop.path.read_bytes()).decode()}


def searching(path: str, query: LabeledCrop, **fields: Any) -> Call:
    return call("POST", path, files={"image": query.path.read_bytes()}, data=fields)


def post_batches(server: Server, path: str, crops: Crops) -> list[Any]:
    calls = [call("POST", path, json={"crops": [*map(as_json, some)]}) for some in batches(crops)]
    run = send(server.port, calls, clients=2)
    report(f"`{path}`, {BATCH} crops a request", f"{len(crops) / run.seconds:.1f} crops/s")
    return run.answers()


def engine_rate(model: str, device: str, crops: Crops) -> float:
    """Crops a second, already decoded, with nothing else running."""
    embedder = Embedder(model, device)
    pixels = embedder.read([crop.path for crop in crops[:ENGINE_CROPS]])
    embedder.engine.embed(pixels[: embedder.engine.batch])
    start = time.perf_counter()
    embedder.engine.embed(pixels)
    return len(pixels) / (time.perf_counter() - start)


def enroll(server: Server, gallery: Crops, engine: float) -> tuple[list[str], Embeddings]:
    """By the command line. Gives the crops' ids, and the embeddings that the service stored."""
    url, start = str(server.http.base_url), time.perf_counter()
    command = [HPM_REID, "enroll", str(gallery[0].path.parent), "--url", url]
    subprocess.run(command, check=True, capture_output=True)
    rate = len(gallery) / (time.perf_counter() - start)
    report(
        "`hpm-reid enroll`", f"{rate:.1f} crops/s, {rate / engine:.0%} of the engine's {engine:.1f}"
    )
    with Client(url) as client:
        by_file = {crop.metadata["file"]: crop.id for crop in client.crops()}
    ids = [by_file[crop.path.name] for crop in gallery]
    reads = [call("GET", f"{GALLERY}/crops/{crop}/embedding") for crop in ids]
    bodies = send(server.port, reads, clients=2).bodies
    return ids, np.stack([np.array(json.loads(body)["embedding"], np.float32) for body in bodies])


def embed(server: Server, crops: Crops) -> Embeddings:
    answers = post_batches(server, "/v1/embeddings", crops)
    return np.array([each["embedding"] for a in answers for each in a["results"]], np.float32)


def check_search(
    server: Server,
    queries: Crops,
    asked: Embeddings,
    gallery: Crops,
    stored: Embeddings,
    ids: Sequence[str],
) -> None:
    """Search without each query's camera, and hold the rankings against a scan of every crop."""
    calls = [searching(f"{GALLERY}/search", q, exclude_camera=q.camera or []) for q in queries]
    answers = send(server.port, calls, CLIENTS).answers()
    # A distractor stands alone, under its crop's id.
    names = np.array([crop.identity or each for crop, each in zip(gallery, ids, strict=True)])
    cameras = np.array([crop.camera or "" for crop in gallery])
    groups, owners = np.unique(names, return_inverse=True)
    lengths = {}
    for camera in {query.camera for query in queries}:
        members = csr_array((cameras != camera, (owners, np.arange(len(owners)))), dtype=np.float32)
        lengths[camera] = np.linalg.norm(members @ stored, axis=1)
    first, found, right = [], [], []
    for query, scores, answer in zip(queries, similarities(asked, stored), answers, strict=True):
        ranked = [m["identity"] or m["crop"]["id"] for m in answer["results"][0]["matches"]]
        passing, closest = cameras != query.camera, np.full(len(groups), -2, np.float32)
        np.maximum.at(closest, owners[passing], scores[passing])
        counts = np.bincount(owners, passing).clip(min=1).astype(np.float32)
        means = np.bincount(owners, passing * scores).astype(np.float32) / counts
        order = np.argsort(-identity_similarity(closest, means, lengths[query.camera] / counts))
        exact = groups[order[:10]].tolist()
        first.append(ranked[0] == exact[0])
        found.append(len(set(ranked) & set(exact)) / len(exact))
        right.append(ranked[0] == query.identity)
    report("Search: the first identity is the exact one", f"{np.mean(first):.2%}")
    report("Search: the exact top 10 that it returns", f"{np.mean(found):.2%}")
    report("Search: the first identity is the right person", f"{np.mean(right):.2%}")


def race(ours: Server, plain: Server, queries: Crops, searches: int) -> None:
    """The two servers take turns, so that a change in the machine's speed hits both."""
    servers = [(ours, f"{GALLERY}/search"), (plain, "/search")]
    calls = [[searching(path, query) for query in queries[:searches]] for _, path in servers]
    for clients, share in ((CLIENTS, 1), (1, 4)):
        rounds = [
            [
                send(server.port, own[::share], clients)
                for (server, _), own in zip(servers, calls, strict=True)
            ]
            for _ in range(ROUNDS)
        ]
        rates = []
        for name, runs in zip(("hpm-reid", "baseline"), zip(*rounds, strict=True), strict=True):
            rates.append(statistics.median(len(run.bodies) / run.seconds for run in runs))
            latency = statistics.median(each for run in runs for each in run.latencies)
            result = f"{rates[-1]:.1f} searches/s, median {1000 * latency:.0f} ms"
            report(f"Clients: {clients}, {name}", result)
        report(f"Clients: {clients}, ratio", f"{rates[0] / rates[1]:.1f} times")


def float32(model: Model, crops: Crops) -> Embeddings:
    engine, size = EagerEngine(load_network(model)), model.architecture
    files = ([crop.path for crop in some] for some in batches(crops))
    return np.concatenate([engine.embed(images.read(f, size.height, size.width)) for f in files])


if __name__ == "__main__":
    typer.run(main)
