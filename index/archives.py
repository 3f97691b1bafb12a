"""The copies of the models that galleries use. Writes to them need `Database.set_up`."""

import sqlalchemy as sa

from . import listing
from .errors import NotFound
from .records import ModelCopy
from .tables import embeddings, galleries, generations, model_archives, models


def keep(connection: sa.Connection, model: ModelCopy) -> None:
    if not listing.count(connection, models.c.id == model.id):
        facts = {
            "dimensions": model.dimensions,
            "scales": model.scales,
            "strangers": model.strangers,
        }
        connection.execute(models.insert().values(id=model.id, **facts))
        connection.execute(model_archives.insert().values(model_id=model.id, archive=model.pack()))


def read(connection: sa.Connection, model: str) -> bytes:
    select = sa.select(model_archives.c.archive).where(model_archives.c.model_id == model)
    archive: bytes | None = connection.scalar(select)
    if archive is None:
        raise NotFound(f"no gallery uses the model {model}")
    return archive


def drop_unused(connection: sa.Connection) -> None:
    parsers = sa.select(galleries.c.parser_id).where(galleries.c.parser_id.is_not(None))
    in_use = sa.select(generations.c.model_id).union(parsers)
    reindexing = sa.exists().where(embeddings.c.model_id == models.c.id)
    connection.execute(models.delete().where(models.c.id.not_in(in_use), ~reindexing))
