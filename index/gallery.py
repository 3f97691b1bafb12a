"""One gallery: enroll, search, read and erase. Any number of threads and processes may share it."""

import threading
from collections.abc import Callable, Sequence

import numpy as np
import sqlalchemy as sa

from . import listing, log, renewal, writes
from .database import Database
from .errors import InvalidInput, ModelMismatch, NotFound, UnusableDatabase
from .flat import Gpu
from .listing import Condition
from .log import Head
from .records import (
    EVERYTHING,
    Crop,
    Filters,
    Identity,
    Match,
    NewCrop,
    Page,
    Receipt,
    Summary,
    Vectors,
)
from .search import SearchOptions, search
from .tables import crops, identities, images
from .upkeep import Upkeep
from .vectors import read_embeddings
from .view import View

DEFAULT_OPTIONS = SearchOptions()
PAGE = 100


class Gallery:
    def __init__(self, name: str, database: Database, upkeep: Upkeep, gpu: Gpu | None) -> None:
        self.name = name
        self._database, self._upkeep, self._gpu = database, upkeep, gpu
        self._view: View | None = None
        self._catching_up = threading.Lock()

    def summary(self) -> Summary:
        with self._database.read() as connection:
            head = log.head(connection, self.name)
            return Summary(
                name=self.name,
                model=head.model,
                keep_images=head.keep_images,
                crops=listing.count(connection, crops.c.gallery_id == head.gallery),
                identities=listing.count(connection, identities.c.gallery_id == head.gallery),
            )

    def model_id(self) -> str:
        """The model whose embeddings this gallery holds."""
        with self._database.read() as connection:
            return log.head(connection, self.name).model

    def enroll(self, embeddings: Vectors, new: Sequence[NewCrop], *, model: str) -> list[Crop]:
        """Store all the crops or none. `embeddings` is (crops, dimensions), made by `model`."""
        if len(embeddings) != len(new):
            raise InvalidInput(f"there are {len(embeddings)} embeddings for {len(new)} crops")
        if not new:
            return []
        with self._database.write() as connection:
            head = log.lock(connection, self.name)
            stored = writes.enroll(connection, head, self._checked(embeddings, model, head), new)
        self._upkeep.ask(self.tend)
        return stored

    def search(
        self, embeddings: Vectors, options: SearchOptions = DEFAULT_OPTIONS, *, model: str
    ) -> list[list[Match]]:
        """A ranking for each row of `embeddings`. It sees every write acknowledged before it."""
        with self._database.read() as connection:
            view = self._pin(connection)
            rankings = []
            for query in self._checked(embeddings, model, view.head):
                while (matches := search(connection, view, query, options)) is None:
                    stale, view = view, self._pin(connection)
                    if view is stale:
                        raise UnusableDatabase("a crop has lost its embedding; restore a backup")
                    self._checked(query[None], model, view.head)
                rankings.append(matches)
            return rankings

    def crops(
        self,
        identity: str | None = None,
        filters: Filters = EVERYTHING,
        *,
        limit: int = PAGE,
        cursor: str | None = None,
    ) -> Page[Crop]:
        """Crops in order of capture, or of enrollment where that is unknown."""
        with self._database.read() as connection:
            where = listing.conditions(log.head(connection, self.name).gallery, identity, filters)
            return listing.page_of_crops(connection, where, limit, cursor)

    def identities(
        self, name: str | None = None, *, limit: int = PAGE, cursor: str | None = None
    ) -> Page[Identity]:
        """Identities, oldest first."""
        with self._database.read() as connection:
            where = listing.identity_conditions(log.head(connection, self.name).gallery, name)
            return listing.page_of_identities(connection, where, limit, cursor)

    def crop(self, crop_id: str) -> Crop:
        with self._database.read() as connection:
            where = _one(crops, log.head(connection, self.name), crop_id)
            for crop in listing.page_of_crops(connection, where, 1, None).items:
                return crop
        raise self._lacks("crop")

    def identity(self, identity_id: str) -> Identity:
        with self._database.read() as connection:
            where = _one(identities, log.head(connection, self.name), identity_id)
            for identity in listing.page_of_identities(connection, where, 1, None).items:
                return identity
        raise self._lacks("identity")

    def image(self, crop_id: str) -> bytes:
        with self._database.read() as connection:
            where = _one(crops, log.head(connection, self.name), crop_id)
            image: bytes | None = connection.scalar(
                sa.select(images.c.image).join(crops).where(*where)
            )
        if image is None:
            raise self._lacks("image for a crop")
        return image

    def embedding(self, crop_id: str) -> Vectors:
        """A crop's embedding as it is stored, in fp16."""
        with self._database.read() as connection:
            head = log.head(connection, self.name)
            ids = connection.scalars(sa.select(crops.c.id).where(*_one(crops, head, crop_id)))
            found, vectors = read_embeddings(connection, head, ids.all())
        if not found:
            raise self._lacks("crop")
        return vectors.reshape(-1)

    def erase(
        self, identity: str | None = None, filters: Filters = EVERYTHING, *, all: bool = False
    ) -> Receipt:
        """Erase the crops of an identity, those that pass filters, those that do both, or all."""
        if all == (identity is not None or bool(filters)):
            raise InvalidInput("say what to erase: an identity or filters, or else `all` alone")
        return self._erase(lambda head: listing.conditions(head.gallery, identity, filters))

    def erase_crop(self, crop_id: str) -> Receipt:
        receipt = self._erase(lambda head: _one(crops, head, crop_id))
        if not receipt.crops:
            raise self._lacks("crop")
        return receipt

    def erase_identity(self, identity_id: str) -> Receipt:
        def held(head: Head) -> list[Condition]:
            holder = sa.select(identities.c.id).where(*_one(identities, head, identity_id))
            return [crops.c.identity_id == holder.scalar_subquery()]

        receipt = self._erase(held)
        if not receipt.crops:
            raise self._lacks("identity")
        return receipt

    def load(self) -> None:
        """Build the index now, so that the first search need not."""
        with self._database.read() as connection:
            self._pin(connection)

    def tend(self, stop: threading.Event | None = None) -> None:
        """Build the next generation if one is due. A background thread does so after changes."""
        view = self._latest_generation()
        if renewal.is_due(view):
            renewal.Renewal(self._database, self.name, view, stop or threading.Event()).run()
            self._upkeep.scrub()
            self._latest_generation()

    def _latest_generation(self) -> View:
        """Move to the latest generation, while searches go on with the one before."""
        with self._database.read() as connection:
            view = self._pin(connection)
            if view.head.generation == log.head(connection, self.name).generation:
                return view
            view = View.load(connection, self.name, self._gpu)
            with self._catching_up:
                self._view = view
            return self._pin(connection)

    def _pin(self, connection: sa.Connection) -> View:
        now = log.head(connection, self.name)
        if (view := self._view) and view.head == now:
            return view
        with self._catching_up:
            view = self._view and self._view.caught_up(connection, now)
            view = self._view = view or View.load(connection, self.name, self._gpu)
        self._upkeep.ask(self.tend)
        return view

    def _erase(self, select: Callable[[Head], list[Condition]]) -> Receipt:
        with self._database.write() as connection:
            head = log.lock(connection, self.name)
            receipt = writes.erase(connection, head, select(head))
        self._upkeep.scrub()
        self._upkeep.ask(self.tend)
        return receipt

    def _checked(self, embeddings: Vectors, model: str, head: Head) -> Vectors:
        """The embeddings at unit length, if they belong in this gallery."""
        if model != head.model:
            raise ModelMismatch(
                f"gallery {self.name!r} holds embeddings of {head.model}, not of {model}"
            )
        vectors = np.asarray(embeddings, np.float32)
        if vectors.ndim != 2 or vectors.shape[1] != head.dimensions:
            raise InvalidInput(
                f"embeddings must have the shape (crops, {head.dimensions}), not {vectors.shape}"
            )
        lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
        if not (np.isfinite(lengths) & (lengths > 0)).all():
            raise InvalidInput("an embedding is zero, or holds a number that is not finite")
        return np.asarray(vectors / lengths)

    def _lacks(self, kind: str) -> NotFound:
        return NotFound(f"gallery {self.name!r} has no {kind} with that id")


def _one(table: sa.Table, head: Head, public_id: str) -> list[Condition]:
    # PostgreSQL refuses to even compare a text with NUL in it.
    known = table.c.public_id == public_id if public_id.isalnum() else sa.false()
    return [table.c.gallery_id == head.gallery, known]
