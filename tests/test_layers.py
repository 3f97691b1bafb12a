import subprocess
import sys

import pytest

HTTP, SQL = {"fastapi", "starlette", "uvicorn"}, {"sqlalchemy", "faiss"}
TRAINING = {"torch", "timm", "nncf"}


@pytest.mark.parametrize(
    ("module", "barred"),
    [
        ("index", HTTP | TRAINING | {"PIL", "hpm_reid.model", "hpm_reid.service"}),
        ("model", HTTP | SQL | TRAINING | {"hpm_reid.index", "hpm_reid.service"}),
        ("model.training", HTTP | SQL | {"hpm_reid.index", "hpm_reid.service"}),
        ("service.cli", HTTP | SQL | TRAINING | {"numpy", "httpx"}),
        ("service.client", HTTP | SQL | TRAINING | {"openvino"}),
    ],
)
def test_each_layer_imports_only_what_is_its_own(module, barred):
    script = f"import sys; from hpm_reid.{module} import *; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert f"hpm_reid.{module}" in imported
    assert barred & set(imported) == set()
