"""`hpm-reid keys`."""

import sys
from typing import Annotated

from typer import Argument, Option, Typer

from ..settings import DatabaseUrl, DatabaseUrlFile, DataDir, Migrate, locate

commands = Typer(no_args_is_help=True, help="Make, list and revoke callers' keys.")


@commands.command()
def create(
    scope: Annotated[
        list[str], Option(help="search, enroll, review, metrics or admin. Repeat it for several.")
    ],
    gallery: Annotated[
        list[str] | None, Option(help="A gallery that it is for. Repeat it.", show_default="all")
    ] = None,
    name: Annotated[str | None, Option(help="A note of what it is for.")] = None,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    database_url_file: DatabaseUrlFile = None,
    migrate: Migrate = True,
) -> None:
    """Print a new key. From the first one on, the service answers nobody without a key."""
    from ...index.database import Database
    from ...index.keys import Keys

    with Database(locate(data_dir, database_url, database_url_file), migrate=migrate) as database:
        key, secret = Keys(database).create(scope, gallery or (), name)
    print(f"made the key with id {key.id}; it cannot be shown again", file=sys.stderr)
    print(secret)


@commands.command("list")
def list_keys(
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    database_url_file: DatabaseUrlFile = None,
) -> None:
    """List the keys, oldest first, in columns with tabs between them."""
    from ...index.database import Database
    from ...index.keys import Keys

    with Database(locate(data_dir, database_url, database_url_file), migrate=False) as database:
        print("id", "name", "scopes", "galleries", "created", "revoked", sep="\t")
        for key in Keys(database).all():
            reach = ",".join(key.scopes), ",".join(key.galleries) or "*"
            times = (f"{at:%FT%TZ}" if at else "-" for at in (key.created_at, key.revoked_at))
            print(key.id, key.name or "-", *reach, *times, sep="\t")


@commands.command()
def revoke(
    key_id: Annotated[str, Argument(help="As `keys list` shows it.")],
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    database_url_file: DatabaseUrlFile = None,
) -> None:
    """Revoke a key. Every replica refuses it from the next request on."""
    from ...index.database import Database
    from ...index.keys import Keys

    with Database(locate(data_dir, database_url, database_url_file), migrate=False) as database:
        print(f"revoked {Keys(database).revoke(key_id).id}")
