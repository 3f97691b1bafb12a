"""Milvus, as a store of entries and short vectors. It is given integers, and never a text."""

import logging
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote, urlsplit

import numpy as np

from .entries import ENTRY, STRIDES, Entries
from .errors import IndexUnavailable, InvalidInput, Stale
from .flat import widen
from .records import Vectors
from .scoring import Scores

if TYPE_CHECKING:
    from pymilvus import MilvusClient

FIELDS = ("crop", "group", "camera", "time", "role")
MOST_HITS = 16384
SECONDS = 10
# A search must see what the last generation wrote and deleted, which by default it might not.
READING = {"consistency_level": "Strong", "timeout": SECONDS}
# A gRPC server hangs up on a client that pings as often as pymilvus would.
CHANNEL = {"grpc.keepalive_time_ms": 360_000, "grpc.keepalive_permit_without_calls": False}

log = logging.getLogger(__name__)


class Milvus:
    def __init__(self, url: str) -> None:
        """`http://HOST:19530`, or in full `https://USER:PASSWORD@HOST:PORT/DATABASE`."""
        try:
            parts = urlsplit(url)
            sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            sound = False
        if not sound:
            raise InvalidInput("the index URL must look like http://HOST:19530")
        try:
            import pymilvus
        except ImportError:
            raise InvalidInput("Milvus takes an extra: pip install '.[milvus]'") from None
        # It would log each failure, and with it the whole request.
        logging.getLogger("pymilvus").setLevel(logging.CRITICAL)
        token, _, address = parts.netloc.rpartition("@")
        self._library, self._address = pymilvus, f"{parts.scheme}://{address}"
        self._login = {"token": unquote(token), "db_name": parts.path.strip("/")}
        self._client: MilvusClient | None = None
        self._failing, self._spared_until = False, 0.0

    def check(self) -> None:
        """Raises `IndexUnavailable`, as any other call would."""
        self.has("hpm_reid")

    def has(self, collection: str) -> bool:
        with self._calling() as client:
            return bool(client.has_collection(collection, timeout=SECONDS))

    def create(self, collection: str, width: int) -> None:
        kinds = self._library.DataType
        with self._calling() as client:
            schema, indexes = client.create_schema(), client.prepare_index_params()
            for name in (*FIELDS, "crop_stride", "group_stride"):
                schema.add_field(name, kinds.INT64, is_primary=name == "crop")
            schema.add_field("vector", kinds.FLOAT_VECTOR, dim=width)
            indexes.add_index("vector", "AUTOINDEX", metric_type="IP")
            indexes.add_index("group", "INVERTED")
            client.create_collection(
                collection, schema=schema, index_params=indexes, timeout=6 * SECONDS
            )

    def drop(self, collection: str) -> None:
        with self._calling() as client:
            client.drop_collection(collection, timeout=SECONDS)

    def write(
        self, collection: str, entries: Entries, vectors: Vectors, gone: Sequence[int]
    ) -> None:
        columns = {name: entries[name] for name in FIELDS} | {"vector": widen(vectors)}
        # The largest stride that divides each, since not every Milvus can take a remainder.
        columns |= {f"{key}_stride": np.gcd(entries[key], STRIDES[0]) for key in ("crop", "group")}
        records = zip(*(column.tolist() for column in columns.values()), strict=True)
        rows = [dict(zip(columns, record, strict=True)) for record in records]
        with self._calling() as client:
            if rows:
                client.upsert(collection, rows, timeout=SECONDS)
            if gone:
                client.delete(collection, ids=list(gone), timeout=SECONDS)

    def count(self, collection: str, condition: str) -> int:
        with self._calling() as client:
            return int(client.query(collection, condition, ["count(*)"], **READING)[0]["count(*)"])

    def entries(self, collection: str, condition: str) -> Entries:
        with self._calling() as client:
            rows = client.query(collection, condition, [*FIELDS], limit=MOST_HITS, **READING)
            if len(rows) < MOST_HITS:
                return _entries(rows)
            pages = client.query_iterator(
                collection, MOST_HITS, filter=condition, output_fields=[*FIELDS], **READING
            )
            with closing(pages):
                return np.concatenate([_entries([]), *map(_entries, iter(pages.next, []))])

    def vectors(self, collection: str, crops: Sequence[int]) -> Vectors:
        found = {}
        with self._calling() as client:
            for start in range(0, len(crops), MOST_HITS):
                wanted = f"crop in {crops[start : start + MOST_HITS]}"
                for row in client.query(collection, wanted, ["crop", "vector"], **READING):
                    found[row["crop"]] = row["vector"]
        if len(found) < len(crops):
            raise Stale
        return np.array([found[crop] for crop in crops], np.float32)

    def nearest(
        self, collection: str, condition: str, short: Vectors, count: int
    ) -> tuple[Scores, Entries]:
        with self._calling() as client:
            [hits] = client.search(
                collection, [short.tolist()], condition, count, [*FIELDS], **READING
            )
        scores = np.array([hit["distance"] for hit in hits], np.float32)
        return scores, _entries([hit["entity"] for hit in hits])

    def close(self) -> None:
        if self._client:
            self._client.close()

    @contextmanager
    def _calling(self) -> Iterator[MilvusClient]:
        """Connects on first use, so that a service starts and takes writes without Milvus."""
        import grpc

        failure = IndexUnavailable(f"Milvus at {self._address} failed; try again")
        if (start := time.monotonic()) < self._spared_until:
            raise failure
        try:
            self._client = self._client or self._library.MilvusClient(
                self._address, timeout=SECONDS, grpc_options=CHANNEL, **self._login
            )
            yield self._client
            self._failing = False
        except (self._library.MilvusException, grpc.RpcError) as error:
            if not self._failing:
                log.warning("Milvus at %s fails: %.200s", self._address, error)
            self._failing = True
            # While it hangs, most callers fail at once, since some hold their gallery's lock.
            if (now := time.monotonic()) - start > SECONDS / 2:
                self._spared_until = now + SECONDS
            raise failure from error


def _entries(rows: Sequence[Mapping[str, Any]]) -> Entries:
    entries = np.zeros(len(rows), ENTRY)
    for name in FIELDS:
        entries[name] = [row[name] for row in rows]
    return entries
