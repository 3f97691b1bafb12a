import io
import json
import socket
import threading
import uuid
from contextlib import contextmanager
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import pytest
from PIL import Image

from hpm_reid.index.database import Database
from hpm_reid.index.keys import Keys
from hpm_reid.model.figures import draw
from hpm_reid.service import requests
from hpm_reid.service.client import Client, ClientError, Failure, InputCrop, from_bgr, keywords
from tests.service.calls import KEY, frame

TRUNCATED = draw(0)[:-600]


@contextmanager
def new_gallery(server, **options):
    with Client(f"127.0.0.1:{server.port}", gallery=uuid.uuid4().hex, **options) as client:
        client.create_gallery()
        yield client
        client.delete_gallery()


@pytest.fixture
def client(server):
    with new_gallery(server) as client:
        yield client


@pytest.fixture(scope="module")
def vectors(model):
    return np.random.default_rng(0).normal(size=(300, model.dimensions)).astype(np.float32)


def code_of(call, *arguments, **fields):
    with pytest.raises(ClientError) as raised:
        call(*arguments, **fields)
    return raised.value.code


def test_every_form_of_a_picture_gives_the_same_vector(client, tmp_path):
    (path := tmp_path / "a.jpg").write_bytes(draw(1))
    rgb, (whole, [box]) = np.asarray(Image.open(path)), frame(1)
    boxed = InputCrop(whole, box=np.array(list(box.values()), np.float32))
    same = [str(path), draw(1), Image.open(path), rgb, from_bgr(rgb[..., ::-1]), boxed]
    *similarities, swapped = client.embed([*same, rgb[..., ::-1]]) @ client.embed(path)
    assert similarities == pytest.approx([1] * len(same), abs=1e-3)
    assert swapped < 0.9


def test_a_buffer_or_an_open_file_is_one_crop(client, tmp_path):
    (path := tmp_path / "a.jpg").write_bytes(draw(1))
    with path.open("rb") as file:
        for same in (file, bytearray(draw(1)), memoryview(draw(1)), io.BytesIO(draw(1))):
            assert client.embed(same) @ client.embed(path) == pytest.approx(1, abs=1e-3)
    with path.open() as text:
        assert code_of(client.embed, text) == code_of(client.embed, file) == "unreadable_file"


def test_a_timeout_is_not_taken_for_a_missing_service():
    with (
        socket.create_server(("127.0.0.1", 0)) as silent,
        Client(f"127.0.0.1:{silent.getsockname()[1]}", timeout=0.05) as client,
        pytest.raises(ClientError, match=r"timed out after 0\.05 s"),
    ):
        client.health()


def test_frames_that_share_a_buffer_are_each_searched(client):
    def frames():
        buffer = np.empty((128, 64, 3), np.uint8)
        for person in (1, 2):
            buffer[:] = Image.open(io.BytesIO(draw(person)))
            yield InputCrop(buffer, box=(2, 2, 64, 128))

    client.enroll(InputCrop(draw(person), identity=person) for person in (1, 2))
    assert [result.matches[0].identity for result in client.search(frames())] == ["1", "2"]


def test_a_frame_that_is_rewritten_is_read_again(client, tmp_path):
    def frames():
        for person in (1, 2):
            (path := tmp_path / "latest.jpg").write_bytes(draw(person))
            yield InputCrop(path, box=(0, 0, 64, 128))

    first, second = client.embed(frames())
    assert first @ second < 0.9


@pytest.mark.parametrize(
    "pixels", [np.zeros((8, 4, 3)), np.zeros((3, 8, 6), np.uint8), np.zeros((0, 4, 3), np.uint8)]
)
def test_an_array_that_is_no_picture_is_refused(client, pixels):
    assert code_of(client.search, pixels) == "bad_image"


def test_a_bad_crop_costs_only_itself_and_is_counted_as_the_caller_counts(client, tmp_path):
    crops = [tmp_path / "missing.jpg", draw(1), TRUNCATED, draw(2)]
    with pytest.raises(ClientError, match="crop 0: the file cannot be read"):
        client.enroll(crops, identity="ana")
    assert client.summary().crops == 2
    missing, first, truncated, second = client.search(crops)
    assert (missing.error.code, truncated.error.code) == ("unreadable_file", "bad_image")
    assert truncated.error.detail.startswith("crop 2: ")
    assert (first.crops, second.crops, second.identity) == ([1], [3], "ana")
    assert code_of(client.search, TRUNCATED) == "bad_image"


def test_a_large_call_keeps_its_order_and_its_tracks_and_listings_page(client, vectors):
    names = [f"{place:03}" for place in range(130)]
    crops = [InputCrop(embedding=v, identity=name) for v, name in zip(vectors, names, strict=False)]
    assert [crop.identity for crop in client.enroll(crops, camera=np.int64(4))] == names
    assert sorted(crop.identity for crop in client.crops(only_camera=["4"])) == names
    assert sorted(identity.name for identity in client.identities()) == names

    # Each track's crops lie far apart, and five do not divide a request.
    mixed = [InputCrop(embedding=vectors[place % 30], track=place % 30) for place in range(150)]
    results = client.search(mixed, top_k=1)
    assert [result.crops for result in results] == [list(range(n, 150, 30)) for n in range(30)]
    assert [result.matches[0].identity for result in results] == names[:30]


def test_a_call_fits_itself_to_a_services_limits(strict_server, vectors):
    with new_gallery(strict_server, key=KEY) as client:
        assert len(client.enroll(InputCrop(embedding=vector) for vector in vectors[:20])) == 20
        ids = [crop.id for crop in client.crops()]
        crops = [InputCrop(crop_id=id, track=min(place, 3)) for place, id in enumerate(ids)]
        *lone, long = client.search(crops)
    assert [result.crops for result in lone if not isinstance(result, Failure)] == [[0], [1], [2]]
    assert (long.crops, long.error.code) == (list(range(3, 20)), "too_many_crops")


