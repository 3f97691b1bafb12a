"""A crop on disk, and what the readers of folders, manifests and track files share."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from ...model.errors import BadDataset
from ..client import ClientError
from ..client.batches import BLAME
from ..requests import Description
from .text import warn


@dataclass(frozen=True, slots=True)
class Entry:
    path: Path
    name: str
    """What the gallery calls its file: nothing above the folder or manifest that was given."""
    description: Description

    def complain(self, detail: str) -> None:
        box = self.description.box
        where = f", box {box.x1:g},{box.y1:g},{box.x2:g},{box.y2:g}" if box else ""
        warn(f"{self.path}{where}: {BLAME.sub('', detail)}")


def read_text(file: Path) -> str:
    try:
        return file.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise BadDataset(
            f'{file} is not UTF-8 text; in a spreadsheet, save it as "CSV UTF-8"'
        ) from None


@contextmanager
def blaming(file: Path, line: int | None = None) -> Iterator[None]:
    """Say where a value that is refused stands."""
    try:
        yield
    except (ValueError, ClientError) as error:
        raise BadDataset(f"{file}{f', line {line}' if line else ''}: {error}") from None
