import http.client
import json
import re
from contextlib import closing
from typing import get_args

import pytest

from benchmarks.forks import forked
from hpm_reid.index import schema
from hpm_reid.index.audit import Audit
from hpm_reid.index.database import Database
from hpm_reid.index.keys import Keys, Scope
from hpm_reid.model.figures import draw
from hpm_reid.service import access
from hpm_reid.service.server import _has_stored_keys
from hpm_reid.service.settings import Settings
from tests.service.calls import DEFAULT, KEY, bearer, crop, enroll, ok, refused

PROBES = {"/health", "/ready"}
# Stated apart from the service's own table. Any other route takes `admin`.
SCOPES = {
    r"POST (G/search|/v1/verify|/v1/embeddings)": [{"search"}],
    r"POST G/crops": [{"enroll"}],
    r"POST G/identify": [{"search", "enroll"}],
    r"GET (/v1/galleries|G)": [{"search"}, {"enroll"}, {"review"}],
    r"(GET|PATCH) G/.+|POST G/(move|explain|.+/merge)": [{"review"}],
    r"GET /metrics": [{"metrics"}],
}


@pytest.fixture
def keys(location):
    with Database(location) as database:
        yield Keys(database)


def routes(service):
    paths = ok(service.http.get("/openapi.json"))["paths"]
    return [(m.upper(), path) for path in paths.keys() - PROBES for m in paths[path]]


def status_with_no_body_sent(service, method, path, secret):
    """The request announces a body that never comes, so only a refusal can answer it."""
    with closing(http.client.HTTPConnection("127.0.0.1", service.http.base_url.port, 60)) as own:
        own.request(
            method, path, headers={"Content-Length": "9"} | (bearer(secret) if secret else {})
        )
        return own.getresponse().status


@pytest.mark.parametrize("location", ["sqlite"], indirect=True)
def test_every_route_refuses_the_wrong_key_before_its_body_and_takes_the_right_one(keys, service):
    everything = {*get_args(Scope)} - {"admin"}
    _, anothers = keys.create(["admin"], ["other"])
    for method, template in routes(service):
        route = f"{method} {template.replace(access.G, 'G')}"
        enough = next((s for form, s in SCOPES.items() if re.fullmatch(form, route)), [{"admin"}])
        path = re.sub(r"{\w+}", "0", template.replace("{gallery}", "mine"))
        path += "?gallery=mine" * (template in ("/v1/verify", "/v1/embeddings"))
        wrong = [everything.difference(*enough), *(everything - {s} for s in enough[0])]
        refusals = {None: 401, "hpm_unknown": 401}
        refusals |= {keys.create([*s])[1]: 403 for s in wrong if not any(e <= s for e in enough)}
        if route != "GET /v1/galleries":  # It shows a key its own galleries.
            refusals[anothers] = 403
        assert 403 in refusals.values()
        for secret, status in refusals.items():
            assert status_with_no_body_sent(service, method, path, secret) == status, route
        for scopes in enough:
            _, secret = keys.create([*scopes], ["mine"] if "mine" in path else [])
            status = service.http.request(method, path, headers=bearer(secret)).status_code
            assert status in (200, 404, 422), route
        assert access.rule_for(method, path.partition("?")[0])[0] is not access.UNLISTED, route


def test_a_route_without_a_rule_is_for_the_administrator_alone(keys, service):
    _, able = keys.create(["search", "enroll", "review", "metrics"])
    _, local = keys.create(["admin"], ["default"])
    for secret in (able, local):
        refused(service.http.get(f"{DEFAULT}/new", headers=bearer(secret)), 403, "forbidden")


def test_a_key_reaches_no_other_gallery_through_a_body_or_a_listing(keys, service):
    http = service.http
    ok(http.post("/v1/galleries", json={"name": "mine"}))
    [stored] = enroll(http, [0], f"{DEFAULT}/crops")
    http.headers.update(bearer(keys.create(["search"], ["mine"])[1]))
    assert [each["name"] for each in ok(http.get("/v1/galleries"))["galleries"]] == ["mine"]
    pair = [crop(draw(0)), crop(draw(1))]
    for path in ("/v1/verify", "/v1/embeddings"):
        ok(http.post(path, json={"crops": pair, "gallery": "mine"}))
        refused(http.post(path, json={"crops": pair, "gallery": "default"}), 403, "forbidden")
        files = [("image", draw(0)), ("image", draw(1))]
        refused(http.post(path, files=files, data={"gallery": "default"}), 403, "forbidden")
    probe = {"crops": [pair[0], {"crop_id": stored["id"]}], "gallery": "mine"}
    refused(http.post("/v1/verify", json=probe), 404, "not_found")