def test_identify_takes_more_matches_than_one_request_returns(client, vectors):
    results = client.identify([InputCrop(embedding=vectors[n % 3]) for n in range(6)], top_k=1000)
    assert [result.created for result in results] == [True] * 3 + [False] * 3
    assert len({result.identity for result in results}) == 3


def test_records_can_be_read_corrected_and_erased(client, vectors):
    time = datetime(2027, 1, 31, 9, 30, tzinfo=UTC)
    [ana] = client.enroll(draw(1), identity="ana", captured_at=time, metadata={"a": None})
    assert (client.crop(ana.id), ana.captured_at, ana.metadata) == (ana, time, {"a": None})
    assert list(client.crops(after=time)) == [ana]
    assert Image.open(io.BytesIO(client.image(ana.id))).size == (64, 128)
    [twin] = client.enroll(InputCrop(embedding=client.embedding(ana.id), identity="anna"))
    assert client.verify(InputCrop(crop_id=ana.id), [draw(1), draw(1, 1)]).same
    [pair] = client.duplicates()
    assert client.merge(pair.older.id, [pair.newer.id]).crops == 2
    assert client.rename(ana.identity_id, "Ana") == client.identity(ana.identity_id)
    assert client.amend(twin.id, identity=None).identity is None
    [moved] = client.move([twin.id], "bo")
    assert client.erase_identity(moved.identity_id).crops == 1
    client.enroll([InputCrop(embedding=vector) for vector in vectors[:2]], camera="door")
    assert client.erase(only_camera=["door"]).crops == 2
    assert client.erase_crop(ana.id).identities == 1


def test_the_gallery_and_the_service_can_be_inspected(client):
    assert client.configure(false_match_rate=0.05) == client.create_gallery(exist_ok=True)
    assert client.summary() in client.galleries()
    assert client.calibration().false_match_rate == 0.05
    assert code_of(client.create_gallery) == "already_exists"
    assert (code_of(client.adapt), code_of(client.adaptation)) == ("too_few_people", "not_found")
    client.undo_adaptation()
    assert client.health().model == client.ready().model == client.summary().model
    assert "# TYPE" in client.metrics()


@pytest.mark.parametrize("location", ["sqlite"], indirect=True)
def test_a_key_that_may_not_make_a_gallery_still_finds_it_there(location, service):
    with Database(location) as database:
        _, secret = Keys(database).create(["enroll"])
    url = str(service.http.base_url)
    with Client(url, key=secret) as there, Client(url, gallery="new", key=secret) as missing:
        assert there.create_gallery(exist_ok=True).name == "default"
        assert code_of(missing.create_gallery, exist_ok=True) == "forbidden"


def test_a_slip_never_widens_an_erasure(client, vectors):
    client.enroll(InputCrop(embedding=vectors[0], identity="ana"))
    assert code_of(client.erase_crop, "..") == "invalid_request"
    assert code_of(client.erase, identity="ana", only_camera=[]) == "invalid_request"
    assert code_of(client.erase, identity="ana", before=None) == "invalid_request"
    assert client.summary().crops == 1


@pytest.mark.parametrize(
    ("typed", "schema"),
    [
        (keywords.Described, requests.Description),
        (keywords.Searching, requests.SearchRequest),
        (keywords.Erasing, requests.EraseRequest),
        (keywords.Amending, requests.CropChange),
        (keywords.Creating, requests.NewGallery),
    ],
)
def test_every_field_of_the_api_is_a_typed_keyword(typed, schema):
    assert schema.model_fields.keys() - typed.__optional_keys__ <= {"crops", "name"}


@contextmanager
def answering(*answers):
    """A server that gives these statuses and bodies in turn, and the keys that it was sent."""
    answers, keys = list(answers), []

    class Handler(BaseHTTPRequestHandler):
        def do_DELETE(self):
            keys.append(self.headers["Idempotency-Key"])
            status, body = answers.pop(0)
            self.send_response(status)
            self.send_header("Retry-After", "0")
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"127.0.0.1:{server.server_port}", keys
        finally:
            server.shutdown()


BUSY = 503, {"title": "Service Unavailable", "status": 503, "code": "busy", "detail": "try again"}
DONE = 200, {"crops": 1, "identities": 0}


def test_a_503_is_retried_under_one_key_and_past_any_proxy(monkeypatch):
    with answering(BUSY, BUSY, DONE, DONE) as (url, keys), answering() as (proxy, proxied):
        monkeypatch.setenv("http_proxy", f"http://{proxy}")
        monkeypatch.setenv("no_proxy", "")
        with Client(url) as client:
            assert client.erase_crop("a").crops == client.erase_crop("b").crops == 1
    assert keys[0] == keys[1] == keys[2] != keys[3]
    assert proxied == []


@pytest.mark.parametrize(
    ("answer", "code"), [(BUSY, "busy"), ((502, "<p>"), "unreachable"), ((200, {}), "unreachable")]
)
def test_patience_ends_and_a_strange_answer_is_an_error(answer, code):
    with answering(answer) as (url, _), Client(url, patience=0) as client:
        assert code_of(client.erase_crop, "a") == code


def test_the_client_explains_and_reads_the_audit_log(client):
    [stored] = client.enroll(draw(0), identity="figure-0")
    why = client.explain(InputCrop(crop_id=stored.id), draw(0, 1))
    assert why.similarity == pytest.approx(client.search(draw(0, 1)).best_similarity, abs=1e-3)
    assert [identity.name for identity in client.identities(containing="URE")] == ["figure-0"]
    assert "enroll" in [entry.action for entry in client.audit(gallery=client.gallery)]
