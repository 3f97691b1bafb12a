import json
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from hpm_reid.model import Embedder
from hpm_reid.model.figures import draw
from tests.service.calls import crop, enroll, frame, names, ok, refused, search


def test_the_right_person_comes_first(gallery):
    stored = enroll(gallery, range(4), camera="door", metadata={"a": 1})
    matches = search(gallery, 2, top_k=3)
    assert len(matches) == 3
    assert (matches[0]["identity"], matches[0]["crop"]) == ("figure-2", stored[2])
    assert 1 > matches[0]["similarity"] > matches[1]["similarity"] > matches[2]["similarity"]


def test_the_three_forms_give_one_answer(gallery):
    enroll(gallery, [0, 1], camera="door")
    enroll(gallery, [2], camera="till")
    enroll(gallery, [3], camera="yard")
    file, fields = draw(0, 1), {"top_k": 5, "exclude_camera": ["till", "yard"]}
    answers = [
        gallery.post("search", files={"image": file}, data=fields),
        gallery.post("search", content=file, params=fields),
        gallery.post("search", json={"crops": [crop(file)]} | fields),
        # What `curl -d` sends.
        gallery.post(
            "search",
            content=json.dumps({"crops": [crop(file)]}),
            params=fields,
            headers={"Content-Type": "application/x-www-form-urlencoded"},
        ),
    ]
    assert all(ok(answer) == ok(answers[0]) for answer in answers)
    assert names(ok(answers[0])["results"][0]["matches"]) == ["figure-0", "figure-1"]


def test_camera_describes_the_query_and_filters_nothing(gallery):
    enroll(gallery, [0], camera="door")
    assert names(search(gallery, 0, camera="till")) == ["figure-0"]
    assert search(gallery, 0, only_camera="till") == []


def test_options_reach_the_gallery(gallery):
    enroll(gallery, [0, 0, 1], captured_at=1000)
    assert len(search(gallery, 0, group_by="crop", fusion="none")) == 3
    assert search(gallery, 0, min_similarity=1) == search(gallery, 0, before=1000) == []
    assert len(search(gallery, 0, after="1970-01-01T00:16:40Z")) == 2


def test_results_follow_the_request_and_a_track_is_one_query(gallery):
    enroll(gallery, range(3))
    crops = [
        crop(draw(2, 1), camera="door", track=7),
        crop(draw(0, 1)),
        crop(draw(2, 2), camera="door", track="7"),
        crop(draw(1, 1), camera="till", track="7"),
    ]
    results = ok(gallery.post("search", json={"crops": crops}))["results"]
    found = [(result["crops"], result["matches"][0]["identity"]) for result in results]
    assert found == [([0, 2], "figure-2"), ([1], "figure-0"), ([3], "figure-1")]


@pytest.mark.parametrize("path", ["search", "../../embeddings"])
def test_a_bad_crop_gets_an_error_in_its_place(gallery, path):
    crops = [crop(draw(0)), crop(b"text"), {"image": "http://localhost/a.jpg"}, crop(draw(1))]
    results = ok(gallery.post(path, json={"crops": crops}))["results"]
    codes = [result.get("error", {}).get("code") for result in results]
    assert codes == [None, "unsupported_image", "bad_image", None]
    refused(gallery.post(path, json={"crops": crops[1:2]}), 415, "unsupported_image")


def test_a_long_answer_is_streamed_whole(gallery):
    enroll(gallery, range(2))
    response = gallery.post("search", json={"crops": [crop(draw(1))] * 4, "top_k": 1000})
    assert response.headers["transfer-encoding"] == "chunked"
    assert [len(result["matches"]) for result in ok(response)["results"]] == [2] * 4


def test_served_embeddings_are_the_librarys(server, model):
    files = [draw(0), draw(1)]
    answer = ok(server.http.post("/v1/embeddings", files=[("image", file) for file in files]))
    assert answer["model"] == model.id
    served = [result["embedding"] for result in answer["results"]]
    np.testing.assert_allclose(served, Embedder(model).embed(files), atol=1e-5)


@pytest.mark.parametrize("size", [(320, 200), (4000, 3100)])
def test_boxes_on_a_frame_embed_as_their_crops_do(server, size):
    file, (first, second) = frame(0, 1, size=size)
    boxes = [json.dumps(first), ",".join(map(str, second.values()))]
    boxed = server.http.post("/v1/embeddings", content=file, params={"box": boxes})
    plain = server.http.post("/v1/embeddings", json={"crops": [crop(draw(0)), crop(draw(1))]})
    assert ok(boxed) == ok(plain)


def test_simultaneous_callers_each_get_their_own_answer(gallery):
    enroll(gallery, range(6))

    def ask(number):
        response = gallery.post("search", content=draw(number % 7) if number % 7 < 6 else b"x")
        return response.is_success and response.json()["results"][0]["matches"][0]["identity"]

    with ThreadPoolExecutor(14) as threads:
        assert list(threads.map(ask, range(28))) == [*(f"figure-{n}" for n in range(6)), False] * 4
