"""The ASGI application."""

from functools import cache, partial

from fastapi import FastAPI
from fastapi_offline import FastAPIOffline
from starlette.exceptions import HTTPException

from ..index.replays import Replay
from . import openapi
from .guard import Guard
from .intake import Intake, Places
from .keyring import Keyring
from .logs import Observer
from .problems import Problems, unroutable
from .routes import (
    audit,
    commits,
    console,
    crops,
    embeddings,
    galleries,
    identities,
    operations,
    search,
    site,
)
from .runtime import Runtime
from .settings import is_loopback


def create_app(runtime: Runtime, key: str | None) -> FastAPI:
    app = FastAPIOffline(
        title="hpm-reid",
        summary="Enroll crops of people, send new crops, and get ranked identities.",
        version=operations.release(),
        redoc_url=None,
        static_url="/static",
        swagger_ui_parameters={"validatorUrl": None},
        redirect_slashes=False,
        exception_handlers={HTTPException: unroutable, Replay: commits.replayed},
        # Spans would carry the query, and with it names, to wherever the environment says.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.runtime = runtime
    for routes in (
        search,
        crops,
        embeddings,
        identities,
        galleries,
        site,
        audit,
        operations,
        console,
    ):
        app.include_router(routes.router)
    app.openapi = cache(partial(openapi.complete, app))  # type: ignore[method-assign]
    keyring = Keyring(runtime.galleries.keys, key, loopback=is_loopback(runtime.settings.host))
    places = Places(runtime.settings.max_requests)
    # A request meets these from the last to the first.
    app.add_middleware(Intake, runtime.settings, places)
    app.add_middleware(Guard, keyring, runtime.galleries.audit, places)
    app.add_middleware(Problems)
    app.add_middleware(Observer, runtime.metrics)
    return app
