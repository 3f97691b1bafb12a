"""The serving process: its socket, its log, its start and its end."""

import logging
import signal
import socket
import sys
import traceback
import warnings
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from ..model import Model
from ..model.engines import usable_cores
from ..model.folder import DEFAULT_MODEL
from .errors import BadSettings
from .models import Models
from .settings import Settings

DRAIN_SECONDS = 20

log = logging.getLogger(__name__)


def serve(settings: Settings) -> None:
    """Run until SIGINT or SIGTERM, and then finish the requests in progress."""
    key = settings.key()
    _set_up_log()
    # uvicorn raises the signal again once it has drained, which would skip closing the database.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with _listen(settings) as listener, ThreadPoolExecutor(1) as loader:
        model = Model.load(settings.model or DEFAULT_MODEL)
        models = loader.submit(Models, model, settings.device, settings.threads or usable_cores())
        # These take about as long to import as the engine takes to compile, so the two overlap.
        import uvicorn

        from .app import create_app
        from .runtime import open_runtime

        with open_runtime(settings, models.result()) as runtime:
            config = uvicorn.Config(
                create_app(runtime, key),
                lifespan="off",
                ws="none",
                log_config=None,
                access_log=False,  # Queries hold names.
                server_header=False,
                timeout_graceful_shutdown=DRAIN_SECONDS,
                # Longer than clients and proxies keep a connection, so that they close it first.
                timeout_keep_alive=75,
            )
            host = f"[{settings.host}]" if listener.family == socket.AF_INET6 else settings.host
            url = f"http://{host}:{listener.getsockname()[1]}"
            log.info("serving %s on %s at %s", model.id, runtime.models.default.engine.name, url)
            uvicorn.Server(config).run([listener])


def _listen(settings: Settings) -> socket.socket:
    """Take the port first, so that a second start fails before it touches any data."""
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server((settings.host, settings.port), family=family)
    except OSError as error:
        raise BadSettings(
            f"cannot listen on {settings.host} port {settings.port}: {error.strerror}; "
            "choose another with --host or --port"
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class _WithoutMessages(logging.Formatter):
    def formatException(self, info: Any) -> str:
        """Where an exception came from and its type. Its message might quote a name."""
        kind, _, stack = info
        return f"{''.join(traceback.format_tb(stack))}{kind.__module__}.{kind.__qualname__}"


def _set_up_log() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutMessages("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(handlers=[handler])
    logging.getLogger("hpm_reid").setLevel(logging.INFO)
    # These quote bytes of a bad upload, whose sender is told of it anyway.
    warnings.filterwarnings("ignore", module="PIL")
    for name in ("PIL", "python_multipart"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
