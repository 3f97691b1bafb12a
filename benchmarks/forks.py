"""Services forked from a process that has done the imports, which are most of a start."""

import multiprocessing
import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

import httpx

from hpm_reid.service.server import serve
from hpm_reid.service.settings import Settings

from .processes import PATIENCE_SECONDS, free_port

IMPORTS = [
    __name__,
    "hpm_reid.model.engines.cpu",
    "hpm_reid.service.app",
    "hpm_reid.service.protocol",
    "psycopg",
    "pytest",  # A fork runs its parent's main module again.
    "uvloop",
]


@dataclass(frozen=True)
class Fork:
    process: BaseProcess
    http: httpx.Client
    log: Path


@contextmanager
def forked(location: Path | str, model: Path, **settings: Any) -> Iterator[Fork]:
    """A service on a data folder or a database URL, once it is ready."""
    context, port = multiprocessing.get_context("forkserver"), free_port()
    context.set_forkserver_preload(IMPORTS)
    settings["data_dir" if isinstance(location, Path) else "database_url"] = location
    chosen = Settings(port=port, model=str(model), device="cpu", threads=1, **settings)
    url = f"http://127.0.0.1:{port}"
    # Loading certificates would take as long as the start.
    http = httpx.Client(base_url=url, timeout=PATIENCE_SECONDS, trust_env=False, verify=False)
    with http, tempfile.NamedTemporaryFile() as log:
        process = context.Process(target=_serve, args=[chosen, log.name])
        process.start()
        try:
            while process.is_alive() and not _is_ready(http):
                time.sleep(0.02)
            if not process.is_alive():
                raise RuntimeError(f"the server did not start:\n{log.read().decode()}")
            yield Fork(process, http, Path(log.name))
        finally:
            process.terminate()
            process.join()


def _is_ready(http: httpx.Client) -> bool:
    with suppress(httpx.TransportError):
        return http.get("/ready").is_success
    return False


def _serve(settings: Settings, log: str) -> None:
    os.dup2(os.open(log, os.O_WRONLY), 2)
    serve(settings)
