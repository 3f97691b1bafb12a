"""The serving process: its socket, its log, its start and its end."""

import gc
import logging
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from ..model import Model
from ..model.engines import usable_cores
from ..model.folder import DEFAULT_MODEL
from . import logs
from .errors import BadSettings
from .models import Models
from .settings import MAKE_A_KEY, Settings, is_loopback

DRAIN_SECONDS = 20
# A search lets go of the interpreter's lock dozens of times. Beside a thread that computes, it
# waits this long to get it back each time. Python's own interval is 5 ms.
SWITCH_SECONDS = 0.0005

log = logging.getLogger(__name__)


def serve(settings: Settings) -> None:
    """Run until SIGINT or SIGTERM, and then finish the requests in progress."""
    key = settings.key()
    if not (key or is_loopback(settings.host) or _has_stored_keys(settings)):
        raise BadSettings(f"listening on {settings.host!r} needs a key; make one: {MAKE_A_KEY}")
    logs.set_up()
    # uvicorn raises the signal again once it has drained, which would skip closing the database.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with _listen(settings) as listener, ThreadPoolExecutor(1) as loader:
        model = Model.load(settings.model or DEFAULT_MODEL)
        models = loader.submit(Models, model, settings.device, settings.threads or usable_cores())
        # These take about as long to import as the engine takes to compile, so the two overlap.
        import uvicorn

        from .app import create_app
        from .protocol import Protocol
        from .runtime import open_runtime

        with open_runtime(settings, models.result()) as runtime:
            config = uvicorn.Config(
                create_app(runtime, key),
                lifespan="off",
                http=Protocol,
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
            _favor_short_requests()
            uvicorn.Server(config).run([listener])


def _favor_short_requests() -> None:
    sys.setswitchinterval(SWITCH_SECONDS)
    # Otherwise each full collection stops every thread to walk all that the imports have made.
    gc.collect()
    gc.freeze()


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


def _has_stored_keys(settings: Settings) -> bool:
    from ..index.database import Database
    from ..index.errors import NoDatabase
    from ..index.keys import Keys
    from ..index.tables import keys

    # The tables may be an earlier release's, and are migrated only by a start that goes ahead.
    with suppress(NoDatabase), Database(settings.database(), migrate=None, create=False) as found:
        return found.has(keys) and Keys(found).exist()
    return False
