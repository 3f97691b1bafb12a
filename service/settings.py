"""Every setting, declared once: each field is a flag of `hpm-reid serve` and an HPM_* variable."""

import ipaddress
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from typer import Option

from .errors import BadSettings

DATA_DIR = Path("~/.hpm-reid")
DEFAULT_GALLERY = "default"
MAKE_A_KEY = "export HPM_API_KEY=$(openssl rand -hex 32)"

Device = Annotated[str, Option(help="auto, cpu, cuda or cuda:N.")]
ModelName = Annotated[
    str | None, Option(help="A shipped model's name, or a folder.", show_default="hpm-dinov2s")
]
# Commands in a group would otherwise read variables with the group's name in them.
DataDir = Annotated[
    Path | None,
    Option(help="The folder for SQLite.", show_default=str(DATA_DIR), envvar="HPM_DATA_DIR"),
]
DatabaseUrl = Annotated[
    str | None,
    Option(help="A postgresql:// URL, in place of the folder.", envvar="HPM_DATABASE_URL"),
]
DatabaseUrlFile = Annotated[
    Path | None, Option(help="A file that holds that URL.", envvar="HPM_DATABASE_URL_FILE")
]
IndexUrl = Annotated[
    str | None,
    Option(help="Milvus's URL, to hold the index in place of memory.", envvar="HPM_INDEX_URL"),
]
IndexUrlFile = Annotated[
    Path | None, Option(help="A file that holds that URL.", envvar="HPM_INDEX_URL_FILE")
]
Migrate = Annotated[
    bool,
    Option(help="Make or update the tables, or leave that to `migrate`.", envvar="HPM_MIGRATE"),
]
Threads = Annotated[
    int | None, Option(help="Cores for inference.", min=1, show_default="all within the quota")
]


def _limit(meaning: str, most: int | None = None) -> object:
    return Option(help=meaning, min=1, max=most, rich_help_panel="Limits")


@dataclass(frozen=True)
class Settings:
    host: Annotated[str, Option(help="Where to listen. Off loopback, it needs a key.")] = (
        "127.0.0.1"
    )
    port: Annotated[int, Option(help="0 takes any free port.", min=0, max=65535)] = 8000
    data_dir: DataDir = None
    database_url: DatabaseUrl = field(default=None, repr=False)
    database_url_file: DatabaseUrlFile = None
    index_url: IndexUrl = field(default=None, repr=False)
    index_url_file: IndexUrlFile = None
    migrate: Migrate = True
    api_key: Annotated[str | None, Option(help="The administrator's key.")] = field(
        default=None, repr=False
    )
    api_key_file: Annotated[Path | None, Option(help="A file that holds that key.")] = None
    model: ModelName = None
    device: Device = "auto"
    threads: Threads = None
    demo: Annotated[bool, Option("--demo", help="Start with a gallery of drawn figures.")] = False
    audit_days: Annotated[int, Option(help="The audit log's memory.", min=1, max=36525)] = 365

    max_request_bytes: Annotated[int, _limit("The size of a request's body.")] = 64 * 2**20
    # Pillow itself refuses an image above this bound.
    max_pixels: Annotated[int, _limit("Pixels in an image.", most=178_000_000)] = 50_000_000
    max_crops: Annotated[int, _limit("Crops in a request.")] = 256
    max_top_k: Annotated[int, _limit("Matches for a query, and items on a page.")] = 1000
    max_metadata_bytes: Annotated[int, _limit("The size of a crop's metadata.")] = 16 * 2**10
    max_upload_seconds: Annotated[int, _limit("The time that a body may take to arrive.")] = 120
    max_requests: Annotated[int, _limit("Requests of each scope that may be at work.")] = 128
    queue_size: Annotated[int, _limit("Crops that may wait in each of the two lanes.")] = 1024

    def key(self) -> str | None:
        """The administrator's key."""
        key = _secret("api-key", self.api_key, self.api_key_file)
        if key is not None and not re.fullmatch(r"[!-~]{16,}", key):
            raise BadSettings(
                f"a key has at least 16 ASCII characters and no space; make one: {MAKE_A_KEY}"
            )
        return key

    def database(self) -> Path | str:
        # Drawn figures stay out of the folder that real crops will go to.
        folder = self.data_dir or (DATA_DIR / "demo" if self.demo else None)
        return locate(folder, self.database_url, self.database_url_file)

    def index(self) -> str | None:
        return locate_index(self.index_url, self.index_url_file)


def locate(folder: Path | None, url: str | None, url_file: Path | None) -> Path | str:
    """The URL of the database, or the folder of SQLite's."""
    if (url := _secret("database-url", url, url_file)) is None:
        return (folder or DATA_DIR).expanduser()
    if "://" not in url:
        raise BadSettings("--database-url must start with postgresql://")
    return url


def locate_index(url: str | None, url_file: Path | None) -> str | None:
    return _secret("index-url", url, url_file)


def is_loopback(host: str) -> bool:
    try:
        return host.lower() == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def _secret(flag: str, value: str | None, file: Path | None) -> str | None:
    if file is None:
        return (value or "").strip() or None
    if value:
        raise BadSettings(f"give --{flag} or --{flag}-file, not both")
    if secret := file.expanduser().read_text("utf-8-sig", "replace").strip():
        return secret
    raise BadSettings(f"{file}, given as --{flag}-file, is empty")
