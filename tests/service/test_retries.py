from concurrent.futures import ThreadPoolExecutor

import numpy as np

from benchmarks.forks import forked
from hpm_reid.index.database import Database
from hpm_reid.index.keys import Keys
from hpm_reid.model.figures import draw
from hpm_reid.service.access import RULES
from tests.service.calls import DEFAULT, bearer, crop, ok, refused

CROPS = f"{DEFAULT}/crops"
ONCE = {"Idempotency-Key": "the-first"}


def test_every_write_happens_once_and_is_answered_alike(service):
    def twice(method, path, **sent):
        headers = {"Idempotency-Key": f"write-{len(answers)}"}
        first, second = (http.request(method, path, headers=headers, **sent) for _ in range(2))
        assert first.is_success, first.text
        assert ["Idempotent-Replayed" in each.headers for each in (first, second)] == [False, True]
        answers.append(first.content and first.json())
        assert (second.status_code, second.content and second.json()) == (
            first.status_code,
            answers[-1],
        )
        return answers[-1]

    http, answers, g = service.http, [], "/v1/galleries/g"
    twice("POST", "/v1/galleries", json={"name": "g"})
    twice("PATCH", g, json={"track_seconds": 5})
    vectors = np.random.default_rng(0).standard_normal((60, 32)).tolist()
    crowd = [{"embedding": vector, "identity": f"p{n}"} for n, vector in enumerate(vectors)]
    a, b, c, d, e, *_ = twice("POST", f"{g}/crops", json={"crops": crowd})["crops"]
    assert twice("POST", f"{g}/adapt")["kept"]
    twice("DELETE", f"{g}/adapt")
    # Each multipart body has a boundary of its own.
    files = [("image", draw(0)), ("image", b"damaged")]
    twice("POST", f"{g}/identify", files=files, data={"fusion": "ranked"})
    twice("PATCH", f"{g}/crops/{a['id']}", json={"metadata": {"$crop": 1, "identity": "x"}})
    twice("POST", f"{g}/move", json={"crop_id": a["id"], "identity": "p1"})
    twice("PATCH", f"{g}/identities/{b['identity_id']}", json={"name": "bo"})
    twice(
        "POST", f"{g}/identities/{b['identity_id']}/merge", json={"identity_id": c["identity_id"]}
    )
    twice("DELETE", f"{g}/crops/{d['id']}")
    twice("DELETE", f"{g}/identities/{e['identity_id']}")
    twice("POST", f"{g}/erase", json={"identity": "bo"})
    assert twice("DELETE", g)["crops"] == 56
    audited = [entry for entry in ok(http.get("/v1/audit"))["entries"] if entry["erased"]]
    assert [entry["erased"] for entry in audited] == [1, 1, 3, 56]
    assert len(answers) == sum(rule.writes for rule in RULES.values())


def test_a_key_is_for_one_request_of_one_caller(location, service):
    def enroll(file=None, path=CROPS, headers=ONCE, **fields):
        return http.post(path, content=file or draw(0), params=fields, headers=headers)

    http = service.http
    refused(enroll(b"damaged"), 415, "unsupported_image")
    ok(enroll())
    for other in (enroll(draw(1)), enroll(camera="door"), enroll(path=f"{DEFAULT}/identify")):
        refused(other, 422, "idempotency_key_reused")
    refused(enroll(headers={"Idempotency-Key": "x" * 256}), 422, "invalid_request")
    with Database(location) as database:
        http.headers.update(bearer(Keys(database).create(["enroll"])[1]))
    ok(enroll())
    assert ok(http.get(DEFAULT))["crops"] == 2


def test_a_retry_brings_nothing_erased_back_and_no_file_holds_it(tmp_path, toy_folder):
    def send():
        own = crop(draw(0), identity="a-rare-name", reference="a-rare-reference")
        seen = crop(draw(0), metadata={"note": "a-rare-note"})
        return [
            http.post(CROPS, json={"crops": [own]}, headers=ONCE),
            http.post(
                f"{DEFAULT}/identify", json={"crops": [seen]}, headers={"Idempotency-Key": "2"}
            ),
        ]

    def on_disk():
        content = b"".join(path.read_bytes() for path in tmp_path.iterdir())
        return [trace in content for trace in traces]

    with forked(tmp_path, toy_folder) as service:
        http = service.http
        enrolled, identified = map(ok, send())
        assert identified["results"][0]["identity"] == "a-rare-name"
        stored = f"{CROPS}/{enrolled['crops'][0]['id']}"
        vector = np.array(ok(http.get(f"{stored}/embedding"))["embedding"], "<f2").tobytes()
        image = http.get(f"{stored}/image").content
        traces = b"a-rare-name", b"a-rare-reference", b"a-rare-note", vector[:16], image[700:732]
        assert all(on_disk())
        erasure = {"json": {"identity": "a-rare-name"}, "headers": {"Idempotency-Key": "3"}}
        assert ok(http.post(f"{DEFAULT}/erase", **erasure))["crops"] == 2
        assert not any(on_disk())
        for retried in send():
            refused(retried, 410, "answer_erased")
        assert ok(http.get(DEFAULT))["crops"] == 0


def test_two_replicas_are_one_service(location, toy_folder, service):
    def on_both(path, **sent):
        with ThreadPoolExecutor(8) as threads:
            calls = [threads.submit(each.post, path, **sent) for each in (first, second) * 4]
        return [ok(call.result()) for call in calls]

    with forked(location, toy_folder) as replica:
        first, second = service.http, replica.http
        sightings = on_both(f"{DEFAULT}/identify", content=draw(0))
        assert sum(each["results"][0]["created"] for each in sightings) == 1
        twins = on_both(f"{CROPS}?identity=ana", content=draw(1), headers=ONCE)
        assert all(twin == twins[0] for twin in twins)
        for writer, reader in ((first, second), (second, first)):
            assert ok(writer.post(f"{DEFAULT}/erase?identity=ana"))["crops"] == 1
            assert "ana" not in reader.post(f"{DEFAULT}/search", content=draw(1)).text
            ok(writer.post(f"{CROPS}?identity=ana", content=draw(1)))
            [result] = ok(reader.post(f"{DEFAULT}/search", content=draw(1)))["results"]
            assert result["matches"][0]["identity"] == "ana"
