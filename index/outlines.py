"""An answer's JSON with ids in place of its crops, identities and names, and the way back."""

from collections.abc import Callable
from typing import Any

import sqlalchemy as sa
from pydantic_core import to_jsonable_python

from . import listing
from .errors import AnswerErased
from .tables import crops, galleries, identities

CROP, IDENTITY, NAME = "$crop", "$identity", "$name"


def outline(connection: sa.Connection, gallery: str | None, answer: object) -> Any:
    stripped = _stripped(to_jsonable_python(answer))
    named = _rows(connection, gallery, identities.c.name, _marked(stripped, NAME))
    ids = {i.name: {NAME: i.id} for i in listing.identities_by_id(connection, named).values()}
    return _replaced(stripped, {NAME: ids.get})


def fill(connection: sa.Connection, gallery: str | None, outline: Any) -> Any:
    """The answer, with its crops and identities as they are now."""
    shown = _rows(connection, gallery, crops.c.public_id, _marked(outline, CROP))
    named = _rows(connection, gallery, identities.c.public_id, _marked(outline, IDENTITY, NAME))
    found = [
        *listing.crops_by_id(connection, shown).values(),
        *listing.identities_by_id(connection, named).values(),
    ]
    whole = {each["id"]: each for each in to_jsonable_python(found)}.__getitem__
    try:
        return _replaced(outline, {CROP: whole, IDENTITY: whole, NAME: lambda i: whole(i)["name"]})
    except KeyError:
        raise AnswerErased from None


def _stripped(value: Any) -> Any:
    match value:
        case {"id": public, "enrolled_at": _}:
            return {CROP: public}
        case {"id": public, "name": _}:
            return {IDENTITY: public}
        case {"identity": str(name)}:
            return _each(_stripped, value) | {"identity": {NAME: name}}
    return _each(_stripped, value)


def _rows(
    connection: sa.Connection, gallery: str | None, key: sa.ColumnElement[str], texts: list[str]
) -> list[int]:
    number = connection.scalar(sa.select(galleries.c.id).where(galleries.c.name == gallery))
    return list(listing.ids(connection, number, key, texts).values()) if number else []


def _marked(outline: Any, *marks: str) -> list[str]:
    found = set[str]()
    _replaced(outline, dict.fromkeys(marks, found.add))
    return list(found)


def _replaced(value: Any, fillers: dict[str, Callable[[str], Any]]) -> Any:
    if isinstance(value, dict) and (mark := next(iter(value), "")) in fillers:
        return fillers[mark](value[mark])
    return _each(lambda member: _replaced(member, fillers), value)


def _each(change: Callable[[Any], Any], value: Any) -> Any:
    if isinstance(value, dict):
        return {name: change(member) for name, member in value.items()}
    return [change(member) for member in value] if isinstance(value, list) else value
