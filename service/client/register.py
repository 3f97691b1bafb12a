"""The routes that carry no pictures: reading, correcting and erasing, and the galleries."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from types import NoneType
from typing import Self, Unpack

from ...index import AdaptationReport, Crop, Curve, Duplicate, Identity, Receipt, Summary
from ...index.errors import AlreadyExists, InvalidInput, NotFound
from ...index.records import GALLERY_NAME, Entry
from ..responses import (
    AuditPage,
    CropList,
    CropPage,
    DuplicatePage,
    Embedding,
    GalleryPage,
    IdentityPage,
    Status,
)
from ..settings import DEFAULT_GALLERY
from .connection import Connection
from .errors import ClientError
from .keywords import Amending, Auditing, Configuring, Creating, Erasing, Filtering

GALLERIES = "/v1/galleries"


class Register:
    def __init__(
        self,
        url: str | None = None,
        *,
        gallery: str = DEFAULT_GALLERY,
        key: str | Path | None = None,
        timeout: float = 300,
        patience: float = 60,
    ) -> None:
        """`url` defaults to HPM_URL, and `key`, which may be a file's Path, to HPM_API_KEY.

        A request waits `timeout` seconds for its answer, and retries 503s for `patience` seconds.
        """
        self.gallery, self._path = gallery, _below(GALLERIES, gallery)
        self._service = Connection(url, key, timeout, patience)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._service.close()

    def crops(self, identity: str | None = None, **filters: Unpack[Filtering]) -> Iterator[Crop]:
        """Crops in order of capture, or of enrollment where that is unknown."""
        for page in self._pages(CropPage, f"{self._path}/crops", identity=identity, **filters):
            yield from page.crops

    def crop(self, crop_id: str) -> Crop:
        return self._service.get(Crop, self._crop(crop_id))

    def image(self, crop_id: str) -> bytes:
        """The stored crop, as a JPEG."""
        return self._service.send("GET", f"{self._crop(crop_id)}/image")

    def embedding(self, crop_id: str) -> list[float]:
        return self._service.get(Embedding, f"{self._crop(crop_id)}/embedding").embedding

    def amend(self, crop_id: str, **changes: Unpack[Amending]) -> Crop:
        """Give a crop another identity or none, or replace its metadata."""
        return self._service.write(Crop, "PATCH", self._crop(crop_id), changes)

    def move(self, crop_ids: Sequence[str], identity: str | None) -> list[Crop]:
        """Give crops to the identity of this name, which is made if it is new, or to none."""
        fields = {"crop_id": crop_ids, "identity": identity}
        return self._service.write(CropList, "POST", f"{self._path}/move", fields).crops

    def identities(
        self, name: str | None = None, *, containing: str | None = None
    ) -> Iterator[Identity]:
        """Identities, oldest first: all, the one with this name, or those with this in theirs."""
        for page in self._pages(
            IdentityPage, f"{self._path}/identities", identity=name, containing=containing
        ):
            yield from page.identities

    def identity(self, identity_id: str) -> Identity:
        return self._service.get(Identity, self._identity(identity_id))

    def rename(self, identity_id: str, name: str) -> Identity:
        return self._service.write(Identity, "PATCH", self._identity(identity_id), {"name": name})

    def merge(self, identity_id: str, others: Sequence[str]) -> Identity:
        """Give the other identities' crops to this one. Their own names go."""
        path = f"{self._identity(identity_id)}/merge"
        return self._service.write(Identity, "POST", path, {"identity_id": others})

    def duplicates(self, min_similarity: float | None = None) -> Iterator[Duplicate]:
        """Pairs of identities that may be one person."""
        for page in self._pages(
            DuplicatePage, f"{self._path}/duplicates", min_similarity=min_similarity
        ):
            yield from page.duplicates

    def erase(self, **what: Unpack[Erasing]) -> Receipt:
        """Erase the crops of an identity, those that pass filters, those that do both, or all."""
        return self._service.write(Receipt, "POST", f"{self._path}/erase", what)

    def erase_crop(self, crop_id: str) -> Receipt:
        return self._service.write(Receipt, "DELETE", self._crop(crop_id))

    def erase_identity(self, identity_id: str) -> Receipt:
        return self._service.write(Receipt, "DELETE", self._identity(identity_id))

    def calibration(self) -> Curve:
        """What each rate of false matches would cost in misses."""
        return self._service.get(Curve, f"{self._path}/calibration")

    def adapt(self) -> AdaptationReport:
        """Learn the site's cameras from the gallery's crops, and use that unless it hurts."""
        return self._service.write(AdaptationReport, "POST", f"{self._path}/adapt")

    def adaptation(self) -> AdaptationReport:
        """The report of the adaptation in use."""
        return self._service.get(AdaptationReport, f"{self._path}/adapt")

    def undo_adaptation(self) -> None:
        self._service.write(NoneType, "DELETE", f"{self._path}/adapt")

    def summary(self) -> Summary:
        return self._service.get(Summary, self._path)

    def configure(self, **settings: Unpack[Configuring]) -> Summary:
        """Change those of the gallery's settings that are given."""
        return self._service.write(Summary, "PATCH", self._path, settings)

    def create_gallery(self, *, exist_ok: bool = False, **settings: Unpack[Creating]) -> Summary:
        """Make this client's gallery. With `exist_ok`, one that is there stays as it is."""
        if exist_ok:
            try:
                return self.summary()  # Which a key may read without being allowed to make one.
            except ClientError as error:
                if error.code != NotFound.code:
                    raise
        try:
            fields = {"name": self.gallery, **settings}
            return self._service.write(Summary, "POST", GALLERIES, fields)
        except ClientError as error:
            if exist_ok and error.code == AlreadyExists.code:
                return self.summary()
            raise

    def delete_gallery(self) -> Receipt:
        """Erase this client's gallery with all that it holds."""
        return self._service.write(Receipt, "DELETE", self._path)

    def galleries(self) -> list[Summary]:
        return self._service.get(GalleryPage, GALLERIES).galleries

    def audit(self, **filters: Unpack[Auditing]) -> Iterator[Entry]:
        """The audit log of every gallery, oldest first."""
        for page in self._pages(AuditPage, "/v1/audit", **filters):
            yield from page.entries

    def health(self) -> Status:
        return self._service.get(Status, "/health")

    def ready(self) -> Status:
        """Wait, within `patience`, until the service has loaded its galleries."""
        return self._service.get(Status, "/ready")

    def metrics(self) -> str:
        """Prometheus's text format."""
        return self._service.send("GET", "/metrics").decode()

    def _pages[Page: (CropPage, IdentityPage, DuplicatePage, AuditPage)](
        self, schema: type[Page], path: str, **fields: object
    ) -> Iterator[Page]:
        yield (page := self._service.get(schema, path, **fields))
        while page.next_cursor:
            yield (page := self._service.get(schema, path, **fields, cursor=page.next_cursor))

    def _crop(self, crop_id: str) -> str:
        return _below(f"{self._path}/crops", crop_id)

    def _identity(self, identity_id: str) -> str:
        return _below(f"{self._path}/identities", identity_id)


def _below(path: str, step: str) -> str:
    """Unchecked, the id `..` would turn the erasure of a crop into that of its gallery."""
    if not re.fullmatch(GALLERY_NAME, step):
        raise ClientError(
            InvalidInput.code,
            "an id or a gallery's name has 1 to 64 letters, digits, dots, dashes and underscores, "
            "and starts with a letter or digit",
        )
    return f"{path}/{step}"
