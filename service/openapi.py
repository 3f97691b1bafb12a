"""The OpenAPI document. `forms` reads the requests, so FastAPI must be told what they hold."""

import json
from typing import Any

from fastapi import FastAPI
from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from . import access, tickets
from .fields import Strict
from .problems import MEDIA_TYPE
from .requests import CropsRequest, Description
from .responses import Problem

REFERENCE = "#/components/schemas/{model}"
FILE = {"type": "string", "format": "binary"}
IDEMPOTENCY_KEY = {
    "name": tickets.HEADER,
    "in": "header",
    "description": "A write that is sent again with the same key within a day happens once.",
    "schema": {"type": "string", "pattern": tickets.FORM},
}


def query(*schemas: type[Strict]) -> dict[str, Any]:
    """The `openapi_extra` of a route that takes these schemas' fields in the query."""
    fields = {n: f for s in schemas for n, f in s.model_json_schema()["properties"].items()}
    return {"parameters": [_parameter(n, field) for n, field in fields.items() if n != "crops"]}


def body(schema: type[Strict]) -> dict[str, Any]:
    """The `openapi_extra` of a route that takes a body."""
    content = {"application/json": {"schema": {"$ref": REFERENCE.format(model=schema.__name__)}}}
    if not issubclass(schema, CropsRequest):
        return {"requestBody": {"required": True, "content": content}}
    # The fields are shown in the query, since the docs page sends a form's blank ones too.
    form = {"required": ["image"], "properties": {"image": {"type": "array", "items": FILE}}}
    forms = {
        "multipart/form-data": {"schema": {"type": "object"} | form},
        **content,
        "application/octet-stream": {"schema": FILE},
    }
    description = "Each query parameter may be a multipart field or a JSON member instead."
    sent = {"required": True, "description": description, "content": forms}
    return query(schema, Description) | {"requestBody": sent}


def complete(app: FastAPI) -> dict[str, Any]:
    """FastAPI's document, with the requests' schemas, the problems and the key."""
    document = FastAPI.openapi(app)
    text = json.dumps(document)
    bodies = [s for s in _kinds_of(Strict) if f'"{REFERENCE.format(model=s.__name__)}"' in text]
    unseen: list[type[BaseModel]] = [Problem, *bodies]
    _, schemas = models_json_schema([(s, "validation") for s in unseen], ref_template=REFERENCE)
    components = document["components"]
    components["schemas"] |= schemas["$defs"]
    components["securitySchemes"] = {"key": {"type": "http", "scheme": "bearer"}}
    document["security"] = [{"key": []}, {}]
    problem = {"schema": {"$ref": REFERENCE.format(model=Problem.__name__)}}
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            if access.rule_for(method.upper(), path)[0].writes:
                operation["parameters"] = [*operation.get("parameters", []), IDEMPOTENCY_KEY]
            operation["responses"].pop("422", None)
            operation["responses"]["default"] = {
                "description": "An error",
                "content": {MEDIA_TYPE: problem},
            }
    for unused in ("HTTPValidationError", "ValidationError"):
        components["schemas"].pop(unused, None)
    return document


def _kinds_of(schema: type[Strict]) -> list[type[Strict]]:
    return [schema, *(kind for child in schema.__subclasses__() for kind in _kinds_of(child))]


def _parameter(name: str, field: dict[str, Any]) -> dict[str, Any]:
    """A field as a query spells it: never null, and an object as its JSON."""
    kind = dict(field.get("anyOf", [field])[0])
    if kind.get("type", "object") == "object":
        kind = {"type": "string"}
    description = field.get("description", "")
    # Left in the schema, the docs page would send the default beside the body's own value.
    if default := kind.pop("default", None):
        description += f" Default: {default}."
    return {"name": name, "in": "query", "description": description.strip(), "schema": kind}
