"""Kill the service at random moments under mixed writes, and check what each start finds.

    python -m benchmarks.kills --kills 200 [--postgresql]

Each writer has identities of its own and one write under way at a time. So after a kill, its crops
must be exactly those before that write or those after it, and a retry must say which.
"""

import argparse
import base64
import itertools
import random
import tempfile
import threading
import time
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx
import sqlalchemy as sa

from hpm_reid.index import tables
from hpm_reid.index.database import Database
from hpm_reid.model.figures import draw

from . import toy
from .forks import Fork, forked
from .processes import postgresql

G = "/v1/galleries/default"
WRITERS = 3
MOST_CROPS = 30

Crops = dict[int, str]
"""Each crop's serial number, and its identity."""


@dataclass(frozen=True)
class Write:
    kind: str
    path: str
    body: dict[str, Any]
    after: Crops
    key: str


class Writer:
    def __init__(self, camera: str, seed: int) -> None:
        self.camera, self.crops, self.done = camera, Crops(), Counter[str]()
        self.pending: Write | None = None
        self._random, self._serials = random.Random(f"{seed} {camera}"), itertools.count()
        self._ids: dict[str, str] = {}
        self._image = base64.b64encode(draw(0)).decode()

    def send(self, http: httpx.Client) -> bool:
        """The pending write or else a new one, and whether the service had done it before."""
        write = self.pending = self.pending or self._choose()
        response = http.post(
            G + write.path, json=write.body, headers={"Idempotency-Key": write.key}
        )
        assert response.is_success, response.text
        if write.kind == "enroll":
            self._ids |= {c["identity"]: c["identity_id"] for c in response.json()["crops"]}
        self.crops, self.pending = write.after, None
        self.done[write.kind] += 1
        return "Idempotent-Replayed" in response.headers

    def _choose(self) -> Write:
        names, key = sorted(set(self.crops.values())), uuid.uuid4().hex
        if len(names) < 2 or (len(self.crops) < MOST_CROPS and self._random.random() < 0.5):
            new = {
                next(self._serials): f"{self.camera}-{self._random.randrange(12)}"
                for _ in range(self._random.randint(1, 6))
            }
            crops = [
                {"image": self._image, "identity": name, "metadata": {"serial": serial}}
                for serial, name in new.items()
            ]
            body = {"crops": crops, "camera": self.camera}
            return Write("enroll", "/crops", body, self.crops | new, key)
        kept, gone = self._random.sample(names, 2)
        if self._random.random() < 0.5:
            left = {serial: name for serial, name in self.crops.items() if name != gone}
            return Write("erase", "/erase", {"identity": gone}, left, key)
        merged = {serial: kept if name == gone else name for serial, name in self.crops.items()}
        path = f"/identities/{self._ids[kept]}/merge"
        return Write("merge_identities", path, {"identity_id": self._ids[gone]}, merged, key)


def run(location: Path | str, model: Path, kills: int, seed: int = 0) -> Counter[str]:
    """Counts of what happened. Any loss, or any write that is half there, raises."""
    writers = [Writer(f"writer{number}", seed) for number in range(WRITERS)]
    counts, chance = Counter[str](), random.Random(seed)
    for start in range(kills + 1):
        with forked(location, model) as service:
            counts += _check(service.http, writers)
            if start < kills:
                _write_until_killed(service, writers, chance)
                counts["kills"] += 1
    done = sum((writer.done for writer in writers), Counter[str]())
    _check_tables(location, done)
    return counts + done


def _write_until_killed(service: Fork, writers: list[Writer], chance: random.Random) -> None:
    acknowledged = threading.Semaphore(0)

    def write(writer: Writer) -> None:
        with suppress(httpx.TransportError):
            while True:
                assert not writer.send(service.http), "a new write was taken for a retry"
                acknowledged.release()

    with ThreadPoolExecutor(len(writers)) as threads:
        ended = threads.map(write, writers)
        for _ in range(chance.randint(1, 8)):
            acknowledged.acquire(timeout=10)
        time.sleep(chance.uniform(0, 0.03))
        service.process.kill()
        list(ended)


def _check(http: httpx.Client, writers: list[Writer]) -> Counter[str]:
    listed = http.get(f"{G}/crops?limit=1000").json()["crops"]
    answer = http.post(f"{G}/search?group_by=crop&top_k=1000", content=draw(0)).json()
    found = {match["crop"]["id"] for match in answer["results"][0]["matches"]}
    assert found == {crop["id"] for crop in listed}, "a search and a listing disagree"
    assert http.get(G).json()["identities"] == len({crop["identity"] for crop in listed})
    counts = Counter[str]()
    for writer in writers:
        own = (crop for crop in listed if crop["camera"] == writer.camera)
        held = sorted((crop["metadata"]["serial"], crop["identity"]) for crop in own)
        expected = writer.crops
        if writer.pending:
            committed = writer.send(http)
            expected = writer.crops if committed else expected
            counts["cut off after the commit" if committed else "cut off before the commit"] += 1
        assert held == sorted(expected.items()), "a write was lost, repeated or half applied"
    return counts


def _check_tables(location: Path | str, done: Counter[str]) -> None:
    with Database(location) as database, database.read() as connection:
        wholes = tables.crops.c.id, tables.images.c.crop_id, tables.embeddings.c.crop_id
        crops, images, embeddings = (set(connection.scalars(sa.select(ids))) for ids in wholes)
        assert crops == images == embeddings, "a crop lacks its image or its embedding"
        audited = Counter(connection.scalars(sa.select(tables.audit.c.action)))
        assert {kind: audited[kind] for kind in done} == done, "the audit log disagrees"
        if connection.dialect.name == "sqlite":
            assert connection.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--postgresql", action="store_true", help="start one, in place of SQLite")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with ExitStack() as parts:
        folder = Path(parts.enter_context(tempfile.TemporaryDirectory()))
        toy.write(folder / "model")
        server = parts.enter_context(postgresql()) if options.postgresql else None
        location = f"{server}/postgres" if server else folder / "data"
        counts = run(location, folder / "model", options.kills, options.seed)
    print("| What | Count |\n|---|---|")
    for what, count in sorted(counts.items()):
        print(f"| {what} | {count:,} |")


if __name__ == "__main__":
    main()
