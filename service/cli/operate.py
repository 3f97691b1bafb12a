"""The commands that operate a service's database."""

from collections.abc import Callable

import typer

COMMANDS: list[Callable[..., None]] = []
GROUPS: dict[str, typer.Typer] = {}
