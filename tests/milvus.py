"""Milvus Lite's gRPC server on loopback. `make test` installs it in an environment of its own."""

import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from benchmarks.processes import free_port

PROGRAM = Path(sys.prefix, "milvus", "bin", "milvus-lite")


@contextmanager
def milvus_lite(port=None):
    if not PROGRAM.exists():
        pytest.skip("Milvus Lite is not installed")
    port = port or free_port()
    with tempfile.TemporaryDirectory() as folder:
        address = ["--host", "127.0.0.1", "--port", str(port)]
        process = subprocess.Popen([PROGRAM, "server", "--data-dir", folder, *address])
        try:
            while not _listens(port):
                assert process.poll() is None, "Milvus Lite did not start"
                time.sleep(0.05)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.kill()
            process.wait()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
