"""All the galleries of one database, and the copies of the models that they use."""

from contextlib import suppress
from pathlib import Path
from typing import Self

import sqlalchemy as sa

from . import generations, listing, log, writes
from .database import Database
from .errors import AlreadyExists, InvalidInput, NotFound
from .flat import Gpu
from .gallery import Gallery
from .generations import Generation, Space
from .records import ModelCopy, Preferences, Receipt, Summary, gallery_name
from .tables import crops, galleries, model_archives, models
from .tables import generations as generations_table
from .upkeep import Upkeep

DEFAULT_PREFERENCES = Preferences()


class Galleries:
    def __init__(self, location: Path | str, gpu: int | None = None) -> None:
        """Open a data folder or a database URL. The index goes on GPU `gpu` if FAISS has it."""
        self._database = Database(location)
        self._gpu = Gpu(gpu) if gpu is not None and Gpu.exists(gpu) else None
        self._upkeep = Upkeep(self._database)
        self._opened: dict[str, Gallery] = {}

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
            gallery = Gallery(name, self._database, self._upkeep, self._gpu)
            gallery.model_id()  # Fails if there is none, so that misses are not remembered.
            gallery = self._opened.setdefault(name, gallery)
        return gallery

    @property
    def index_device(self) -> str:
        return f"cuda:{self._gpu.number}" if self._gpu else "cpu"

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
            _keep_model(connection, model)
            if parser:
                _keep_model(connection, parser)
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
            if head.model != model.id and not listing.count(
                connection, crops.c.gallery_id == head.gallery
            ):
                _keep_model(connection, model)
                generation = Generation(Space.of(model), head.last_change)
                generations.switch(connection, head.gallery, generation)
                _drop_unused_models(connection)
        return self[name]

    def delete(self, name: str) -> Receipt:
        with self._database.set_up() as connection:
            head = log.lock(connection, self[name].name)
            receipt = writes.erase(connection, head, [crops.c.gallery_id == head.gallery])
            connection.execute(galleries.delete().where(galleries.c.id == head.gallery))
            _drop_unused_models(connection)
        self._opened.pop(name, None)
        self._upkeep.scrub()
        return receipt

    def model_archive(self, model: str) -> bytes:
        """The bytes that a gallery's model was packed into."""
        select = sa.select(model_archives.c.archive).where(model_archives.c.model_id == model)
        with self._database.read() as connection:
            archive: bytes | None = connection.scalar(select)
        if archive is None:
            raise NotFound(f"no gallery uses the model {model}")
        return archive

    def reachable(self) -> bool:
        return self._database.answers()

    def close(self) -> None:
        self._upkeep.close()
        self._database.close()


def _keep_model(connection: sa.Connection, model: ModelCopy) -> None:
    if not listing.count(connection, models.c.id == model.id):
        facts = {
            "dimensions": model.dimensions,
            "scales": model.scales,
            "strangers": model.strangers,
        }
        connection.execute(models.insert().values(id=model.id, **facts))
        connection.execute(model_archives.insert().values(model_id=model.id, archive=model.pack()))


def _drop_unused_models(connection: sa.Connection) -> None:
    parsers = sa.select(galleries.c.parser_id).where(galleries.c.parser_id.is_not(None))
    in_use = sa.select(generations_table.c.model_id).union(parsers)
    connection.execute(models.delete().where(models.c.id.not_in(in_use)))
