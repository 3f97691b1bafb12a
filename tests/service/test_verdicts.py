import json
import uuid
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from hpm_reid.model.figures import draw
from tests.service.calls import crop, enroll, ok, refused, search


def vector(person, shot=0):
    traits, noise = (
        np.random.default_rng(s).normal(size=3840) for s in (person, [person, shot, 1])
    )
    return (traits + 0.2 * noise).round(3).tolist()


def first(response):
    return ok(response)["results"][0]


def test_a_search_gives_a_verdict_and_the_metrics_count_it(server, gallery):
    enroll(gallery, [0, 1])
    known, stranger = (
        first(gallery.post("search?camera=gate", content=draw(p, 1))) for p in (1, 3)
    )
    assert (known["verdict"], known["identity"]) == ("match", "figure-1")
    assert (stranger["verdict"], stranger["identity"]) == ("unknown", None)
    assert known["matches"][0]["similarity"] > known["threshold"] > 0
    name = gallery.base_url.path.split("/")[-2]
    line = f'hpm_verdicts_total{{camera="gate",gallery="{name}",verdict="unknown"}} 1.0'
    assert line in server.http.get("/metrics").text
    ok(server.http.delete(f"/v1/galleries/{name}"))
    assert name not in server.http.get("/metrics").text


def test_simultaneous_requests_for_one_stranger_make_one_identity(gallery):
    with ThreadPoolExecutor(20) as threads:
        answers = threads.map(lambda _: gallery.post("identify", content=draw(5)), range(20))
    results = [first(answer) for answer in answers]
    assert sorted(result["created"] for result in results) == [False] * 19 + [True]
    assert ok(gallery.get("crops", params={"identity": results[0]["identity"]}))["total"] == 20
    assert gallery.get(f"crops/{results[0]['recorded'][0]['id']}/image").is_success


def test_identify_answers_the_good_crops_around_a_bad_one(gallery):
    crops = [crop(draw(0), track=1), crop(b"text"), crop(draw(1)), crop(draw(0, 1), track=1)]
    results = ok(gallery.post("identify", json={"crops": crops}))["results"]
    found = [(r["crops"], len(r.get("recorded", [])), "error" in r) for r in results]
    assert found == [([0, 3], 2, False), ([1], 0, True), ([2], 1, False)]


def test_verify_takes_two_crops_or_two_tracks(server):
    def verify(*crops, **fields):
        return server.http.post("/v1/verify", json={"crops": crops} | fields)

    files = [("image", draw(1)), ("image", draw(1, 1))]
    assert ok(server.http.post("/v1/verify", files=files))["same"]
    tracks = [crop(draw(person, shot), track=person) for person in (1, 3) for shot in (0, 1)]
    assert not ok(verify(*tracks))["same"]
    assert ok(verify(*tracks, threshold=-1, gallery="default"))["same"]
    assert "two" in refused(verify(*tracks[:2]), 422, "invalid_request")


def test_an_embedding_stands_for_its_image(server, gallery):
    made = ok(server.http.post("/v1/embeddings", content=draw(2)))
    embedding = made["results"][0]["embedding"]
    ok(
        gallery.post(
            "crops", json={"embedding": embedding, "identity": "x", "model": made["model"]}
        )
    )
    assert first(gallery.post("search", content=draw(2)))["matches"][0]["similarity"] > 0.999
    as_form = gallery.post("search", files={"embedding": (None, json.dumps(embedding))})
    assert first(as_form)["identity"] == "x"


@pytest.mark.parametrize("path", ["crops", "search", "identify"])
def test_a_bad_embedding_is_refused_with_the_reason(gallery, path):
    def post(embedding, **fields):
        return gallery.post(
            path, content=json.dumps({"crops": [{"embedding": embedding}]} | fields)
        )

    for embedding, reason in (
        (vector(1)[1:], "3,839"),
        ([0] * 3840, "zero"),
        ([float("nan"), *vector(1)[1:]], "finite"),
        (["1"] * 3840, "number"),
    ):
        assert reason in refused(post(embedding), 422, "invalid_request")
    refused(post(vector(1), model="other@0123"), 409, "model_mismatch")
    assert ok(gallery.get("crops"))["total"] == 0


def test_an_analyst_reviews_and_corrects(gallery):
    crops = [{"embedding": vector(p, n), "identity": f"{p}-{n}"} for p in (1, 2) for n in (0, 1)]
    a, b, c, d = ok(gallery.post("crops", json={"crops": crops}))["crops"]
    found = first(gallery.post("search", params={"crop_id": a["id"], "exclude_identity": "2-0"}))
    assert [match["identity"] for match in found["matches"]] == ["1-1", "2-1"]
    assert len(ok(gallery.get("duplicates"))["duplicates"]) == 2

    identity = f"identities/{a['identity_id']}"
    assert (
        ok(gallery.post(f"{identity}/merge", json={"identity_id": b["identity_id"]}))["crops"] == 2
    )
    assert ok(gallery.patch(identity, json={"name": "one"}))["name"] == "one"
    ok(gallery.post("move", json={"crop_id": [c["id"], d["id"]], "identity": "two"}))
    changed = ok(gallery.patch(f"crops/{d['id']}", json={"metadata": {"checked": True}}))
    assert (changed["identity"], changed["metadata"]) == ("two", {"checked": True})
    assert ok(gallery.get("duplicates"))["duplicates"] == []
    refused(gallery.post("crops", json={"crop_id": a["id"]}), 422, "invalid_request")


def test_a_gallery_is_configured_adapted_and_calibrated(server, gallery):
    changed = server.http.patch(gallery.base_url.path[:-1], json={"false_match_rate": 0.05})
    assert (ok(changed)["false_match_rate"], ok(changed)["track_seconds"]) == (0.05, 300)
    refused(gallery.post("adapt"), 409, "too_few_people")
    crops = [{"embedding": vector(p, n), "identity": p} for p in range(32) for n in (0, 1)]
    ok(gallery.post("crops", json={"crops": crops, "camera": "door"}))
    assert ok(gallery.post("adapt")) == ok(gallery.get("adapt"))
    assert ok(gallery.get("calibration"))["source"] == "gallery"
    assert first(gallery.post("search", json={"embedding": vector(7, 2)}))["identity"] == "7"
    assert gallery.delete("adapt").status_code == 204
    refused(gallery.get("adapt"), 404, "not_found")


def test_a_reference_that_is_held_is_skipped_unread(gallery):
    [stored] = enroll(gallery, [0], reference="a")
    crops = [crop(b"never decoded", reference="a"), crop(draw(1), reference="b")]
    again = ok(gallery.post("crops", json={"crops": crops}))
    assert (again["crops"][0], again["skipped"]) == (stored, 1)
    refused(gallery.post("crops", json={"crops": crops[1:] * 2}), 422, "invalid_request")


@pytest.mark.parametrize("fusion", ["ranked", "confusion"])
def test_body_parts_are_cut_stored_and_fused(server, fusion):
    path = f"/v1/galleries/{uuid.uuid4().hex}"
    ok(server.http.post("/v1/galleries", json={"name": path[14:], "streams": "parts"}))
    enroll(server.http, range(3), f"{path}/crops")
    result = first(server.http.post(f"{path}/search?fusion={fusion}", content=draw(1, 1)))
    votes = {vote["stream"]: vote["identity"] for vote in result["fusion"]["streams"]}
    assert votes == dict.fromkeys(["full", "foreground", "middle", "lower"], "figure-1")
    assert search(server.http, 1, f"{path}/search")[0]["identity"] == "figure-1"
