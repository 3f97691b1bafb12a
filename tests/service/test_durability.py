import http.client
import resource
import time
from contextlib import closing, suppress

import httpx
import psycopg

from benchmarks import kills
from benchmarks.forks import forked
from hpm_reid.index.database import Database
from hpm_reid.index.keys import Keys
from hpm_reid.model.figures import draw
from tests.service.calls import DEFAULT, bearer, crop, enroll, names, ok, refused, search

CROPS, SEARCH = f"{DEFAULT}/crops", f"{DEFAULT}/search"


def eventually(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.05)
    raise AssertionError("it never happened")


def test_kills_lose_no_write_and_leave_none_half_done(location, toy_folder):
    counts = kills.run(location, toy_folder, kills=4)
    assert counts["kills"] == 4
    assert counts["enroll"]


def test_a_full_disk_fails_writes_and_readiness_and_passes(tmp_path, toy_folder):
    def limit_files(size):
        resource.prlimit(service.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    with forked(tmp_path, toy_folder) as service:
        http, batch = service.http, {"crops": [crop(draw(0), identity="ana")] * 16}
        limit_files(2**19)
        acknowledged = 0
        while (answer := http.post(CROPS, json=batch)).is_success:
            acknowledged += 16
        refused(answer, 503, "database_unavailable")
        refused(http.get("/ready"), 503, "not_ready")
        assert http.get("/health").is_success
        assert "hpm_database_up 0" in http.get("/metrics").text
        assert names(search(http, 0, SEARCH)) == ["ana"]
        limit_files(resource.RLIM_INFINITY)
        ok(http.get("/ready"))
        ok(http.post(CROPS, json=batch))
        assert ok(http.get(DEFAULT))["crops"] == acknowledged + 16


def test_a_write_whose_connection_is_cut_leaves_nothing_and_its_retry_lands(
    postgres_database, toy_folder
):
    waiting = (
        "FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
    )
    with (
        forked(postgres_database, toy_folder) as service,
        psycopg.connect(postgres_database) as holder,
        psycopg.connect(postgres_database, autocommit=True) as admin,
        closing(http.client.HTTPConnection("127.0.0.1", service.http.base_url.port)) as caller,
    ):
        # The audit entry is a write's last statement.
        holder.execute("LOCK TABLE audit IN SHARE MODE")
        caller.request("POST", CROPS, draw(0), once := {"Idempotency-Key": "1"})
        eventually(lambda: admin.execute(f"SELECT pg_terminate_backend(pid) {waiting}").fetchall())
        assert caller.getresponse().status == 503
        holder.rollback()
        assert ok(service.http.get(DEFAULT))["crops"] == 0
        ok(service.http.post(CROPS, content=draw(0), headers=once))
        assert ok(service.http.get(DEFAULT))["crops"] == 1
        ok(service.http.get("/ready"))


def test_in_an_outage_a_stored_key_opens_the_metrics_and_nothing_else(
    postgres, postgres_database, toy_folder
):
    with Database(postgres_database) as database:
        headers = bearer(Keys(database).create(["metrics", "search"])[1])
    name = postgres_database.rpartition("/")[2]
    with forked(postgres_database, toy_folder) as service:
        http = service.http
        assert "hpm_database_up 1" in http.get("/metrics", headers=headers).text
        with psycopg.connect(f"{postgres}/postgres", autocommit=True) as admin:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
        assert "hpm_database_up 0" in http.get("/metrics", headers=headers).text
        refused(http.get("/metrics", headers=bearer("wrong")), 503, "database_unavailable")
        refused(http.get(DEFAULT, headers=headers), 503, "database_unavailable")


def test_sigterm_lets_a_request_in_progress_finish(tmp_path, toy_folder):
    def is_closed():
        with suppress(httpx.TransportError):
            return not service.http.get("/health")
        return True

    with (
        forked(tmp_path, toy_folder) as service,
        closing(http.client.HTTPConnection("127.0.0.1", service.http.base_url.port)) as caller,
    ):
        headers = {"Content-Length": str(len(draw(0))), "Expect": "100-continue"}
        caller.request("POST", CROPS, headers=headers)
        assert caller.sock.recv(99).startswith(b"HTTP/1.1 100")
        service.process.terminate()
        eventually(is_closed)
        caller.send(draw(0))
        assert caller.getresponse().status == 201
    assert service.process.exitcode == 0


def test_retention_erases_by_itself(service):
    http = service.http
    enroll(http, [0], CROPS, captured_at="2020-01-01T00:00:00Z")
    enroll(http, [1], CROPS)
    assert ok(http.patch(DEFAULT, json={"retention_seconds": 86400}))["retention_seconds"] == 86400
    eventually(lambda: names(search(http, 0, SEARCH)) == ["figure-1"])
    assert "give 0" in refused(
        http.patch(DEFAULT, json={"retention_seconds": None}), 422, "invalid_request"
    )
