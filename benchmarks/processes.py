"""Servers as child processes on loopback, for the benchmarks and the tests."""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import httpx

from hpm_reid.index.upkeep import PAUSE_SECONDS

HPM_REID = str(Path(sys.executable).with_name("hpm-reid"))
PATIENCE_SECONDS = 180
GLANCE_SECONDS = 0.05
GLANCES_TO_TEND = round(2.2 * PAUSE_SECONDS / GLANCE_SECONDS)
"""Some background work begins only in the second round after a change."""


@dataclass(frozen=True)
class Server:
    process: subprocess.Popen[bytes]
    port: int
    http: httpx.Client
    start_seconds: float
    output: IO[bytes]

    def log(self) -> str:
        return os.pread(self.output.fileno(), 2**24, 0).decode()

    def mebibytes(self, field: str = "VmRSS") -> float:
        """The memory that it holds. Linux only."""
        return mebibytes(self.process.pid, field)

    def peak_mebibytes(self) -> float:
        return self.mebibytes("VmHWM")

    def forget_peak(self) -> None:
        Path(f"/proc/{self.process.pid}/clear_refs").write_text("5")

    def processor_seconds(self) -> float:
        """Those of all its threads, past and present."""
        return time.clock_gettime(~self.process.pid << 3 | 2)  # What clock_getcpuclockid gives.

    def await_rest(self, *, changed: bool = False) -> None:
        """Wait until it has all but stopped computing, and has tended a gallery that `changed`."""
        window = GLANCE_SECONDS * (GLANCES_TO_TEND if changed else 1)
        for _ in range(round(PATIENCE_SECONDS / window)):
            before = self.processor_seconds()
            time.sleep(window)
            if self.processor_seconds() - before < window / 20:
                return
        raise RuntimeError("the server does not come to rest")

    def metrics(self, *names: str) -> list[float]:
        """Each name has its labels, as in `/metrics`."""
        lines = self.http.get("/metrics").raise_for_status().text.splitlines()
        values = dict(line.rsplit(" ", 1) for line in lines)
        return [float(values[name]) for name in names]


def mebibytes(pid: int, field: str) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.findall(rf"{field}:\s*(\d+)", status)[0]) / 1024


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def environment(**variables: str) -> dict[str, str]:
    """This one, less the settings that would change a service and `CI`, which mutes telemetry."""
    return {k: v for k, v in os.environ.items() if not re.match("HPM_|CI$", k)} | variables


@contextmanager
def running(
    command: Sequence[object], ready: str = "/ready", variables: Mapping[str, str] = {}
) -> Iterator[Server]:
    """Start a command that takes `--port`, and wait until the path `ready` answers."""
    port = free_port()
    http = httpx.Client(
        base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE_SECONDS, trust_env=False
    )
    with http, tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen(
            [*map(str, command), "--port", str(port)],
            stdout=output,
            stderr=output,
            env=environment(**variables),
        )
        try:
            while process.poll() is None and time.perf_counter() < start + PATIENCE_SECONDS:
                with suppress(httpx.TransportError):
                    if http.get(ready).is_success:
                        seconds = time.perf_counter() - start
                        break
                time.sleep(0.02)
            else:
                output.seek(0)
                raise RuntimeError(f"the server did not start:\n{output.read().decode()}")
            yield Server(process, port, http, seconds, output)
        finally:
            process.terminate()
            process.wait()


def find_initdb() -> str | None:
    places = [*map(str, Path("/usr/lib/postgresql").glob("*/bin")), os.environ["PATH"]]
    return shutil.which("initdb", path=os.pathsep.join(places))


@contextmanager
def postgresql() -> Iterator[str]:
    """The URL of a new PostgreSQL server, without a database's name."""
    if not (initdb := find_initdb()):
        raise RuntimeError("PostgreSQL is not installed")
    user, port = "postgres" if os.geteuid() == 0 else None, free_port()  # It refuses root.
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program: str, *arguments: str) -> None:
            command = [str(Path(initdb).with_name(program)), "-D", folder, *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--no-sync", "--auth=trust", "--username=test", "--encoding=UTF8")
        options = f"-h 127.0.0.1 -p {port} -k '' -F"
        run("pg_ctl", "start", "--wait", "-o", options, "-l", f"{folder}/log")
        try:
            yield f"postgresql://test@127.0.0.1:{port}"
        finally:
            run("pg_ctl", "stop", "--mode=immediate")
