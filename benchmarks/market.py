"""From files to answers through the installed service: its accuracy, and the plain baseline."""

import json
import statistics
import sys
from itertools import product

import numpy as np
from scipy.sparse import csr_array

from hpm_reid.index.scoring import identity_similarity, similarities
from hpm_reid.model.datasets import LabeledCrop
from hpm_reid.model.engines import Embeddings, usable_cores
from hpm_reid.model.evaluation import evaluate
from hpm_reid.service.client import Client

from . import tables
from .commands import execute
from .conditions import GALLERY, Conditions, Crops
from .load import Call, Run, call, send
from .processes import Server, running

CLIENTS = 16
ROUNDS = 3
SEARCHES_A_SECOND = 16
"""What a round of the race is sized for."""


def report(run: Conditions) -> None:
    queries, gallery = run.subset
    note = f"`hpm-reid enroll` fills an empty gallery. {run.describe_subset()}"
    tables.begin("Served answers", note, "Measure", "Result")
    with run.serving(run.scratch / "market") as server:
        health = server.http.get("/health").json()
        tables.row("Model, engine", f"{health['model']}, {health['engine']}")
        tables.row("First start, s", server.start_seconds)
        stored = enroll(run, server, gallery)
        with Client(str(server.http.base_url)) as client:
            asked = client.embed([query.path for query in queries])
        figures = evaluate(queries, asked, gallery, stored, similarities).summary()
        tables.row(" / ".join(figures), " / ".join(f"{x:.2f}" for x in figures.values()))
    check_search(run)
    if not run.model.architecture.foreign:
        race(run)


def searching(path: str, query: LabeledCrop) -> Call:
    return call("POST", path, files={"image": query.path.read_bytes()})


def enroll(run: Conditions, server: Server, gallery: Crops) -> Embeddings:
    """By the command line. Gives the embeddings that the service stored."""
    url, folder = str(server.http.base_url), run.scratch / "chosen"
    folder.mkdir()
    for crop in gallery:
        (folder / crop.path.name).symlink_to(crop.path.resolve())
    seconds, _ = execute("enroll", folder, "--url", url)
    tables.row("`hpm-reid enroll`, crops/s", len(gallery) / seconds)
    with Client(url) as client:
        by_file = {crop.metadata["file"]: crop.id for crop in client.crops()}
    ids = [by_file[crop.path.name] for crop in gallery]
    reads = [call("GET", f"{GALLERY}/crops/{crop}/embedding") for crop in ids]
    bodies = send(server.port, reads, clients=2).bodies
    return np.stack([np.array(json.loads(body)["embedding"], np.float32) for body in bodies])


def check_search(run: Conditions) -> None:
    """Search without each query's camera, and hold the rankings against a scan of every crop."""
    people = run.people
    queries = [people.crops[row] for row in people.queries]
    asked, stored = (people.embeddings[r].astype("f4") for r in (people.queries, people.gallery))
    note = f"{len(asked):,} queries by vector among {len(stored):,} crops, less their own camera's."
    tables.begin("Search against an exact scan", note, "Of the answers", "Share")
    bodies = (
        {"embedding": vector.tolist(), "exclude_camera": query.camera}
        for query, vector in zip(queries, asked, strict=True)
    )
    calls = [call("POST", f"{GALLERY}/search", json=body) for body in bodies]
    with run.serving(run.data) as server, Client(str(server.http.base_url)) as client:
        answers = send(server.port, calls, clients=2).answers()
        # They were enrolled in one go, so they are listed in order. A distractor stands alone.
        names = np.array([crop.identity or crop.id for crop in client.crops()])
    cameras = people.cameras[people.gallery]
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
    tables.row("the first identity is the exact one", f"{np.mean(first):.2%}")
    tables.row("the exact top 10 that are returned", f"{np.mean(found):.2%}")
    tables.row("the first identity is the right person", f"{np.mean(right):.2%}")


def race(run: Conditions) -> None:
    """The two servers take turns, so that a change in the machine's speed hits both."""
    people, arrays = run.people, run.scratch / "gallery.npz"
    names = [people.crops[row].identity or str(row) for row in people.gallery]
    np.savez(arrays, embeddings=people.embeddings[people.gallery].astype("f4"), identities=names)
    note = (
        "The baseline serves the same weights with eager float32 torch on the CPU, `IndexFlatIP` "
        f"and one FastAPI route. Both hold {len(names):,} crops, and a request searches for one. "
        f"They take turns for {ROUNDS} rounds, and the median counts."
    )
    columns = ("Clients", "Server", "Searches/s", "Times the baseline", "Median, ms", "Peak, MiB")
    tables.begin("Against the plain way", note, *columns)
    baseline = [sys.executable, "-m", "benchmarks.baseline", run.model_name, arrays]
    threads = {"OMP_NUM_THREADS": str(usable_cores())}
    with run.serving(run.data) as ours, running(baseline, "/openapi.json", threads) as plain:
        servers = {"hpm-reid": (ours, f"{GALLERY}/search"), "baseline": (plain, "/search")}
        queries = run.subset[0][: max(CLIENTS, round(SEARCHES_A_SECOND * run.seconds))]
        for clients, some in ((CLIENTS, queries), (1, queries[::4])):
            runs: dict[str, list[Run]] = {name: [] for name in servers}
            for _, (name, (server, path)) in product(range(ROUNDS), servers.items()):
                runs[name].append(send(server.port, [searching(path, q) for q in some], clients))
            rates = {
                name: statistics.median(len(some) / each.seconds for each in own)
                for name, own in runs.items()
            }
            for name, (server, _) in servers.items():
                median = tables.percentile([s for each in runs[name] for s in each.latencies], 50)
                ratio = rates[name] / rates["baseline"]
                tables.row(
                    clients, name, rates[name], ratio, median, round(server.peak_mebibytes())
                )
