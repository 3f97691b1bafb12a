"""Moving a gallery to another model, from its stored images, while it serves."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import sqlalchemy as sa

from . import archives, audit, listing, log, renewal, writes
from .audit import COMMAND_LINE
from .database import CHUNK, Database
from .errors import MissingImages
from .generations import Space
from .keeper import Keeper
from .lease import Lease
from .listing import Condition
from .log import Head
from .records import Entry, ModelCopy, Receipt, Vectors
from .streams import PARTS, checked
from .tables import crops, embeddings, images

BATCH = 32


@dataclass(frozen=True)
class Reindexing:
    """The new embeddings are stored beside the old ones, which is all the state that it has."""

    database: Database
    name: str
    model: ModelCopy
    embed: Callable[[Sequence[bytes]], Vectors]
    progress: Callable[[int, int], None]
    erase_imageless: bool

    def run(self, keeper: Keeper) -> Receipt:
        receipt = Receipt(0, 0)
        if self._head().model != self.model.id:
            self._imageless()
            self._catch_up(lambda: None)
            receipt = keeper.rebuild(self._switch)
        self._drop_other_embeddings()
        return receipt

    def _switch(self, lease: Lease) -> Receipt:
        new = replace(lease.view.head, model=self.model.id, dimensions=self.model.dimensions)
        lease.view = replace(lease.view, head=new)
        self._catch_up(lease.extend)
        _, switch = renewal.prepare_space(lease, Space.of(self.model), None)
        self._catch_up(lease.extend)
        with self.database.set_up() as connection:
            # Writers wait while the last few are embedded, so that none is left behind.
            head = log.lock(connection, self.name)
            receipt = writes.erase(connection, head, self._imageless())
            self._catch_up(lambda: None)
            archives.keep(connection, self.model)
            switch()
            entry = Entry(COMMAND_LINE, "reindex", self.name, erased=receipt.crops)
            audit.record(connection, entry)
        return receipt

    def _imageless(self) -> list[Condition]:
        """The crops that cannot come along, if they may be erased or there are none."""
        where = [*self._waiting(self._head()), ~sa.exists().where(images.c.crop_id == crops.c.id)]
        with self.database.read() as connection:
            ids = connection.scalars(sa.select(crops.c.id).where(*where)).all()
        if ids and not self.erase_imageless:
            raise MissingImages(
                f"{len(ids):,} crops of gallery {self.name!r} have no image to embed again, so it "
                "stays on its model; erase them first, or pass --erase-imageless"
            )
        return where if ids else [sa.false()]

    def _catch_up(self, keep_lease: Callable[[], None]) -> None:
        head, last = self._head(), 0
        with self.database.read() as connection:
            done = head.crops - listing.count(connection, *self._waiting(head))
        select = sa.select(crops.c.id, images.c.image).join(images).where(*self._waiting(head))
        while True:
            with self.database.read() as connection:
                following = select.where(crops.c.id > last).order_by(crops.c.id).limit(BATCH)
                files = dict(connection.execute(following).all())
            if files:
                self._store(head, list(files), self.embed(list(files.values())))
                done, last = done + len(files), max(files)
                self.progress(done, max(done, head.crops))
                keep_lease()
            if len(files) < BATCH:
                return

    def _store(self, head: Head, ids: list[int], embedded: Vectors) -> None:
        streams = checked(embedded, len(PARTS) if head.parser else 1, self.model.dimensions)
        with self.database.set_up() as connection:
            log.lock(connection, self.name)
            archives.keep(connection, self.model)
            wanted = sa.select(crops.c.id).where(*self._waiting(head), crops.c.id.in_(ids))
            if living := connection.scalars(wanted).all():
                rows = [ids.index(crop) for crop in living]
                writes.store_embeddings(connection, self.model.id, living, streams[rows])

    def _drop_other_embeddings(self) -> None:
        last = 0
        while True:
            start = time.monotonic()
            with self.database.set_up() as connection:
                head = log.lock(connection, self.name)
                own = crops.c.gallery_id == head.gallery, crops.c.id > last
                select = sa.select(crops.c.id).where(*own).order_by(crops.c.id).limit(CHUNK)
                if not (ids := connection.scalars(select).all()):
                    archives.drop_unused(connection)
                    return
                others = embeddings.c.crop_id.in_(ids), embeddings.c.model_id != head.model
                connection.execute(embeddings.delete().where(*others))
                last = ids[-1]
            # Another process only polls for SQLite's lock, and would never find it free.
            time.sleep(time.monotonic() - start)

    def _waiting(self, head: Head) -> list[Condition]:
        made = embeddings.c.crop_id == crops.c.id, embeddings.c.model_id == self.model.id
        return [crops.c.gallery_id == head.gallery, ~sa.exists().where(*made)]

    def _head(self) -> Head:
        with self.database.read() as connection:
            return log.head(connection, self.name)
