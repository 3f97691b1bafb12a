"""The manual's examples run as they are written.

Every `python` block runs, and every `sh` block that calls curl, `hpm-reid enroll` or
`hpm-reid search`, unless its fence says more, as in "```sh skip". A page's blocks of one language
run in order as one script, against a service whose `default` gallery is empty. A comment after a
`print` is a line that it must print.
"""

import json
import os
import re
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import pytest

from benchmarks.processes import HPM_REID, environment
from hpm_reid.model.figures import draw
from hpm_reid.service.problems import STATUSES
from hpm_reid.service.settings import Settings
from tests.service.calls import DEFAULT, frame, ok

ROOT = Path(__file__).parents[2]
PAGES = ["README.md", *sorted(str(page.relative_to(ROOT)) for page in ROOT.glob("docs/**/*.md"))]
CALLS = re.compile(r"\b(curl|hpm-reid (enroll|search)) ")
SERVES = re.compile(r"^[^#\n]*\b((hpm-reid|make) (serve|demo)|docker )", re.MULTILINE)
ADDRESS = re.compile(r"(localhost|127\.0\.0\.1):8000")
CURL = 'curl() { command curl --noproxy "*" -sS --fail-with-body -w "\\n" "$@"; }'


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


def script(page, language):
    found = blocks(page, language)
    return "\n".join(block for block in found if language == "python" or CALLS.search(block))


def pages(language):
    return [page for page in PAGES if script(page, language)]


@pytest.fixture
def run(server, tmp_path):
    """Runs a script in a folder with the files that the manual speaks of."""
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    (tmp_path / "crops.csv").write_text(*blocks("docs/cli.md", "csv"))
    (tmp_path / "tracks.txt").write_text("1,7,0,30,64,128,1,-1,-1,-1\n")
    files = {f"people/figure-3/{shot}.jpg": draw(3, shot) for shot in range(2)}
    for name, content in (files | {"frames/000001.png": frame(4)[0]}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    address, path = f"127.0.0.1:{server.port}", [str(Path(HPM_REID).parent), os.environ["PATH"]]
    variables = environment(HPM_URL=address, HOME=str(tmp_path), PATH=os.pathsep.join(path))

    def run(command, text):
        text = ADDRESS.sub(address, text)
        hosts = re.findall(
            r"(?:https?://|--url (?!http)|(?=localhost:|127\.0\.0\.1:))([\w.:-]+)", text
        )
        assert set(hosts) <= {address}, "call localhost:8000, or mark the block with `skip`"
        assert not SERVES.search(text), "start the service in a block of its own"
        return subprocess.check_output(
            [*command, text], cwd=tmp_path, env=variables, text=True, timeout=300
        ).splitlines()

    def galleries():
        return {each["name"] for each in ok(server.http.get("/v1/galleries"))["galleries"]}

    ok(server.http.delete(DEFAULT))
    others = galleries()
    ok(server.http.post("/v1/galleries", json={"name": "default"}))
    yield run
    for name in galleries() - others:
        ok(server.http.delete(f"/v1/galleries/{name}"))
    ok(server.http.post("/v1/galleries", json={"name": "default"}))


@pytest.mark.parametrize("page", pages("sh"))
def test_the_commands_of_a_page_work(page, run):
    lines = run(["bash", "-eo", "pipefail", "-c"], f"{CURL}\n{script(page, 'sh')}")
    first = {"README.md": "figure-1", "docs/api.md": "figure-2", "docs/cli.md": "figure-2"}
    if page in first:
        answers = [json.loads(line) for line in lines if re.match(r'{.*"matches"', line)]
        assert answers[0]["results"][0]["matches"][0]["identity"] == first[page]


@pytest.mark.parametrize("page", pages("python"))
def test_the_python_of_a_page_prints_what_it_says(page, run):
    text = script(page, "python")
    printed = iter(run([sys.executable, "-c"], text))
    for promised in re.findall(r"print\(.*\)  # (.*)", text):
        assert promised in printed


def test_the_example_gives_two_cameras_tracks_their_shared_identities(run, server):
    before = ok(server.http.get("/v1/galleries"))
    lines = run([sys.executable], "examples/two_cameras.py")
    assert [line.partition(": ")[2] for line in lines if line.startswith("person-")] == [
        "door track 1, till track 3",
        "door track 2, till track 1",
        "till track 2",
    ]
    assert ok(server.http.get("/v1/galleries")) == before


def test_every_setting_and_error_code_is_in_the_manual():
    settings, api = ((ROOT / "docs" / page).read_text() for page in ("settings.md", "api.md"))
    flags = [f"`--{field.name.replace('_', '-')}`" for field in fields(Settings)]
    assert [flag for flag in flags if flag not in settings] == []
    assert [code for code in STATUSES if f"`{code}`" not in api] == []
