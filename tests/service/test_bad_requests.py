import base64
import io
import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from PIL import Image

from hpm_reid.model.figures import draw
from tests.service.calls import DEFAULT, KEY, crop, ok, refused

FILE = draw(0)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"topk": 3}, "did you mean top_k"),
        ({"top_k": 0}, "top_k"),
        ({"top_k": 1001}, "1,000"),
        ({"top_k": [1, 2]}, "more than once"),
        ({"fusion": "other"}, "fusion"),
        ({"min_similarity": "nan"}, "min_similarity"),
        ({"after": "2027-01-01T10:00:00"}, "no zone"),
        ({"captured_at": "1798804800000"}, "seconds"),
        ({"captured_at": "01/02/2027"}, "RFC 3339"),
        ({"identity": "x" * 201}, "1 to 200"),
        ({"box": "1,2,3"}, "four numbers"),
        ({"box": "0,0,inf,9"}, "finite"),
        ({"metadata": "plain"}, "JSON object"),
        ({"metadata": '{"a": NaN}'}, "metadata"),
        ({"metadata": '{"a": "\\ud800"}'}, "metadata"),
        ({"metadata": json.dumps({"a": "x" * 2**14})}, "16,384"),
        ({"metadata": '{"a":' * 40 + "1" + "}" * 40}, "levels deep"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_field_is_refused_with_the_reason(server, fields, reason):
    response = server.http.post(f"{DEFAULT}/search", files={"image": FILE}, data=fields)
    assert reason in refused(response, 422, "invalid_request")


@pytest.mark.parametrize(
    "body",
    [b"{", b"[]", b'{"a":' * 9999, b'{"a": "\xff"}', b'{"crops": []}', b'{"crops": 1}',
     b'{"crops": [1]}', b'{"crops": [{}]}', b'{"crops": [{"image": 1}]}', b'{"\\ud800": 1}'],
    ids=lambda body: str(body[:24]),
)  # fmt: skip
def test_bad_json_is_the_callers_fault(server, body):
    headers = {"Content-Type": "application/json"}
    response = server.http.post(f"{DEFAULT}/crops", content=body, headers=headers)
    assert response.json()["code"] in ("malformed_body", "invalid_request")


@pytest.mark.parametrize(
    "text",
    [
        base64.encodebytes(FILE).decode(),
        base64.urlsafe_b64encode(FILE).decode().rstrip("="),
        f"data:image/jpeg;base64,{base64.b64encode(FILE).decode()}",
    ],
    ids=["wrapped", "url-safe", "data-url"],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_as_people_save_it_gives_the_same_embedding(server, text, encoding):
    body = json.dumps({"crops": [{"image": text}]}).encode(encoding)
    sent = server.http.post("/v1/embeddings", content=body)
    assert ok(sent) == ok(server.http.post("/v1/embeddings", content=FILE))


def test_a_truncated_form_enrolls_nothing(gallery):
    whole = httpx.Request("POST", "/", files=[("image", FILE), ("image", FILE)])
    headers = {"Content-Type": whole.headers["Content-Type"]}
    response = gallery.post("crops", content=whole.read()[:-200], headers=headers)
    assert "truncated" in refused(response, 400, "malformed_body")
    assert ok(gallery.get("crops"))["total"] == 0


def test_a_repeated_json_key_does_not_silently_win(gallery):
    body = b'{"exclude_camera": "door", "exclude_camera": "till"}'
    refused(gallery.post("erase", content=body), 400, "malformed_body")


def test_a_name_in_another_encoding_is_not_stored_garbled(gallery):
    parts = {"image": FILE, "identity": (None, "Иван".encode("cp1251"))}
    assert "UTF-8" in refused(gallery.post("crops", files=parts), 400, "malformed_body")


def test_a_file_name_in_place_of_the_file_is_explained(gallery):
    response = gallery.post("crops", files={"image": (None, "ana.jpg")})
    assert "image=@" in refused(response, 422, "invalid_request")


def test_every_route_refuses_a_field_that_it_does_not_know(server):
    paths = ok(server.http.get("/openapi.json"))["paths"]
    routes = [(method, path) for path in paths for method in paths[path] if "/v1/" in path]
    assert len(routes) > 10
    for method, path in routes:
        url = re.sub(r"{\w+}", "default", path)
        refused(server.http.request(method, url, params={"bogus": 1}), 422, "invalid_request")


def test_a_wrong_path_or_method_is_a_problem_too(server):
    refused(server.http.get("/v1/nothing"), 404, "not_found")
    refused(server.http.put("/v1/embeddings"), 405, "method_not_allowed")


def test_an_image_of_too_many_pixels_is_refused(gallery):
    file = io.BytesIO()
    Image.new("1", (8000, 7000)).save(file, "PNG")
    refused(gallery.post("crops", content=file.getvalue()), 413, "image_too_large")


@pytest.mark.parametrize("count", [17, 40])
def test_too_many_crops_are_refused(strict_server, count):
    for form in ({"files": [("image", b"x")] * count}, {"json": {"crops": [crop(b"x")] * count}}):
        refused(strict_server.http.post("/v1/embeddings", **form), 413, "too_many_crops")


def test_a_large_body_is_refused_with_or_without_a_length(strict_server):
    for content in (bytes(200_001), iter([bytes(100_000)] * 3)):
        response = strict_server.http.post("/v1/embeddings", content=content)
        refused(response, 413, "request_too_large")


@pytest.mark.parametrize(
    ("key", "length", "status"), [("wrong", 9, 401), (KEY, 10**9, 413), (KEY, 9, 408)]
)
def test_a_body_that_never_comes_is_not_waited_for(strict_server, key, length, status):
    with socket.create_connection(("127.0.0.1", strict_server.port), timeout=60) as connection:
        head = f"Host: localhost\r\nAuthorization: Bearer {key}\r\nContent-Length: {length}"
        connection.sendall(f"POST /v1/embeddings HTTP/1.1\r\n{head}\r\n\r\n".encode())
        assert connection.recv(100).startswith(f"HTTP/1.1 {status}".encode())


def test_a_full_queue_says_when_to_retry_and_then_recovers(strict_server):
    def embed(_):
        return strict_server.http.post("/v1/embeddings", json={"crops": [crop(FILE)] * 16})

    with ThreadPoolExecutor(8) as threads:
        answers = {response.status_code: response for response in threads.map(embed, range(8))}
    assert set(answers) == {200, 503}
    refused(answers[503], 503, "overloaded")
    assert answers[503].headers["Retry-After"] == "1"
    assert ok(embed(0))


@pytest.mark.parametrize("time", ["2027-01-31T09.30Z", "2027-01-31 09-15", "202701310930"])
def test_a_time_that_could_be_misread_is_refused(gallery, time):
    assert "2027-01-31T" in refused(
        gallery.get("crops", params={"after": time}), 422, "invalid_request"
    )
