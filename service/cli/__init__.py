"""The `hpm-reid` command. Each command imports what it needs, so that `--help` is instant."""

import sys
from collections.abc import Callable

import typer

from . import model, operate, remote
from .evaluate import evaluate
from .serve import serve
from .train import train, train_parser

# The first code is the mistake of a caller, as it is for a wrong flag.
EXIT_CODES = {"bad_settings": 2, "bad_recipe": 2, "device_missing": 3, "unusable_database": 4}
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
        from ...model import ModelError
        from ..errors import ServiceError

        if not isinstance(error, ServiceError | GalleryError | ModelError | OSError):
            raise
        print(f"hpm-reid: {error}", file=sys.stderr)
        sys.exit(EXIT_CODES.get(getattr(error, "code", ""), 1))
