"""Progress on standard error: a bar on a terminal, and a line now and then in a log."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

LINE_SECONDS = 30


@contextmanager
def progress(*, quiet: bool = False) -> Iterator[Callable[[str, int, int], None]]:
    """Yields a function that takes what is going on, how much is done, and the total."""
    console = Console(stderr=True, quiet=quiet)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=console, disable=not console.is_terminal) as bar:
        task, next_line = bar.add_task("starting", total=None), 0.0

        def show(what: str, done: int, total: int) -> None:
            nonlocal next_line
            bar.update(task, description=what, completed=done, total=total)
            if bar.disable and (done == total or time.monotonic() > next_line):
                console.print(f"{done}/{total} {what}", highlight=False)
                next_line = time.monotonic() + LINE_SECONDS

        yield show
