"""Replicas on PostgreSQL, with their index in Milvus."""

import time
from contextlib import ExitStack

from pymilvus import MilvusClient

from benchmarks.forks import forked
from benchmarks.processes import PATIENCE_SECONDS
from hpm_reid.index.milvus import CHANNEL
from hpm_reid.model.figures import draw
from tests.milvus import milvus_lite
from tests.service.calls import DEFAULT, enroll, names, ok, refused, search

CROPS, SEARCH = f"{DEFAULT}/crops", f"{DEFAULT}/search"


def await_rows(url, count):
    client, deadline = MilvusClient(url, grpc_options=CHANNEL), time.monotonic() + PATIENCE_SECONDS
    while sum(len(client.query(name, "crop > 0")) for name in client.list_collections()) != count:
        assert time.monotonic() < deadline
        time.sleep(0.1)
    client.close()


def test_replicas_share_an_index_and_take_writes_without_it(postgres_database, toy_folder):
    def replica():
        return stack.enter_context(forked(postgres_database, toy_folder, index_url=with_password))

    with ExitStack() as stack:
        with milvus_lite() as url:
            with_password = url.replace("//", "//me:hunter2@")
            one, other = replica(), replica()
            assert ok(one.http.get("/health"))["index"] == "milvus"
            enroll(one.http, [0, 1, 2], CROPS)
            await_rows(url, 3)
            assert names(search(other.http, 1, SEARCH))[0] == "figure-1"
            ok(other.http.post(f"{DEFAULT}/erase", json={"identity": "figure-1"}))
            assert sorted(names(search(one.http, 1, SEARCH))) == ["figure-0", "figure-2"]
            await_rows(url, 2)
        enroll(one.http, [3], CROPS)
        detail = refused(one.http.post(SEARCH, content=draw(3)), 503, "index_unavailable")
        assert "Milvus at" in (log := one.log.read_text())
        assert "hunter2" not in detail + log
