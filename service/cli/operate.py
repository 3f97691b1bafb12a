"""The commands that operate a service's database. They may run while it serves."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from ..settings import (
    DEFAULT_GALLERY,
    DatabaseUrl,
    DatabaseUrlFile,
    DataDir,
    Device,
    IndexUrl,
    IndexUrlFile,
    Threads,
    locate,
    locate_index,
)
from . import keys


def backup(
    file: Annotated[Path, Argument(help="The file to write.")],
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    database_url_file: DatabaseUrlFile = None,
) -> None:
    """Copy the whole database, as it stands at one moment, to one file."""
    from ...index.backups import back_up
    from .progress import progress

    with progress() as show:
        back_up(locate(data_dir, database_url, database_url_file), file, show)
    print(f"wrote {file}, which holds personal data and is not encrypted")


def restore(
    file: Annotated[
        Path, Argument(help="A file that `backup` wrote.", exists=True, dir_okay=False)
    ],
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    database_url_file: DatabaseUrlFile = None,
) -> None:
    """Fill a new folder or an empty PostgreSQL database from a backup of either."""
    from ...index import backups
    from .progress import progress

    with progress() as show:
        backups.restore(file, locate(data_dir, database_url, database_url_file), show)
    print(f"restored {file}; repeat any erasures and revocations that came after it")


def reindex(
    model: Annotated[str, Option(help="The new model: a shipped one's name, or a folder.")],
    gallery: Annotated[str, Option(help="The gallery to move.")] = DEFAULT_GALLERY,
    erase_imageless: Annotated[
        bool, Option("--erase-imageless", help="Erase the crops that have no image to embed.")
    ] = False,
    device: Device = "auto",
    threads: Threads = None,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    database_url_file: DatabaseUrlFile = None,
    index_url: IndexUrl = None,
    index_url_file: IndexUrlFile = None,
) -> None:
    """Move a gallery to another model while it serves. Run it again to resume."""
    from ...index import Galleries
    from ...model import Model, images
    from ...model.engines import usable_cores
    from ..models import Models
    from .progress import progress

    location, new = locate(data_dir, database_url, database_url_file), Model.load(model)
    index = locate_index(index_url, index_url_file)
    with Galleries(location, migrate=False, index_url=index) as galleries, progress() as show:
        moving, models = galleries[gallery], Models(new, device, threads or usable_cores())
        served = models.get(new.id, moving.model_ids()[1], galleries.model_archive)
        engine = served.parts or served.engine
        receipt = moving.reindex(
            new,
            lambda files: engine.embed(images.read_for(new.architecture, files)),
            lambda done, total: show("crops", done, total),
            erase_imageless=erase_imageless,
        )
    erased = f", less {receipt.crops:,} crops without an image" if receipt.crops else ""
    print(f"gallery {gallery} is on {new.id}{erased}")


def migrate(
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    database_url_file: DatabaseUrlFile = None,
) -> None:
    """Make the tables, or bring them up to this release."""
    from ...index.database import Database
    from ...index.schema import LATEST

    Database(locate(data_dir, database_url, database_url_file)).close()
    print(f"the tables are at revision {LATEST}")


def audit(
    gallery: Annotated[str | None, Option(help="Keep this gallery's entries.")] = None,
    key: Annotated[str | None, Option(help="Keep those of the key with this id.")] = None,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    database_url_file: DatabaseUrlFile = None,
) -> None:
    """Print the audit log, oldest first, as one JSON object a line."""
    from pydantic_core import to_jsonable_python

    from ...index.audit import Audit
    from ...index.database import Database

    with Database(locate(data_dir, database_url, database_url_file), migrate=False) as database:
        cursor = None
        while True:
            page = Audit(database).read(gallery, key, limit=10_000, cursor=cursor)
            for entry in to_jsonable_python(page.items):
                print(json.dumps(entry))
            if not (cursor := page.next_cursor):
                return


COMMANDS: list[Callable[..., None]] = [backup, restore, reindex, migrate, audit]
GROUPS: dict[str, typer.Typer] = {"keys": keys.commands}
