"""A gallery as a register of crops and identities: reading, correcting and erasing them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypedDict, Unpack

import sqlalchemy as sa

from . import listing, log, writes
from .database import Database, chunks
from .errors import AlreadyExists, InvalidInput, NotFound
from .keeper import Keeper
from .listing import Condition
from .log import Head
from .placement import Placement
from .records import (
    EVERYTHING,
    Crop,
    Filters,
    Identity,
    Page,
    Preferences,
    Receipt,
    Summary,
    Vectors,
    label,
)
from .tables import ENROLLED, crops, galleries, identities, images
from .upkeep import Upkeep
from .vectors import read_embeddings

PAGE = 100


class Amendment(TypedDict, total=False):
    identity: str | None
    metadata: Mapping[str, Any] | None


class Register:
    def __init__(self, name: str, database: Database, upkeep: Upkeep, placement: Placement) -> None:
        self.name = name
        self._database, self._upkeep = database, upkeep
        self._keeper = Keeper(name, database, upkeep, placement)

    def summary(self) -> Summary:
        with self._reading() as (_, head):
            return Summary(
                name=self.name,
                model=head.model,
                streams="parts" if head.parser else "stripes",
                keep_images=head.keep_images,
                false_match_rate=head.false_match_rate,
                track_seconds=head.track_seconds,
                adapted=head.adaptation is not None,
                crops=head.crops,
                identities=head.identities,
                retention_seconds=head.retention_seconds,
            )

    def configure(self, preferences: Preferences) -> Summary:
        """Change those of the gallery's preferences that are given."""
        if given := preferences.given():
            with self._writing() as (connection, head):
                connection.execute(galleries.update().where(galleries.c.id == head.gallery), given)
        return self.summary()

    def changed(self) -> None:
        """Have the background thread see whether the index is due to be rebuilt."""
        self._database.after_commit(self._keeper.changed)

    def follow(self, last_change: int, generation: int) -> None:
        """The same, if the index is in memory and has not reached these."""
        if (view := self._keeper.view) and (view.head.last_change, view.head.generation) != (
            last_change,
            generation,
        ):
            self._keeper.changed()

    def model_id(self) -> str:
        """The model whose embeddings this gallery holds."""
        return self.model_ids()[0]

    def model_ids(self) -> tuple[str, str | None]:
        """The same, and the body parser if the gallery's streams are `parts`."""
        with self._reading() as (_, head):
            return head.model, head.parser

    def crops(
        self,
        identity: str | None = None,
        filters: Filters = EVERYTHING,
        *,
        limit: int = PAGE,
        cursor: str | None = None,
    ) -> Page[Crop]:
        """Crops in order of capture, or of enrollment where that is unknown."""
        with self._reading() as (connection, head):
            where = listing.conditions(head.gallery, identity, filters)
            total = None
            if identity is None:
                total = self._keeper.count(connection, filters) if filters else head.crops
            return listing.page_of_crops(connection, where, limit, cursor, total)

    def identities(
        self,
        name: str | None = None,
        *,
        containing: str | None = None,
        limit: int = PAGE,
        cursor: str | None = None,
    ) -> Page[Identity]:
        """Identities, oldest first."""
        with self._reading() as (connection, head):
            where = listing.identity_conditions(head.gallery, name) + listing.name_holds(containing)
            total = head.identities if name is None and containing is None else None
            return listing.page_of_identities(connection, where, limit, cursor, total)

    def crop(self, crop_id: str) -> Crop:
        with self._reading() as (connection, head):
            return self._crops(connection, self._ids(connection, head, crops, [crop_id]))[0]

    def referenced(self, references: Sequence[str]) -> dict[str | None, Crop]:
        """The crops that have these references, as far as there are any."""
        with self._reading() as (connection, head):
            texts = [label(reference) for reference in references]
            ids = listing.ids(connection, head.gallery, crops.c.reference, texts)
            found = listing.crops_by_id(connection, list(ids.values()))
        return {crop.reference: crop for crop in found.values()}

    def identity(self, identity_id: str) -> Identity:
        with self._reading() as (connection, head):
            return self._identity(connection, self._id(connection, head, identities, identity_id))

    def image(self, crop_id: str) -> bytes:
        with self._reading() as (connection, head):
            crop = self._id(connection, head, crops, crop_id)
            select = sa.select(images.c.image).where(images.c.crop_id == crop)
            image: bytes | None = connection.scalar(select)
        if image is None:
            raise self._lacks("image for a crop")
        return image

    def embedding(self, crop_id: str) -> Vectors:
        """A crop's embedding as it is stored, in fp16."""
        with self._reading() as (connection, head):
            stored = read_embeddings(
                connection, head, self._ids(connection, head, crops, [crop_id])
            )
        if not stored.ids:
            raise self._lacks("crop")
        return stored.embeddings.reshape(-1)

    def rename(self, identity_id: str, name: str) -> Identity:
        name = label(name)
        with self._writing() as (connection, head):
            identity = self._id(connection, head, identities, identity_id)
            holders = listing.ids(connection, head.gallery, identities.c.name, [name])
            if holders.get(name, identity) != identity:
                raise AlreadyExists("another identity has that name; merge them if they are one")
            connection.execute(
                identities.update().where(identities.c.id == identity), {"name": name}
            )
            renamed = self._identity(connection, identity)
        self._upkeep.scrub()
        return renamed

    def merge(self, identity_id: str, others: Sequence[str]) -> Identity:
        """Give the other identities' crops to this one. Their own names go."""
        with self._writing() as (connection, head):
            kept, *gone = self._ids(connection, head, identities, [identity_id, *others])
            if kept in gone:
                raise InvalidInput("an identity cannot be merged into itself")
            for chunk in chunks(gone):
                writes.relabel(connection, head, [crops.c.identity_id.in_(chunk)], kept, since=None)
            merged = self._identity(connection, kept)
        self._upkeep.scrub()
        return merged

    def move(self, crop_ids: Sequence[str], identity: str | None) -> list[Crop]:
        """Give crops to the identity of this name, which is made if it is new, or to none."""
        return self.amend(crop_ids, identity=identity)

    def amend(self, crop_ids: Sequence[str], **changes: Unpack[Amendment]) -> list[Crop]:
        """Move crops, replace their metadata, or both."""
        name = changes.get("identity")
        name = None if name is None else label(name)
        with self._writing() as (connection, head):
            ids = self._ids(connection, head, crops, crop_ids)
            for chosen in (crops.c.id.in_(chunk) for chunk in chunks(ids)):
                if "identity" in changes:
                    owner = writes.identity_named(connection, head, name) if name else None
                    writes.relabel(connection, head, [chosen], owner, role=ENROLLED, since=None)
                if "metadata" in changes:
                    update = crops.update().where(chosen)
                    connection.execute(update.values(metadata=dict(changes["metadata"] or {})))
            amended = self._crops(connection, ids)
        self._upkeep.scrub()
        return amended

    def erase(
        self, identity: str | None = None, filters: Filters = EVERYTHING, *, all: bool = False
    ) -> Receipt:
        """Erase the crops of an identity, those that pass filters, those that do both, or all."""
        if all == (identity is not None or bool(filters)):
            raise InvalidInput("say what to erase: an identity or filters, or else `all` alone")
        return self._erase(lambda _, head: listing.conditions(head.gallery, identity, filters))

    def erase_crop(self, crop_id: str) -> Receipt:
        return self._erase(lambda sql, head: [crops.c.id == self._id(sql, head, crops, crop_id)])

    def erase_identity(self, identity_id: str) -> Receipt:
        return self._erase(
            lambda sql, head: [crops.c.identity_id == self._id(sql, head, identities, identity_id)]
        )

    def _erase(self, select: Callable[[sa.Connection, Head], list[Condition]]) -> Receipt:
        with self._writing() as (connection, head):
            receipt = writes.erase(connection, head, select(connection, head))
        self._upkeep.scrub()
        return receipt

    @contextmanager
    def _reading(self) -> Iterator[tuple[sa.Connection, Head]]:
        with self._database.read() as connection:
            yield connection, log.head(connection, self.name)

    @contextmanager
    def _writing(self) -> Iterator[tuple[sa.Connection, Head]]:
        """One transaction, under the gallery's lock."""
        with self._database.write() as connection:
            yield connection, log.lock(connection, self.name)
        self.changed()

    def _id(self, connection: sa.Connection, head: Head, table: sa.Table, public: str) -> int:
        return self._ids(connection, head, table, [public])[0]

    def _ids(
        self, connection: sa.Connection, head: Head, table: sa.Table, public: Sequence[str]
    ) -> list[int]:
        # PostgreSQL refuses to even compare a text with NUL in it.
        plausible = [text for text in public if text.isalnum()]
        found = listing.ids(connection, head.gallery, table.c.public_id, plausible)
        if found.keys() != set(public):
            raise self._lacks("crop" if table is crops else "identity")
        return [found[text] for text in public]

    def _crops(self, connection: sa.Connection, ids: Sequence[int]) -> list[Crop]:
        if (found := listing.crops_by_id(connection, ids)).keys() != set(ids):
            raise self._lacks("crop")
        return [found[crop] for crop in ids]

    def _identity(self, connection: sa.Connection, identity: int) -> Identity:
        if not (found := listing.identities_by_id(connection, [identity])):
            raise self._lacks("identity")
        return found[identity]

    def _lacks(self, kind: str) -> NotFound:
        return NotFound(f"gallery {self.name!r} has no {kind} with that id")
