import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import replace
from http.client import HTTPConnection

import httpx
import numpy as np
import pytest
import uvicorn

from hpm_reid.index import Gallery
from hpm_reid.model import Model
from hpm_reid.model.engines import IN_FLIGHT, open_engine
from hpm_reid.model.figures import draw
from hpm_reid.service.app import create_app
from hpm_reid.service.errors import WorkerStopped
from hpm_reid.service.metrics import Metrics
from hpm_reid.service.models import Models
from hpm_reid.service.runtime import open_runtime
from hpm_reid.service.settings import Settings
from hpm_reid.service.worker import Worker
from tests.service.calls import frame, refused


class HeldEngine:
    """Keeps its batches until it is let go, so that the test decides what waits."""

    name, batch = "held", 4

    def __init__(self):
        self.batches, self.busy, self.go = [], threading.Event(), threading.Event()
        self.broken = False

    def embed(self, pixels):
        self.batches.append(pixels.reshape(len(pixels), -1)[:, 0].tolist())
        self.busy.set()
        self.go.wait()
        if self.broken:
            raise RuntimeError("the device fell off the bus")
        return pixels.reshape(len(pixels), -1)

    def await_batches(self, count):
        deadline = time.monotonic() + 60
        while len(self.batches) < count:
            assert time.monotonic() < deadline, self.batches
            time.sleep(0.001)


@pytest.fixture
def engine():
    return HeldEngine()


@pytest.fixture
def submit(engine):
    def submit(number, lane="urgent", engine=engine):
        return worker.submit(engine, np.array([number]), lane)

    with closing(Worker(Metrics())) as worker:
        submit(0)
        engine.busy.wait()
        yield submit
        engine.go.set()


@pytest.fixture
def max_requests():
    return 2


@pytest.fixture
def held_service(toy_folder, tmp_path, engine, max_requests):
    """A real server in this process, with the held engine."""
    models = Models(Model.load(toy_folder), "cpu", 1)
    models.default = replace(models.default, engine=engine)
    with (
        open_runtime(Settings(data_dir=tmp_path, max_requests=max_requests), models) as runtime,
        socket.create_server(("127.0.0.1", 0)) as listener,
    ):
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        server = uvicorn.Server(
            uvicorn.Config(create_app(runtime, key=None), lifespan="off", log_config=None)
        )
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        with httpx.Client(base_url=url, timeout=60, trust_env=False) as http:
            yield http
        engine.go.set()
        server.should_exit = True
        thread.join()


def test_a_full_batch_starts_before_the_last_has_ended_and_a_short_one_waits(engine, submit):
    futures = [submit(number) for number in range(1, 7)]
    engine.await_batches(2)
    engine.go.set()
    assert [future.result()[0] for future in futures] == [1, 2, 3, 4, 5, 6]
    assert engine.batches == [[0], [1, 2, 3, 4], [5, 6]]


def test_neither_lane_waits_for_the_other(engine, submit):
    free = HeldEngine()
    free.go.set()
    assert submit(1, "bulk", free).result(60) == 1
    with closing(Worker(Metrics())) as worker:
        bulk = [worker.submit(engine, np.array([2]), "bulk") for _ in range(20)]
        try:
            engine.await_batches(3)
            assert worker.submit(free, np.array([3]), "urgent").result(60) == 3
            assert not any(future.done() for future in bulk)
        finally:
            engine.go.set()


def test_a_batch_never_mixes_two_models(engine, submit):
    other = HeldEngine()
    futures = [submit(1), submit(2, engine=other), submit(3)]
    engine.go.set()
    other.go.set()
    assert all(future.result() for future in futures)
    assert (engine.batches, other.batches) == ([[0], [1], [3]], [[2]])


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=pytest.mark.gpu)])
def test_crops_of_both_lanes_get_their_own_embeddings_from_a_real_engine(request, device):
    folder = request.getfixturevalue("toy_folder" if device == "cpu" else "tiny_model_folder")
    model = Model.load(folder)
    engine, size = open_engine(model, device, 2), model.architecture
    pixels = np.random.default_rng(0).integers(
        256, size=(300, size.height, size.width, 3), dtype=np.uint8
    )
    expected = np.concatenate([engine.embed(crop[None]) for crop in pixels])
    with closing(Worker(Metrics())) as worker:
        futures = [
            worker.submit(engine, crop, "bulk" if n % 3 else "urgent")
            for n, crop in enumerate(pixels)
        ]
        np.testing.assert_allclose([future.result() for future in futures], expected, atol=2e-3)


def test_a_dead_worker_leaves_nobody_waiting(engine, submit):
    waiting = submit(1)
    engine.broken = True
    engine.go.set()
    with pytest.raises(WorkerStopped):
        waiting.result()
    with pytest.raises(WorkerStopped):
        submit(2)


