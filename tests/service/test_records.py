import io

import numpy as np
import pytest
from PIL import Image

from hpm_reid.model.figures import draw
from tests.service.calls import crop, enroll, frame, names, ok, refused, search


def receipt(crops):
    held = {"crops": crops, "images": crops, "embeddings": crops}
    return held | {"identities": 1, "short_vectors": 0, "confusions": 0}


def test_a_crop_comes_back_as_it_was_described(gallery):
    fields = {"identity": "Zoë/007", "camera": "door", "track": "9", "metadata": '{"n": [1]}'}
    response = gallery.post("crops", files=[("image", draw(0)), ("image", draw(1))], data=fields)
    assert response.status_code == 201
    for stored in response.json()["crops"]:
        assert {name: stored[name] for name in fields} == fields | {"metadata": {"n": [1]}}
        assert ok(gallery.get(f"crops/{stored['id']}")) == stored
    identity = ok(gallery.get(f"identities/{stored['identity_id']}"))
    assert (identity["name"], identity["crops"]) == ("Zoë/007", 2)


@pytest.mark.parametrize(
    "time", ["2027-01-01T12:00:00Z", "2027-01-01T13:00:00+01:00", "1798804800", "1798804800.0"]
)
def test_times_come_back_in_utc(gallery, time):
    [stored] = ok(gallery.post(f"crops?captured_at={time}", content=draw(0)))["crops"]
    assert stored["captured_at"] == "2027-01-01T12:00:00Z"


def test_a_crops_own_field_wins_over_the_shared_one(gallery):
    crops = [crop(draw(0)), crop(draw(1), camera="till"), crop(draw(2), camera=None)]
    stored = ok(gallery.post("crops", json={"crops": crops, "camera": "door"}))["crops"]
    assert [each["camera"] for each in stored] == ["door", "till", None]


def test_only_the_box_of_a_frame_is_stored(gallery):
    file, [box] = frame(0)
    [stored] = ok(gallery.post("crops", json={"crops": [crop(file, box=box)]}))["crops"]
    assert Image.open(io.BytesIO(gallery.get(f"crops/{stored['id']}/image").content)).size == (
        64,
        128,
    )
    [served] = ok(gallery.post("../../embeddings", content=draw(0)))["results"]
    kept = ok(gallery.get(f"crops/{stored['id']}/embedding"))
    np.testing.assert_allclose(kept["embedding"], served["embedding"], atol=1e-4)


@pytest.mark.parametrize(
    ("file", "status", "code", "cause"),
    [
        (b"", 422, "bad_image", "empty"),
        (draw(0)[:1500], 422, "bad_image", "truncated"),
        (b"%PDF-1.7", 415, "unsupported_image", "not a JPEG"),
    ],
    ids=["empty", "truncated", "other"],
)
def test_one_bad_file_stops_an_enrollment_and_is_named(gallery, file, status, code, cause):
    response = gallery.post("crops", files=[("image", draw(0)), ("image", file)])
    detail = refused(response, status, code)
    assert detail.startswith("crop 1: ")
    assert cause in detail
    assert ok(gallery.get("crops"))["total"] == 0


def test_listings_page_and_filter(gallery):
    enroll(gallery, [0, 1], camera="door", captured_at=20)
    enroll(gallery, [0], camera="till", captured_at=10)
    first = ok(gallery.get("crops", params={"identity": "figure-0", "limit": 1}))
    rest = ok(gallery.get("crops", params={"identity": "figure-0", "cursor": first["next_cursor"]}))
    assert [each["camera"] for each in first["crops"] + rest["crops"]] == ["till", "door"]
    assert (first["total"], rest["next_cursor"]) == (2, None)
    assert ok(gallery.get("crops?only_camera=door"))["total"] == 2
    assert [each["crops"] for each in ok(gallery.get("identities"))["identities"]] == [2, 1]
    refused(gallery.get("crops?cursor=nonsense"), 422, "invalid_request")


def test_each_way_to_erase_removes_its_crops_alone(gallery):
    stored = enroll(gallery, range(4)) + enroll(gallery, [4], camera="yard")
    one = receipt(1)
    assert ok(gallery.delete(f"crops/{stored[0]['id']}")) == one
    assert ok(gallery.delete(f"identities/{stored[1]['identity_id']}")) == one
    assert ok(gallery.post("erase", data={"identity": "figure-2"})) == one
    assert ok(gallery.post("erase", json={"only_camera": "yard"})) == one
    assert names(search(gallery, 0)) == ["figure-3"]
    refused(gallery.get(f"crops/{stored[0]['id']}/image"), 404, "not_found")
    assert ok(gallery.post("erase?all=true")) == one


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"identity": ""},
        {"camera": "door"},
        {"identity": None, "after": 0},
        {"only_camera": [], "after": 0},
        {"after": "20300101"},
    ],
    ids=str,
)
def test_a_vague_erasure_erases_nothing(gallery, fields):
    enroll(gallery, [0], captured_at="2027-01-01T00:00:00Z")
    refused(gallery.post("erase", json=fields), 422, "invalid_request")
    assert ok(gallery.get("crops"))["total"] == 1


def test_galleries_are_made_on_purpose_and_deleted_whole(server, model):
    http, path = server.http, "/v1/galleries/shop"
    refused(http.post(f"{path}/crops", content=draw(0)), 404, "not_found")
    assert ok(http.post("/v1/galleries", json={"name": "shop"}))["model"] == model.id
    refused(http.post("/v1/galleries", json={"name": "shop"}), 409, "already_exists")
    refused(http.post("/v1/galleries", json={"name": "../x"}), 422, "invalid_request")
    enroll(http, [0, 0], f"{path}/crops")
    assert ok(http.get(path)) in ok(http.get("/v1/galleries"))["galleries"]
    assert ok(http.delete(path)) == receipt(2)
    refused(http.get(path), 404, "not_found")
