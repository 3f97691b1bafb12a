import os

import pytest
from typer.testing import CliRunner

from hpm_reid.model import Model
from hpm_reid.service.cli import app

# ONNX Runtime reports its own start to a remote server otherwise.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"


@pytest.fixture(scope="session")
def command():
    """Runs `hpm-reid` in this process, and returns what it printed. Its errors are raised."""

    def command(*arguments):
        result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    return command


@pytest.fixture(scope="session")
def tiny_model(tiny_model_folder):
    return Model.load(tiny_model_folder)
