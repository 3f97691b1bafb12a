"""The service as a process: starting, stopping, and what it keeps between the two."""

import json
import subprocess
import sys
from pathlib import Path

import psycopg
import pytest

from benchmarks.processes import HPM_REID, environment, running
from hpm_reid.model import Model
from hpm_reid.model.figures import draw
from tests.service.calls import DEFAULT, crop, enroll, names, ok, refused, search

CROPS, SEARCH = f"{DEFAULT}/crops", f"{DEFAULT}/search"
EXAMPLES = Path(__file__).parents[2] / "examples"


def run(*arguments):
    command = [HPM_REID, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=environment(), timeout=300)


def test_a_gallery_survives_a_kill_and_a_change_of_model(tmp_path, model, tiny_model_folder):
    serve, tiny = [HPM_REID, "serve", "--data-dir", tmp_path], Model.load(tiny_model_folder)
    with running([*serve, "--model", tiny_model_folder]) as first:
        enroll(first.http, range(3), CROPS)
        before = search(first.http, 1, SEARCH)
        first.process.kill()
    with running(serve) as second:
        http = second.http
        assert search(http, 1, SEARCH) == before
        assert ok(http.post("/v1/embeddings?gallery=default", content=draw(0)))["model"] == tiny.id
        assert ok(http.post("/v1/embeddings", content=draw(0)))["model"] == model.id
        assert ok(http.post("/v1/galleries", json={"name": "new"}))["model"] == model.id
    assert second.process.returncode == 0


def test_on_postgresql_an_outage_fails_readiness_and_passes(postgres, postgres_database):
    def allow_connections(allowed):
        name = postgres_database.rpartition("/")[2]
        with psycopg.connect(f"{postgres}/postgres", autocommit=True) as admin:
            admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS {allowed}")
            end = "SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE datname = %s"
            admin.execute(end, [name])

    with running([HPM_REID, "serve"], variables={"HPM_DATABASE_URL": postgres_database}) as server:
        http = server.http
        enroll(http, range(2), CROPS)
        allow_connections(False)
        refused(http.post(SEARCH, content=draw(1)), 503, "database_unavailable")
        refused(http.get("/ready"), 503, "not_ready")
        assert http.get("/health").is_success
        assert http.get("/metrics").is_success
        allow_connections(True)
        assert names(search(http, 1, SEARCH)) == ["figure-1", "figure-0"]


def test_the_demo_knows_the_examples_and_needs_no_torch_and_no_network(tmp_path):
    # Python announces each connection and name lookup to its audit hooks, before it happens.
    watched = """
import atexit, sys
def forbid(event, _):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "urllib.Request"):
        print("OUTBOUND", event, flush=True)
        raise OSError("no network")
sys.addaudithook(forbid)
atexit.register(lambda: print("HEAVY", {"torch", "timm", "nncf"} & set(sys.modules)))
from hpm_reid.service.cli import main
main()
"""
    command = [sys.executable, "-c", watched, "serve", "--demo", "--device", "cpu"]
    with running(command, variables={"HOME": str(tmp_path)}) as server:
        for file in EXAMPLES.glob("figure-*.jpg"):
            [result] = ok(server.http.post(SEARCH, content=file.read_bytes()))["results"]
            assert file.name.startswith(f"{result['matches'][0]['identity']}-")
        assert ok(server.http.get(DEFAULT))["crops"] == 36
        server.process.terminate()
        server.process.wait()
        assert "HEAVY set()" in server.log()
        assert "OUTBOUND" not in server.log()
    assert [path.name for path in tmp_path.glob("*/*")] == ["demo"]


@pytest.mark.gpu
def test_the_gpu_gives_the_answers_of_the_cpu(tmp_path):
    def answers(device):
        serve = [HPM_REID, "serve", "--data-dir", tmp_path / device, "--device", device]
        with running(serve) as server:
            http = server.http
            for shot, camera in enumerate(("door", "till")):
                crops = [crop(draw(n, 2 * shot), identity=str(n), camera=camera) for n in range(12)]
                ok(http.post(CROPS, json={"crops": crops}))
            ok(http.post(f"{DEFAULT}/erase", json={"identity": "11"}))
            found = [
                search(http, person, SEARCH, top_k=12, **filters)
                for person in range(11)
                for filters in ({}, {"exclude_camera": "door"})
            ]
            return ok(http.get("/health")), found

    (health, on_gpu), (_, on_cpu) = answers("cuda"), answers("cpu")
    assert (health["engine"], health["index"]) == ("cuda-fp16", "cuda:0")
    for these, those in zip(on_gpu, on_cpu, strict=True):
        assert these[0]["identity"] == those[0]["identity"]
        scores = [{match["identity"]: match["similarity"] for match in m} for m in (these, those)]
        assert scores[0] == pytest.approx(scores[1], abs=0.05)


@pytest.mark.parametrize(
    ("arguments", "code", "remedy"),
    [
        (["--host", "192.0.2.1"], 2, "openssl rand"),
        (["--api-key", "short"], 2, "16"),
        (["--device", "cuda:99"], 3, "--device cpu"),
        (["--model", "nothing"], 1, "hpm-dinov2s"),
        (["--database-url", "mysql://x"], 4, "postgresql://"),
        (["--database-url", "postgresql://me:p@ss@127.0.0.1/x"], 4, "%40"),
    ],
)
def test_a_bad_setting_is_one_line_with_a_remedy(tmp_path, arguments, code, remedy):
    done = run("serve", "--port", 0, "--data-dir", tmp_path, *arguments)
    [line] = done.stderr.splitlines()
    assert done.returncode == code
    assert remedy in line


def test_a_taken_port_is_found_before_any_data_is_touched(server, tmp_path):
    done = run("serve", "--port", server.port, "--data-dir", tmp_path / "data")
    assert "--port" in done.stderr
    assert not (tmp_path / "data").exists()


def test_the_commands_train_a_model_and_evaluate_it(figure_folder, tiny_recipe, tmp_path):
    done = run("train", figure_folder, tmp_path / "mine", "--recipe", tiny_recipe, "--epochs", 15)
    assert "60/60 loss" in done.stderr
    done = run("evaluate", figure_folder, "--model", tmp_path / "mine", "--json")
    report = json.loads(done.stdout)
    assert (report["model"], report["queries"]) == (Model.load(tmp_path / "mine").id, 48)
    assert report["mAP"] > 80
