"""The manual's examples run as they are written."""

import json
import re
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

from benchmarks.processes import environment
from hpm_reid.service.problems import STATUSES
from hpm_reid.service.settings import Settings

ROOT = Path(__file__).parents[2]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


def last_answer(page, gallery):
    [script] = [block for block in blocks(page, "sh") if "curl" in block]
    script = re.sub(r"G=\S+", f"G={str(gallery.base_url).rstrip('/')}", script)
    curl = 'curl() { command curl --noproxy "*" -sS --fail-with-body -w "\\n" "$@"; }'
    output = subprocess.check_output(["bash", "-ec", f"{curl}\n{script}"], cwd=ROOT, text=True)
    return json.loads(output.splitlines()[-1])["results"][0]["matches"][0]["identity"]


def test_the_readmes_curl_lines_find_the_right_figure(gallery):
    assert last_answer("README.md", gallery) == "figure-1"


def test_the_three_forms_of_the_api_page_work(gallery):
    assert last_answer("docs/api.md", gallery) == "figure-2"


def test_the_python_page_works(tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    [script] = blocks("docs/python.md", "python")
    output = subprocess.check_output(
        [sys.executable, "-c", script], cwd=tmp_path, env=environment()
    )
    assert output == b"figure-2\n"


def test_every_setting_and_error_code_is_in_the_manual():
    settings, api = ((ROOT / "docs" / page).read_text() for page in ("settings.md", "api.md"))
    flags = [f"`--{field.name.replace('_', '-')}`" for field in fields(Settings)]
    assert [flag for flag in flags if flag not in settings] == []
    assert [code for code in STATUSES if f"`{code}`" not in api] == []
