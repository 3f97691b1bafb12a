"""`hpm-reid serve`."""

import inspect
import os
from typing import Any

from ..settings import Settings


def serve(**options: Any) -> None:
    """Run the service."""
    # Numerical libraries read this as they load. Their idle threads would spin on the cores
    # that the engine needs, and one request gives them too little to share.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    from .. import server

    server.serve(Settings(**options))


# The command's options are the settings' fields.
serve.__signature__ = inspect.signature(Settings)  # type: ignore[attr-defined]
serve.__annotations__ = Settings.__annotations__
