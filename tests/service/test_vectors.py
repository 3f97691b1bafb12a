"""Embeddings take a way of their own through a JSON body, which nobody may notice."""

import json

import numpy as np
import pytest

from benchmarks import toy
from benchmarks.forks import forked
from hpm_reid.index import Galleries, NewCrop
from hpm_reid.model.figures import draw
from hpm_reid.service.bodies import from_json
from hpm_reid.service.errors import MalformedBody
from hpm_reid.service.settings import Settings
from tests.service.calls import DEFAULT, names, ok, refused

VECTORS = np.eye(32).tolist()


def parsed(text, encoding="utf-8"):
    return dict(from_json(text.encode(encoding), Settings(max_crops=3)))


@pytest.fixture(scope="module")
def http(tmp_path_factory, toy_folder):
    with forked(tmp_path_factory.mktemp("data"), toy_folder) as started:
        yield started.http


@pytest.mark.parametrize(
    "text",
    [
        '{"embedding": [0.1, -2.5e-7]}',
        '{"crops": [{"embedding" :\n[1.5]}, {"image": "embedding"}, {"embedding": []}]}',
        '{"crops": [{"metadata": {"embedding": [1]}, "embedding": [2.5]}]}',
        '{"crops": [{"\\u0065mbedding": [1]}, {"a\\"embedding": [2]}]}',
        '{"crops": [{"embedding": [1, "]", [2], null, true]}]}',
        '{"crops": [1], "embedding": [1]}',
        json.dumps({"crops": [{"embedding": [n + 0.5]} for n in range(4)]}),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_body_means_what_it_does_to_python(text, encoding):
    again = json.dumps(parsed(text, encoding), default=np.ndarray.tolist)
    assert again == json.dumps(json.loads(text))


def test_an_ordinary_embedding_never_becomes_a_list():
    [crop] = parsed('{"crops": [{"identity": "ana", "embedding": [1, 2]}]}')["crops"]
    assert isinstance(crop["embedding"], np.ndarray)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('{"embedding": [1, 2', "char 19"),
        ('{"embedding": [1,, 2]}', "char 17"),
        ('{"embedding": [1, 2], }', "char 2"),
        ('{"embedding": [1], "embedding": [2]}', "repeats"),
    ],
)
def test_a_flaw_is_reported_at_its_place(text, reason):
    with pytest.raises(MalformedBody, match=reason):
        parsed(text)


@pytest.mark.parametrize(
    ("last", "reason"), [("true", "embedding: 31"), ('"1"', "embedding: 31"), ("NaN", "finite")]
)
def test_an_embedding_holds_only_finite_numbers(http, last, reason):
    body = f'{{"crops": [{{"embedding": [{"1, " * 31}{last}]}}]}}'
    assert reason in refused(http.post(f"{DEFAULT}/crops", content=body), 422, "invalid_request")


def test_a_retry_must_bring_the_same_embedding(http):
    def enroll(vector):
        return http.post(f"{DEFAULT}/crops", json={"embedding": vector}, headers=once)

    once = {"Idempotency-Key": "one"}
    assert ok(enroll(VECTORS[0])) == ok(enroll(VECTORS[0]))
    refused(enroll(VECTORS[1]), 422, "idempotency_key_reused")


@pytest.mark.parametrize("padding", [0, 2**13, 2**16])
def test_bodies_of_every_size_are_read_alike(http, padding):
    gallery = f"/v1/galleries/size-{padding}"
    ok(http.post("/v1/galleries", json={"name": f"size-{padding}"}))
    crops = [{"embedding": vector, "identity": n} for n, vector in enumerate(VECTORS)]
    body = json.dumps({"crops": crops}).replace("[", "[" + " " * padding)
    ok(http.post(f"{gallery}/crops", content=body))
    [result] = ok(http.post(f"{gallery}/search", json={"embedding": VECTORS[7]}))["results"]
    assert names(result["matches"])[0] == "7"


@pytest.mark.parametrize(
    "form",
    [
        {"content": draw(0)},
        {"json": {"embedding": [1] * 16}},
        {"json": {"crops": [{"embedding": [1] * 16}] * 2}},
    ],
    ids=["image", "vector", "vectors"],
)
def test_a_search_follows_a_gallery_that_another_process_replaces(tmp_path, toy_folder, form):
    other, path = toy.write(tmp_path, dimensions=16), f"{DEFAULT}/search"
    with forked(tmp_path / "data", toy_folder) as service, Galleries(tmp_path / "data") as own:
        ok(service.http.post(path, content=draw(0)))
        own.delete("default")
        own.create("default", other).enroll(np.ones((1, 16)), [NewCrop("ana")], model=other.id)
        answer = ok(service.http.post(path, **form))
        assert (answer["model"], names(answer["results"][0]["matches"])) == (other.id, ["ana"])
        own.delete("default")
        refused(service.http.post(path, **form), 404, "not_found")
