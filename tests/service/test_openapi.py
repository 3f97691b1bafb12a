"""Schemathesis makes up requests from the OpenAPI document, and holds the answers against it."""

import json
import os
from contextlib import closing
from http.client import HTTPConnection

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode, checks

from hpm_reid.model.figures import draw
from tests.service.calls import crop, ok

EXAMPLES = int(os.environ.get("SCHEMATHESIS_EXAMPLES", 6))
CHECKS = [
    checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


@pytest.mark.parametrize("location", ["postgresql"], indirect=True)
def test_no_answer_is_a_500_or_outside_the_document(service):
    """On PostgreSQL, since it refuses more kinds of text and number than SQLite does."""
    http, successes = service.http, set()
    schema = schemathesis.openapi.from_dict(ok(http.get("/openapi.json")))

    def real_ids():
        http.post("/v1/galleries", json={"name": "g"})
        [own] = ok(http.post("/v1/galleries/g/crops?identity=ana", content=draw(0)))["crops"]
        return {"gallery": "g", "crop_id": own["id"], "identity_id": own["identity_id"]}

    def check(case):
        response = case.call_and_validate(base_url=str(http.base_url), checks=CHECKS)
        if response.status_code < 300:
            successes.add(case.operation.label)

    def check_with_real_ids_too(case):
        check(case)
        if case.path_parameters:
            case.path_parameters = {name: ids[name] for name in case.path_parameters}
            check(case)

    length = settings(
        max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=HealthCheck
    )
    operations = [result.ok() for result in schema.get_all_operations()]
    for operation in operations:
        ids = real_ids()
        for mode in (
            GenerationMode if operation.query or operation.body else [GenerationMode.POSITIVE]
        ):
            length(given(operation.as_strategy(generation_mode=mode))(check_with_real_ids_too))()
    for path in ("search", "identify", "crops"):
        route = schema[f"/v1/galleries/{{gallery}}/{path}"]["POST"]
        check(
            route.Case(
                path_parameters={"gallery": real_ids()["gallery"]},
                body={"crops": [crop(draw(0))]},
                media_type="application/json",
            )
        )
    assert len(successes) > len(operations) * 2 / 3


def test_even_a_url_too_long_to_parse_gets_a_problem_document(server):
    with closing(HTTPConnection("127.0.0.1", server.port)) as caller:
        caller.request("GET", f"/v1/galleries?{'x' * 2**16}")
        assert json.load(caller.getresponse())["code"] == "malformed_body"
