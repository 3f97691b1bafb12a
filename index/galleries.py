"""All the galleries of one database."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Self

import sqlalchemy as sa

from . import archives, audit, coverage, generations, listing, log, replays, retention, writes
from .audit import Audit
from .database import OUTAGES, Database
from .errors import AlreadyExists, IndexUnavailable, InvalidInput, NotFound
from .gallery import Gallery
from .generations import Generation, Space
from .gpu import Gpu
from .keys import Keys
from .milvus import Milvus
from .placement import Placement
from .records import Entry, ModelCopy, Preferences, Receipt, Summary, gallery_name
from .replays import Replays, Ticket
from .rounds import Rounds
from .tables import crops, galleries
from .upkeep import Upkeep

DEFAULT_PREFERENCES = Preferences()


class Galleries:
    def __init__(
        self,
        location: Path | str,
        gpu: int | None = None,
        *,
        migrate: bool = True,
        index_url: str | None = None,
    ) -> None:
        """Open a data folder or a database URL.

        The index goes in the Milvus at `index_url`, or else on GPU `gpu` if FAISS has it.
        """
        milvus = Milvus(index_url) if index_url else None
        self._database = database = Database(location, migrate=migrate)
        device = Gpu(gpu) if gpu is not None and not milvus and Gpu.exists(gpu) else None
        self._placement = Placement(device, milvus)
        self._upkeep = Upkeep(database)
        self._opened: dict[str, Gallery] = {}
        self.keys, self.audit, self.replays = Keys(database), Audit(database), Replays(database)
        self.rounds = Rounds(self.expire, self.audit.flush, self.replays.forget, self._follow)
        self._upkeep.ask(self._drop_orphans)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __getitem__(self, name: str) -> Gallery:
        try:
            gallery_name(name)
        except InvalidInput as error:
            raise NotFound(f"there is no such gallery: {error}") from None
        if (gallery := self._opened.get(name)) is None:
            gallery = Gallery(name, self._database, self._upkeep, self._placement)
            gallery.model_id()  # Fails if there is none, so that misses are not remembered.
            gallery = self._opened.setdefault(name, gallery)
        return gallery

    @property
    def index_device(self) -> str:
        if gpu := self._placement.gpu:
            return f"cuda:{gpu.number}"
        return "milvus" if self._placement.milvus else "cpu"

    def names(self) -> list[str]:
        with self._database.read() as connection:
            return sorted(connection.scalars(sa.select(galleries.c.name)))

    def summaries(self) -> list[Summary]:
        found = []
        for name in self.names():
            with suppress(NotFound):  # Deleted meanwhile.
                found.append(self[name].summary())
        return found

    def create(
        self,
        name: str,
        model: ModelCopy,
        *,
        parser: ModelCopy | None = None,
        keep_images: bool = True,
        preferences: Preferences = DEFAULT_PREFERENCES,
    ) -> Gallery:
        """Make a gallery for one model's embeddings. The database keeps a copy of that model.

        With a body `parser`, its streams are `parts`.
        """
        named = galleries.c.name == gallery_name(name)
        with self._database.set_up() as connection:
            if listing.count(connection, named):
                raise AlreadyExists(f"there is already a gallery {name!r}")
            archives.keep(connection, model)
            if parser:
                archives.keep(connection, parser)
            insert = galleries.insert().values(
                name=name,
                keep_images=keep_images,
                last_change=0,
                parser_id=parser.id if parser else None,
                **preferences.given(),
            )
            gallery = connection.execute(insert.returning(galleries.c.id)).scalar_one()
            generations.switch(connection, gallery, Generation(Space.of(model), change=0))
        return self[name]

    def open(self, name: str, model: ModelCopy) -> Gallery:
        """The gallery, which is made if it is missing, and moved to `model` if it is empty."""
        with suppress(AlreadyExists):
            return self.create(name, model)
        with self._database.set_up() as connection:
            head = log.lock(connection, name)
            holds_crops = sa.select(sa.exists().where(crops.c.gallery_id == head.gallery))
            if head.model != model.id and not connection.scalar(holds_crops):
                archives.keep(connection, model)
                generation = Generation(Space.of(model), head.last_change)
                generations.switch(connection, head.gallery, generation)
                archives.drop_unused(connection)
        return self[name]

    def delete(self, name: str) -> Receipt:
        with self._database.set_up() as connection:
            head = log.lock(connection, self[name].name)
            receipt = writes.erase(connection, head, [crops.c.gallery_id == head.gallery])
            connection.execute(galleries.delete().where(galleries.c.id == head.gallery))
            replays.void(connection, name)
            archives.drop_unused(connection)
        self._opened.pop(name, None)
        self._upkeep.scrub()
        self._database.after_commit(self._drop_orphans)
        return receipt

    def commit[Answer](
        self, job: Callable[[], Answer], entry: Entry, ticket: Ticket | None
    ) -> Answer:
        """A job's writes, their audit entry and their answer are all stored, or none is.

        The job may not search after it has written. A used ticket raises `Replay` instead.
        """
        with self._database.write() as connection:
            answer = self.replays.once(ticket, entry.gallery, job) if ticket else job()
            erased = answer.crops if isinstance(answer, Receipt) else None
            audit.record(connection, replace(entry, erased=erased))
        return answer

    def expire(self) -> None:
        """Erase the crops that are past their gallery's retention. It runs every second."""
        for name in retention.expire(self._database):
            self._upkeep.scrub()
            with suppress(NotFound):
                self[name].changed()
            self.audit.flush()  # Its own turn comes only after the last of these.
            if self.rounds.closing:
                return

    def model_archive(self, model: str) -> bytes:
        """The bytes that a gallery's model was packed into."""
        with self._database.read() as connection:
            return archives.read(connection, model)

    def reachable(self) -> bool:
        return self._database.answers()

    def close(self) -> None:
        self.rounds.close()
        self._upkeep.close()
        self._database.close()
        self._placement.close()

    def _follow(self) -> None:
        """Keep up with other processes' writes, so that no search has far to catch up."""
        select = sa.select(galleries.c.name, galleries.c.last_change, galleries.c.generation_id)
        with self._database.read() as connection:
            for name, *reached in connection.execute(select).all():
                if gallery := self._opened.get(name):
                    gallery.follow(*reached)

    def _drop_orphans(self, _stop: object = None) -> None:
        """Rid Milvus of deleted galleries: now if it answers, or as soon as it does."""
        try:
            if milvus := self._placement.milvus:
                coverage.drop_orphans(self._database, milvus)
        except (IndexUnavailable, *OUTAGES):
            self._upkeep.ask(self._drop_orphans)