def test_a_dead_worker_fails_its_callers_and_both_probes(held_service, engine):
    assert held_service.get("/health").is_success
    engine.broken = True
    engine.go.set()
    refused(held_service.post("/v1/embeddings", content=draw(0)), 503, "worker_stopped")
    refused(held_service.get("/health"), 503, "worker_stopped")
    assert held_service.get("/ready").status_code == 503


def test_work_whose_caller_has_left_is_dropped(held_service, engine):
    files = [("image", draw(person)) for person in range(40)]
    request = held_service.build_request("POST", "/v1/embeddings", files=files)
    head = "".join(f"{name}: {value}\r\n" for name, value in request.headers.items())
    with socket.create_connection((request.url.host, request.url.port)) as connection:
        connection.sendall(f"POST /v1/embeddings HTTP/1.1\r\n{head}\r\n".encode() + request.read())
        engine.busy.wait()
    while 'status="499"' not in held_service.get("/metrics").text:
        time.sleep(0.01)
    engine.go.set()
    assert held_service.post("/v1/embeddings", files=files[:9]).is_success
    assert sum(map(len, engine.batches)) <= IN_FLIGHT * engine.batch + 9


def test_a_frame_of_many_boxes_lets_another_request_in_between(held_service, engine):
    def embed(crops, **fields):
        return threads.submit(held_service.post, "/v1/embeddings", files=crops, **fields)

    gray, _ = frame()
    with ThreadPoolExecutor(2) as threads:
        boxed = embed({"image": gray}, data={"box": ["0,0,64,128"] * 60})
        engine.busy.wait()
        later = embed([("image", draw(person)) for person in range(9)])
        while 'count{stage="decode"} 10.0' not in held_service.get("/metrics").text:
            time.sleep(0.01)
        engine.go.set()
        assert boxed.result().is_success
        assert later.result().is_success
    firsts = [level for batch in engine.batches for level in batch]
    assert firsts[-30:] == [firsts[0]] * 30


def test_a_lone_crop_whose_caller_has_left_is_dropped(held_service, engine):
    with ExitStack() as stack:
        for waiting in (1, 2):
            caller = HTTPConnection("127.0.0.1", held_service.base_url.port, 60)
            stack.enter_context(closing(caller)).request("POST", "/v1/embeddings", draw(0))
            while f'lane="urgent"}} {waiting}.0' not in held_service.get("/metrics").text:
                time.sleep(0.01)
            engine.busy.wait()
    while 'status="499"} 2.0' not in held_service.get("/metrics").text:
        time.sleep(0.01)
    engine.go.set()
    assert held_service.post("/v1/embeddings", content=draw(0)).is_success
    assert list(map(len, engine.batches)) == [1, 1]


def test_past_its_places_a_scope_is_refused_unread_and_the_others_are_not(held_service, engine):
    def begin(length, body=b""):
        caller = stack.enter_context(closing(HTTPConnection("127.0.0.1", http.base_url.port, 60)))
        caller.request("POST", "/v1/embeddings", body, {"Content-Length": str(length)})
        return caller

    http, file = held_service, draw(0)
    with ExitStack() as stack:
        for _ in range(3):
            begin(len(file))  # A slow upload takes no place.
        admitted = [begin(len(file), file) for _ in range(2)]
        while 'lane="urgent"} 2.0' not in http.get("/metrics").text:
            time.sleep(0.01)
        excess = begin(len(file)).getresponse()
        assert (excess.status, excess.getheader("Retry-After")) == (503, "1")
        assert http.get("/health").is_success
        assert http.post("/v1/galleries/default/erase?all=true").is_success
        engine.go.set()
        assert [caller.getresponse().status for caller in admitted] == [200, 200]
    assert http.post("/v1/embeddings", content=file).is_success


@pytest.mark.parametrize("max_requests", [64])
def test_pages_of_duplicates_leave_threads_for_other_reads(held_service, engine, monkeypatch):
    def held(*arguments, duplicates=Gallery.duplicates, **options):
        engine.embed(np.zeros(1))
        return duplicates(*arguments, **options)

    monkeypatch.setattr(Gallery, "duplicates", held)
    http, gallery = held_service, "/v1/galleries/default"
    with ExitStack() as stack:
        callers = [HTTPConnection("127.0.0.1", http.base_url.port, 60) for _ in range(48)]
        for caller in callers:
            stack.enter_context(closing(caller)).request("GET", f"{gallery}/duplicates")
        engine.busy.wait()
        assert http.get(f"{gallery}/identities").is_success
        assert len(engine.batches) == 1
        engine.go.set()
        assert {caller.getresponse().status for caller in callers} == {200}
