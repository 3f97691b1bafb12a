"""The commands that talk to a running service."""

from collections.abc import Callable

COMMANDS: list[Callable[..., None]] = []
