"""A client whose errors name the flag that mends them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..client import Client, ClientError

REMEDIES = {
    "unauthorized": "set HPM_API_KEY, or pass --api-key-file",
    "not_found": "check --url and --gallery, or make the gallery with `enroll --create`",
}


@contextmanager
def connect(url: str | None, gallery: str, key_file: Path | None) -> Iterator[Client]:
    try:
        with Client(url, gallery=gallery, key=key_file) as client:
            yield client
    except ClientError as error:
        if remedy := REMEDIES.get(error.code):
            raise ClientError(error.code, f"{error}; {remedy}", error.status) from error
        raise
