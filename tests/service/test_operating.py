"""The operator's commands, beside a running service."""

import http.client
import json
from contextlib import closing

import pytest
from typer.testing import CliRunner

from benchmarks import toy
from benchmarks.forks import forked
from hpm_reid.model.figures import draw
from hpm_reid.service.cli import app
from tests.service.calls import DEFAULT, bearer, enroll, ok, refused, search

CROPS, SEARCH = f"{DEFAULT}/crops", f"{DEFAULT}/search"
SQLITE = pytest.mark.parametrize("location", ["sqlite"], indirect=True)


@pytest.fixture
def operate(location):
    def operate(*arguments, at=location):
        variables = {"HPM_DATABASE_URL" if isinstance(at, str) else "HPM_DATA_DIR": str(at)}
        arguments = [*map(str, arguments)]
        done = CliRunner().invoke(app, arguments, env=variables, catch_exceptions=False)
        assert done.exit_code == 0, done.output
        return done.stdout

    return operate


@SQLITE
def test_keys_are_made_listed_and_revoked_and_no_file_holds_one(location, toy_folder, operate):
    options = "--scope", "search", "--scope", "enroll", "--gallery", "default", "--name", "door"
    secret = operate("keys", "create", *options).strip()
    with forked(location, toy_folder) as service:
        ok(service.http.post(f"{DEFAULT}/identify", content=draw(0), headers=bearer(secret)))
        key, *facts, _, revoked = operate("keys", "list").splitlines()[1].split("\t")
        assert (facts, revoked) == (["door", "enroll,search", "default"], "-")
        operate("keys", "revoke", key)
        refused(service.http.get(DEFAULT, headers=bearer(secret)), 401, "unauthorized")
        assert not any(secret.encode() in path.read_bytes() for path in location.iterdir())
    actions = [json.loads(line)["action"] for line in operate("audit").splitlines()]
    assert actions == ["create_key", "identify", "revoke_key"]


def test_a_running_service_is_backed_up_and_restored(service, operate, toy_folder, tmp_path):
    enroll(service.http, range(3), CROPS)
    operate("backup", tmp_path / "backup")
    operate("restore", tmp_path / "backup", at=tmp_path / "restored")
    with forked(tmp_path / "restored", toy_folder) as restored:
        assert search(restored.http, 1, SEARCH) == search(service.http, 1, SEARCH)


def test_requests_that_a_reindex_overtakes_are_answered_with_the_new_model(
    service, operate, tmp_path
):
    enroll(service.http, range(3), CROPS)
    newer, file = toy.write(tmp_path / "newer", dimensions=48), draw(1)
    paths = SEARCH, f"{DEFAULT}/identify", CROPS
    callers = [http.client.HTTPConnection("127.0.0.1", service.http.base_url.port) for _ in paths]
    for caller, path in zip(callers, paths, strict=True):
        # The service asks for the body once it has chosen the model.
        caller.request(
            "POST", path, headers={"Content-Length": len(file), "Expect": "100-continue"}
        )
        assert caller.sock.recv(99).startswith(b"HTTP/1.1 100")
    assert newer.id in operate("reindex", "--model", tmp_path / "newer", "--device", "cpu")
    answers = []
    for caller in callers:
        with closing(caller):
            caller.send(file)
            answers.append(json.load(caller.getresponse()))
    assert [answer.get("model") for answer in answers] == [newer.id] * 3
    assert answers[0]["results"][0]["identity"] == "figure-1"


@SQLITE
def test_a_reindex_embeds_a_gallerys_parts_too(location, tmp_path, toy_folder, operate):
    def streams():
        answer = http.post("/v1/galleries/g/search?fusion=ranked", content=draw(1))
        return {v["stream"]: v["identity"] for v in ok(answer)["results"][0]["fusion"]["streams"]}

    toy.write(tmp_path / "newer", dimensions=48)
    with forked(location, toy_folder) as service:
        http = service.http
        ok(http.post("/v1/galleries", json={"name": "g", "streams": "parts"}))
        enroll(http, range(3), "/v1/galleries/g/crops")
        options = "--model", tmp_path / "newer", "--gallery", "g", "--device", "cpu"
        operate("reindex", *options)
        assert streams() == dict.fromkeys(("full", "foreground", "middle", "lower"), "figure-1")


def test_told_not_to_migrate_a_service_waits_for_the_command(location, toy_folder, operate):
    with (
        pytest.raises(RuntimeError, match="hpm-reid migrate"),
        forked(location, toy_folder, migrate=False),
    ):
        pass
    operate("migrate")
    with forked(location, toy_folder, migrate=False) as service:
        ok(service.http.get(DEFAULT))
