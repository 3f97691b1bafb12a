import uuid

import httpx
import pytest

from benchmarks import toy
from benchmarks.forks import forked
from benchmarks.processes import HPM_REID, running
from tests.service.calls import KEY


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The service under its default settings."""
    with running([HPM_REID, "serve", "--data-dir", tmp_path_factory.mktemp("data")]) as started:
        yield started


@pytest.fixture(scope="session")
def strict_server(tmp_path_factory):
    """A service with a key, and with limits that are cheap to reach."""
    folder = tmp_path_factory.mktemp("strict")
    (folder / "key").write_text(f"{KEY}\r\n", "utf-8-sig")
    variables = {
        "HPM_API_KEY_FILE": str(folder / "key"),
        "HPM_DATA_DIR": str(folder / "data"),
        "HPM_MAX_REQUEST_BYTES": "200000",
        "HPM_MAX_CROPS": "16",
        "HPM_MAX_UPLOAD_SECONDS": "2",
        "HPM_QUEUE_SIZE": "16",
    }
    with running([HPM_REID, "serve"], variables=variables) as started:
        started.http.headers["Authorization"] = f"Bearer {KEY}"
        yield started


@pytest.fixture
def gallery(server):
    """A client whose paths start at a new gallery."""
    name = uuid.uuid4().hex
    server.http.post("/v1/galleries", json={"name": name}).raise_for_status()
    url = server.http.base_url.join(f"/v1/galleries/{name}/")
    with httpx.Client(base_url=url, timeout=server.http.timeout, trust_env=False) as client:
        yield client


@pytest.fixture(scope="session")
def toy_folder(tmp_path_factory):
    toy.write(folder := tmp_path_factory.mktemp("toy"))
    return folder


@pytest.fixture
def service(location, toy_folder):
    """A service of the test's own with a toy model, on each database."""
    with forked(location, toy_folder) as started:
        yield started
