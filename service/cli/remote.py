"""The commands that talk to a running service."""

from collections.abc import Callable

from .enroll import enroll
from .search import search

COMMANDS: list[Callable[..., None]] = [enroll, search]
