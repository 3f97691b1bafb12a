"""The `hpm-reid` command. Each command imports what it needs, so that `--help` is instant."""

import sys
from collections.abc import Callable

import typer

from . import model, operate, remote
from .evaluate import evaluate
from .serve import serve
from .text import warn
from .train import train, train_parser

# The first code is the mistake of a caller, as it is for a wrong flag.
EXIT_CODES = {"bad_settings": 2, "bad_recipe": 2, "invalid_request": 2}
EXIT_CODES |= {
    "device_missing": 3,
    "unusable_database": 4,
    "index_unavailable": 4,
    "unreachable": 5,
}
# For the rest of what a service may answer.
EXIT_CODES_BY_STATUS = {500: 5, 503: 5, 401: 6, 403: 6, 404: 7}
COMMANDS: list[Callable[..., None]] = [serve, *remote.COMMANDS, train, train_parser, evaluate]
COMMANDS += operate.COMMANDS

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for command in COMMANDS:
    app.command(context_settings={"auto_envvar_prefix": "HPM"})(command)
for name, group in ({"model": model.commands} | operate.GROUPS).items():
    app.add_typer(group, name=name)


@app.callback()
def describe() -> None:
    """Person re-identification: enroll crops of people, and rank identities for new ones."""


def main() -> None:
    """Run a command. A failure that the user can mend is one line, and an exit code."""
    try:
        app()
    except Exception as error:
        from ...index import GalleryError
        from ...index.database import OUTAGES
        from ...index.errors import UnusableDatabase
        from ...model import ModelError
        from ..errors import ServiceError

        if isinstance(error, OUTAGES):
            error = UnusableDatabase("the database failed or is full; run the command again")
        if not isinstance(error, ServiceError | GalleryError | ModelError | OSError):
            raise
        warn(error)
        by_status = EXIT_CODES_BY_STATUS.get(getattr(error, "status", 0), 1)
        sys.exit(EXIT_CODES.get(getattr(error, "code", ""), by_status))
