import re
from dataclasses import fields
from pathlib import Path

import pytest

from hpm_reid.service.settings import Settings
from tests.service.calls import DEFAULT, enroll, search

DEPLOY = Path(__file__).parents[2] / "deploy"


@pytest.mark.parametrize("location", ["sqlite"], indirect=True)
def test_the_alerts_watch_metrics_that_exist(service):
    enroll(service.http, [0], f"{DEFAULT}/crops")
    search(service.http, 0, f"{DEFAULT}/search")
    served = re.findall(r"^hpm_\w+", service.http.get("/metrics").text, re.MULTILINE)
    watched = re.findall(r"\bhpm_\w+", (DEPLOY / "alerts.yml").read_text())
    assert watched
    assert set(watched) <= set(served)


@pytest.mark.parametrize("file", ["kubernetes.yml", "../docker-compose.yml"])
def test_a_deployment_sets_settings_that_exist(file):
    used = re.findall(r"HPM_(\w+)", (DEPLOY / file).read_text())
    assert used
    assert set(used) <= {field.name.upper() for field in fields(Settings)}