def test_the_first_key_closes_the_service_and_revoking_it_does_not_open_it(keys, service):
    http = service.http
    ok(http.get(DEFAULT))
    key, secret = keys.create(["search"])
    refused(http.get(DEFAULT), 401, "unauthorized")
    ok(http.get(DEFAULT, headers=bearer(secret)))
    keys.revoke(key.id)
    for headers in ({}, bearer(secret)):
        refused(http.get(DEFAULT, headers=headers), 401, "unauthorized")


def test_the_audit_log_and_the_log_say_who_did_what_and_name_nobody(location, keys, toy_folder):
    key, secret = keys.create(["enroll", "review"])
    name, given_id = "a-private-name", "0123456789abcdef"
    with forked(location, toy_folder, api_key=KEY) as service:
        http = service.http
        http.headers.update(bearer(secret))
        enrolled = http.post(f"{DEFAULT}/crops?identity={name}", content=draw(0))
        [stored] = ok(enrolled)["crops"]
        http.get(f"{DEFAULT}/crops/{stored['id']}/image", headers={"X-Request-ID": given_id})
        http.delete(f"{DEFAULT}/identities/{name}", headers={"X-Request-ID": name})
        ok(http.post(f"{DEFAULT}/erase?identity={name}", headers=bearer(KEY)))
        audit = http.get("/v1/audit?gallery=default", headers=bearer(KEY))
        ok(http.get(DEFAULT))
        service.process.terminate()
        service.process.join()
        log = service.log.read_text()
    entries = ok(audit)["entries"]
    assert [(e["key"], e["action"], e["subject"], e["status"], e["erased"]) for e in entries] == [
        (key.id, "enroll", None, 201, None),
        (key.id, "read_image", stored["id"], 200, None),
        (key.id, "erase_identity", None, 403, None),
        ("administrator", "erase", None, 200, 1),
    ]
    ids = [entry["request_id"] for entry in entries]
    assert ids[:2] == [enrolled.headers["X-Request-ID"], given_id]
    lines = {line.get("request_id"): line for line in map(json.loads, log.splitlines())}
    assert [lines[each]["status"] for each in ids] == [201, 200, 403, 200]
    assert not any(private in log + audit.text for private in (name, secret, KEY))
    with Database(location) as database:
        assert Audit(database).read().items[-1].action == "read_gallery"


def test_a_key_that_only_enrolls_learns_nothing_from_a_reference(keys, service):
    enroll(service.http, [0], f"{DEFAULT}/crops", reference="1")
    service.http.headers.update(bearer(keys.create(["enroll"])[1]))
    again = ok(service.http.post(f"{DEFAULT}/crops?reference=1", content=draw(1)))
    assert (again["crops"], again["added"], again["skipped"]) == ([], 0, 1)


def test_a_key_that_only_enrolls_learns_no_later_name_from_a_retry(keys, service):
    camera = bearer(keys.create(["enroll"])[1]) | {"Idempotency-Key": "1"}
    reviewer = bearer(keys.create(["review"])[1])
    sent = [crop(draw(0)), crop(draw(1), identity=" e\u0301 ", metadata={"aisle": 4.0})]

    def send():
        return ok(service.http.post(f"{DEFAULT}/crops", json={"crops": sent}, headers=camera))

    first, second = send()["crops"]
    assert send()["crops"] == [first, second]
    named = {"json": {"identity": "figure-0"}, "headers": reviewer}
    ok(service.http.patch(f"{DEFAULT}/crops/{first['id']}", **named))
    assert send()["crops"] == [second]


def test_stored_keys_open_the_port_to_a_release_that_has_yet_to_migrate(
    location, keys, monkeypatch
):
    monkeypatch.setattr(schema, "LATEST", "9999")
    settings = Settings(**{"database_url" if isinstance(location, str) else "data_dir": location})
    assert not _has_stored_keys(settings)
    keys.create(["search"])
    assert _has_stored_keys(settings)
