import re

import pytest

from hpm_reid.model.figures import draw
from tests.service.calls import DEFAULT, KEY, enroll, ok, refused, search

PROBES = ("/health", "/ready")


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.example"},
        {"Host": "localhost.example:8000"},
        {"Origin": "https://page.example"},
        {"Origin": "http://localhost:3000"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
    ids=str,
)
def test_with_no_key_a_web_page_cannot_reach_the_service(server, headers):
    refused(server.http.get("/v1/galleries", headers=headers), 403, "foreign_origin")


@pytest.mark.parametrize("host", ["localhost:8000", "127.0.0.1", "[::1]:8000"])
def test_the_services_own_pages_can(server, host):
    headers = {"Host": host, "Origin": f"http://{host}", "Sec-Fetch-Site": "same-origin"}
    assert ok(server.http.get("/v1/galleries", headers=headers))


@pytest.mark.parametrize("authorization", ["", "Bearer wrong", f"Basic {KEY}", f"Bearer {KEY}x"])
def test_every_route_but_the_probes_needs_the_key(strict_server, authorization):
    http, headers = strict_server.http, {"Authorization": authorization}
    paths = ok(http.get("/openapi.json", headers=headers))["paths"]
    assert {"/metrics", *PROBES} < set(paths)
    for path in paths:
        for method in paths[path]:
            response = http.request(method, re.sub(r"{\w+}", "default", path), headers=headers)
            if path in PROBES:
                assert ok(response)
            else:
                refused(response, 401, "unauthorized")


def test_with_a_key_any_host_name_will_do(strict_server):
    assert ok(strict_server.http.get("/v1/galleries", headers={"Host": "reid.example"}))


def test_the_docs_page_loads_only_what_the_service_serves(strict_server):
    http, no_key = strict_server.http, {"Authorization": ""}
    page = http.get("/docs", headers=no_key)
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    links = re.findall(r'(?:src|href)="([^"]+)"', page.text)
    assert len(links) == 3
    assert all(link.startswith("/static/") for link in links)
    assert all(http.get(link, headers=no_key).is_success for link in links)


def test_no_name_or_key_reaches_the_log_or_the_metrics(strict_server):
    http, name = strict_server.http, "a-private-name"
    [stored] = ok(http.post(f"{DEFAULT}/crops", content=draw(0), params={"identity": name}))[
        "crops"
    ]
    http.get(f"{DEFAULT}/crops/{stored['id']}")
    http.get(f"/v1/galleries/{name}/crops?identity={name}")
    http.get(f"/{name}")
    told = strict_server.log() + http.get("/metrics").text
    assert not any(secret in told for secret in (name, KEY, stored["id"]))


def test_the_metrics_cover_requests_stages_batches_queues_and_galleries(server, gallery):
    enroll(gallery, range(3))
    search(gallery, 0)
    text, name = server.http.get("/metrics").text, gallery.base_url.path.split("/")[-2]
    stages = ("decode", "queue", "inference", "search", "store")
    for line in (
        'hpm_requests_total{method="POST",route="/v1/galleries/{gallery}/crops",status="201"}',
        *(f'hpm_stage_seconds_count{{stage="{stage}"}}' for stage in stages),
        "hpm_batch_size_count",
        'hpm_queue_depth{lane="bulk"} 0.0',
        f'hpm_gallery_crops{{gallery="{name}"}} 3.0',
    ):
        assert line in text
